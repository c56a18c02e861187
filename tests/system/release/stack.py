"""A `kare` of either age on a database that the test chooses."""

import json
from contextlib import contextmanager

from support.dev import DATA_FOLDER, Dev, Kare
from support.postgres import OWNER
from support.processes import PATIENCE, Server, run


def command_line(binary, home, database_url=None):
    home.mkdir(exist_ok=True)
    kare = Kare(binary, home)
    if database_url:
        kare.options["env"]["DATABASE_URL"] = database_url
    return kare


def addresses(kare):
    return kare.home / DATA_FOLDER / "env.json"


@contextmanager
def serving(kare, workers=1):
    """With no workers, an unfinished batch stays as it is."""
    command = [kare.binary, "dev", "--port", "0", "--tick", "off", "--workers", str(workers)]
    with Server(command, kare.home / "dev.log", **kare.options) as server:
        server.wait_until(addresses(kare).exists)
        try:
            yield Dev(kare, json.loads(addresses(kare).read_text())["apiUrl"], server)
        finally:
            server.process.terminate()
            server.process.wait(PATIENCE)


def restore(postgres, dump):
    """As the owner, who is no superuser."""
    options = ["--no-psqlrc", "--quiet", "--single-transaction", "--set", "ON_ERROR_STOP=1"]
    run(postgres.bin / "psql", *options, "--file", dump, postgres.address.url(OWNER))
