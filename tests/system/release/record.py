"""Writes the files in tests/release from the release's binary. Run it through tests/release/record."""

import json
import re
import sys
import tempfile
from datetime import UTC, date, datetime
from http import HTTPStatus
from pathlib import Path

from support import flows, installations
from support.client import admin
from support.postgres import OWNER, running_postgres
from support.processes import run
from support.settings import ROOT

from . import FOLDER, batches, commands, replies, reports, story
from .stack import command_line, restore, serving

COMMIT = (FOLDER / "commit").read_text().strip()
PAST = date(2024, 1, 10)
REPAIR_TRIES = 20

# Of each of the ways in which the release's source names a code.
CONSTRUCTORS = {"bad_request": 400, "forbidden": 403, "conflict": 409}
STATUS_NAMES = {status.name: status.value for status in HTTPStatus} | {"PAYLOAD_TOO_LARGE": 413}
VIOLATIONS = "shared/common/src/puzzles/violation.rs"


def git(*arguments):
    return run("git", *arguments, cwd=ROOT)


def released_source():
    paths = git("ls-tree", "-r", "--name-only", COMMIT, "functions", "shared", "infra").splitlines()
    return {path: git("show", f"{COMMIT}:{path}") for path in paths if path.endswith(".rs")}


def error_codes(source):
    text = "".join(source.values())
    by_constructor = re.findall(rf'::({"|".join(CONSTRUCTORS)})\(\s*"(\w+)"', text)
    by_status = re.findall(r'::new\(\s*StatusCode::(\w+),\s*"(\w+)"', text)
    in_own_body = re.findall(r'\bcode: "(\w+)"', text)
    violations = re.findall(r'=> "(\w+)",', source[VIOLATIONS])
    pairs = {
        *((code, CONSTRUCTORS[name]) for name, code in by_constructor),
        *((code, STATUS_NAMES[name]) for name, code in by_status),
        *((code, 400) for code in in_own_body),
        *((code, 403 if code == "not_assigned" else 400) for code in violations),
    }
    return {code: sorted(status for each, status in pairs if each == code) for code, _ in sorted(pairs)}


def variables(source):
    text = "".join(source.values())
    return sorted(set(re.findall(r'"(DATABASE_URL|KARE_[A-Z_]*[A-Z])"', text)))


def without_prose(node):
    if isinstance(node, dict):
        prose = [key for key in ("description", "summary") if isinstance(node.get(key), str)]
        return {key: without_prose(value) for key, value in node.items() if key not in prose}
    return [without_prose(each) for each in node] if isinstance(node, list) else node


