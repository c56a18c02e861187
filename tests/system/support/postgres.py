"""A Postgres server set up as RDS is: TLS only, passwords, and an owner that is no superuser."""

import hashlib
import secrets
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psycopg

from .certificates import Authority
from .processes import HOST, Server, attempt, folder_of, free_port, ordinary_user, run, write_private

SUPERUSER = "postgres"
OWNER = "kare_owner"
DATABASE = "kare"
SECRET = secrets.token_hex()


def password(login):
    return hashlib.sha256(f"{login} {SECRET}".encode()).hexdigest()[:40]


def make_repeatable(url):
    """Fixes the seeds and the calendar of a migrated database, as its owner."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute((Path(__file__).parents[2] / "repeatable.sql").read_text())


@dataclass(frozen=True)
class Address:
    """Where the database answers, be it the server or a pooler."""

    port: int
    root_file: Path | str
    host: str = HOST

    def url(self, login, database=DATABASE):
        options = f"sslmode=verify-full&sslrootcert={self.root_file}"
        return f"postgres://{login}:{password(login)}@{self.host}:{self.port}/{database}?{options}"

    def connect(self, login, database=DATABASE):
        # Prepared statements do not survive a transaction-mode pooler.
        return psycopg.connect(self.url(login, database), autocommit=True, prepare_threshold=None)


class Postgres:
    def __init__(self, bin_folder, folder, logs):
        self.bin, self.data, self.logs = bin_folder, folder / "data", logs
        self.authority = Authority(folder / "roots.pem")
        self.address = Address(free_port(), self.authority.root_file)
        user = ordinary_user()
        password_file = write_private(folder / "password", password(SUPERUSER), user)
        options = ["--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--no-sync"]
        run(self.bin / "initdb", self.data, "-U", SUPERUSER, "--pwfile", password_file, *options, **user)
        self.authority.issue(self.data, user)
        (self.data / "pg_hba.conf").write_text(f"hostssl all all {HOST}/32 scram-sha-256\n")

    def start(self):
        # Only the machine's death needs fsync, and these tests kill processes.
        settings = ["--ssl=on", "--fsync=off", "--shared_buffers=32MB"]
        where = ["-h", HOST, "-p", str(self.address.port)]
        command = [self.bin / "postgres", "-D", self.data, "-k", "", *where, *settings]
        self.server = Server(command, self.logs / "postgres.log", **ordinary_user())
        self.server.wait_until(lambda: attempt(self.bin / "pg_isready", *where).returncode == 0)

    def stop(self):
        """In order, since a killed server leaves its shared memory behind."""
        self.server.thaw()
        attempt(self.bin / "pg_ctl", "stop", "-D", self.data, "--mode=immediate", **ordinary_user())
        self.server.kill()

    def rows(self, sql, *parameters, database=DATABASE):
        """Runs a statement as the superuser, whom no policy limits."""
        with self.address.connect(SUPERUSER, database) as connection:
            cursor = connection.execute(sql, parameters or None)
            return cursor.fetchall() if cursor.description else []

    def column(self, sql, *parameters):
        return [row[0] for row in self.rows(sql, *parameters)]


@contextmanager
def running_postgres(bin_folder, logs):
    """A new server with an empty database."""
    with folder_of(ordinary_user()) as folder:
        postgres = Postgres(bin_folder, folder, logs)
        try:
            postgres.start()
            for statement in (
                f"create role {OWNER} login createrole password '{password(OWNER)}'",
                f"create database {DATABASE} owner {OWNER}",
            ):
                postgres.rows(statement, database="postgres")
            yield postgres
        finally:
            postgres.stop()
