"""Runs the commands that docs/operations.md gives for a dump and restore, as they stand there."""

import os
import re

import pytest

from support import flows
from support.client import Caller, admin, guest
from support.postgres import OWNER
from support.processes import attempt
from support.settings import ROOT, environment, given, program

pytestmark = pytest.mark.full

ADMIN_LISTS = ["levels", "jobs", "words", "puzzles", "teams", "users", "simulations", "events", "flags"]
PLAYER_READS = [
    "me",
    "me/stats",
    "levels",
    "levels/daily",
    "progress",
    "teams",
    "leaderboards/solo",
    "leaderboards/teams",
]


def dump_and_restore(source, target, folder):
    blocks = re.findall(r"```bash\n(.*?)```", (ROOT / "docs/operations.md").read_text(), re.DOTALL)
    [commands] = [block for block in blocks if "pg_restore" in block]
    (folder / "kare").symlink_to(given("KARE"))
    variables = environment(
        PATH=os.pathsep.join(map(str, [folder, source.bin, *os.get_exec_path()])),
        SOURCE_URL=source.address.url(OWNER),
        TARGET_URL=target.address.url(OWNER),
    )
    return attempt(program("bash"), "-c", commands, env=variables, cwd=folder)


def served(stack, user):
    return {name: admin(stack).get(f"/admin/{name}") for name in ADMIN_LISTS} | {
        f"/api/{name}": Caller(stack, user).get(f"/api/{name}") for name in PLAYER_READS
    }


def test_a_restored_database_serves_the_same_and_goes_on_from_there(
    postgres, deployment, each_postgres, start_postgres, functions_on, tmp_path
):
    level, puzzle = flows.publish_level(deployment), flows.write_puzzle(deployment)
    games = [flows.play_game(deployment, level, puzzle) for _ in range(2)]
    pending_level, batch, user = deployment.tick(), flows.run_batch(deployment), games[0].users[0]
    before, target = served(deployment, user), start_postgres(each_postgres)

    done = dump_and_restore(postgres, target, tmp_path)

    assert done.returncode == 0, done.stderr
    postgres.stop()
    restored = functions_on(target.address)
    restored.migrate()
    assert served(restored, user) == before
    flows.finish_batch(restored, batch)
    guest(restored).expect(404, "GET", f"/api/levels/{pending_level}")

    # Sequences go on, and what was paid is not paid again.
    later = flows.publish_level(restored)
    assert later["sort_order"] > level["sort_order"]
    flows.solve_level(Caller(restored, user), level)
    for game in [*games, flows.play_game(restored, later, puzzle)]:
        game.check(restored)


def test_the_commands_leave_a_target_that_is_not_empty_alone(postgres, deployment, tmp_path):
    level = flows.publish_level(deployment)

    done = dump_and_restore(postgres, postgres, tmp_path)

    assert done.returncode != 0
    assert "not empty" in done.stderr
    assert guest(deployment).get(f"/api/levels/{level['id']}")