def write(name, value, depth=1):
    """JSON with a line for each key down to this depth."""

    def text(node, depth, indent):
        if depth == 0 or not isinstance(node, dict):
            return json.dumps(node, ensure_ascii=False, separators=(",", ":"))
        inner = indent + "  "
        lines = [f"{inner}{text(key, 0, '')}: {text(each, depth - 1, inner)}" for key, each in node.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"

    (FOLDER / name).write_text(text(value, depth, "") + "\n")


def record_interfaces(kare):
    source = released_source()
    contract = json.loads(kare("openapi"))
    if contract != json.loads(git("show", f"{COMMIT}:shared/contracts/openapi.json")):
        sys.exit(f"{kare.binary} is not built from {COMMIT}: its OpenAPI document is another.")
    write("openapi.json", without_prose(contract), depth=3)
    write("commands.json", commands.describe(kare), depth=2)
    write("variables.json", variables(source))
    write("error-codes.json", error_codes(source))
    (reports.EVENTS / "teams.json").write_text(git("show", f"{COMMIT}:seeds/event.json"))
    write(
        "reports.json", {each: reports.digest(reports.output(kare.binary, each)) for each in reports.ORDERS}
    )


def repair(stack, level_id):
    """The release's repair is unseeded, and sometimes fails."""
    staff = admin(stack)
    words = sorted(flows.answers(staff.get(f"/admin/levels/{level_id}")["level"]).values(), key=len)
    for word in words[:REPAIR_TRIES]:
        reply = staff.send("POST", f"/admin/levels/{level_id}/repair", {"replace": [word]})
        if reply.status == 201:
            return reply.json()["level"]["id"]
    sys.exit(f"No repair succeeded: {reply.text}")


def play(kare):
    with serving(kare) as stack:
        cast = story.begin(stack)
        cast["levels"]["repaired"] = repair(stack, cast["levels"]["rejected"])
        finished = batches.start(stack, runs=300)
        batches.finish(stack, finished)
        cast["batches"] = {"finished": finished, "unfinished": batches.begin(stack)}
    return cast


def keep_few_words(postgres):
    kept = "select word_id from level_words union select word_id from word_usage"
    postgres.rows(f"delete from words where id not in ({kept})")


def move_into_the_past(postgres):
    """Then no lease, cooldown, day or week of the recording is current when a test reads it."""
    # By whole weeks, so that a Monday stays one.
    days = (datetime.now(UTC).date() - PAST).days // 7 * 7
    columns = postgres.rows(
        """select table_name::text, array_agg(column_name::text) from information_schema.columns
           join pg_tables on (schemaname, tablename) = (table_schema, table_name)
           where table_schema = 'public' and data_type in ('date', 'timestamp with time zone') group by 1"""
    )
    # All of a row's columns at once, for its checks, and with no triggers.
    statements = ["set session_replication_role = replica", "set timezone = 'UTC'"]
    for table, names in columns:
        moves = (f"{name} = {name} - ({name} < '2900-01-01')::int * interval '{days} days'" for name in names)
        statements.append(f"update {table} set {', '.join(moves)}")
    # A weekly board has its Monday in its name.
    monday = f"to_char(right(board, 10)::date - {days}, 'YYYY-MM-DD')"
    statements.append(f"update standings set board = left(board, -10) || {monday} where board ~ ' '")
    postgres.rows("; ".join(statements))


def dump(postgres):
    """Roles belong to the server, so pg_dump leaves them out."""
    roles = postgres.column(
        """select format('CREATE ROLE %%I %%sINHERIT;', rolname, case when not rolinherit then 'NO' end)
           from pg_roles where starts_with(rolname, 'kare_') and rolname <> %s order by 1""",
        OWNER,
    )
    grants = postgres.column(
        """select distinct format('GRANT %s TO %s;', roleid::regrole, member::regrole) from pg_auth_members
           where starts_with(roleid::regrole::text, 'kare_') order by 1"""
    )
    text = run(postgres.bin / "pg_dump", "--no-owner", postgres.address.url(OWNER))
    # Older psql does not know \restrict.
    text = re.sub(r"^(--.*|\\(un)?restrict .*)\n", "", text, flags=re.MULTILINE)
    return "\n".join(roles + grants) + re.sub(r"\n{3,}", "\n\n", text).rstrip() + "\n"


def record_database(binary, bin_folder, scratch):
    with running_postgres(bin_folder, scratch) as postgres:
        cast = play(command_line(binary, scratch, postgres.address.url(OWNER)))
        keep_few_words(postgres)
        move_into_the_past(postgres)
        for table in postgres.column("select tablename from pg_tables where schemaname = 'public'"):
            if not postgres.rows(f"select 1 from {table} limit 1"):
                sys.exit(f"Nothing was left in {table}.")
        (FOLDER / "database.sql").write_text(dump(postgres))

    with running_postgres(bin_folder, scratch) as postgres:
        restore(postgres, FOLDER / "database.sql")
        with serving(command_line(binary, scratch, postgres.address.url(OWNER)), workers=0) as stack:
            write("replies.json", replies.read_all(stack, cast))
    write("cast.json", cast, depth=2)
    write("batch-report.json", batches.report_in_one_go(binary))


def main(binary):
    oldest = installations.oldest_installed()
    if installations.version(oldest) != installations.OLDEST_VERSION:
        sys.exit(f"Install Postgres {installations.OLDEST_VERSION}: it cannot read a later one's dump.")
    with tempfile.TemporaryDirectory() as scratch, installations.within_reach(oldest) as bin_folder:
        record_interfaces(command_line(binary, Path(scratch)))
        record_database(binary, bin_folder, Path(scratch))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
