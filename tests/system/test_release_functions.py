"""The release's handlers and tick, on the schema and the rows of today's. A deploy runs both at once."""

import json
import os
import re
from pathlib import Path

import pytest

from release import batches, replies, story
from release.stack import addresses, command_line, serving
from support import flows
from support.client import admin, guest
from support.settings import given, missing

pytestmark = pytest.mark.full


@pytest.fixture
def released(oldest_postgres, tmp_path):
    """On a private Postgres, where each of its functions has its own login."""
    binary = Path(os.environ.get("KARE_RELEASED", ""))
    if not binary.is_file():
        missing("Set KARE_RELEASED to a kare that was built from the commit in tests/release/commit.")
    return command_line(binary.resolve(), tmp_path / "released")


@pytest.fixture
def old(released):
    with serving(released) as stack:
        yield stack


@pytest.fixture
def upgraded(old, tmp_path):
    """Today's `kare`, which has migrated the database under the running release."""
    old.tick()
    url = json.loads(addresses(old.kare).read_text())["databaseUrl"]
    kare = command_line(given("KARE"), tmp_path / "today", url)
    kare("migrate")
    return kare


@pytest.fixture
def new(upgraded):
    with serving(upgraded) as stack:
        yield stack


def test_the_release_reads_all_that_today_wrote_and_plays_on(old, new):
    cast = story.begin(new)
    batches.finish(new, batches.start(new, runs=300))

    as_released = replies.read_all(old, cast)

    assert [key for key, reply in as_released.items() if reply["status"] >= 500] == []
    # A new week could begin between the two readings. Words' order and the page to print were corrected.
    free = re.compile(r"period=weekly|/admin/words(\?|$)|/export\?format=html")
    pinned = {key: reply for key, reply in as_released.items() if not free.search(key)}
    # Each estimates its own engine's appetite.
    del pinned["admin /admin/pool"]["body"]["levels_before_reuse"]
    assert list(replies.differences(pinned, replies.read_again(new, cast, pinned))) == []
    story.play_on(old, cast)


def test_the_release_neither_shows_nor_makes_a_level_of_a_pack_or_of_a_new_kind(old, new):
    editor = admin(new)
    pack = editor.post("/admin/packs", {"name": "Yaz", "count": 2, "from": "easy", "to": "easy"})
    editor.post("/admin/jobs", {"difficulty": "easy", "layout": "cengel", "size": "6x7"})
    plain = old.tick()
    arrows, packed = new.tick(), new.tick()
    editor.post(f"/admin/levels/{arrows}/review", {"review_status": "approved"}, 200)
    admin(old).post(f"/admin/levels/{packed}/review", {"review_status": "approved", "audience": "solo"}, 200)

    assert [place["id"] for place in editor.get(f"/admin/packs/{pack['id']}")["levels"]] == [packed, None]
    assert {plain, arrows, packed} <= {level["id"] for level in admin(old).get("/admin/levels")["levels"]}
    assert len(admin(old).get("/admin/jobs?status=queued")["jobs"]) == 1
    assert guest(old).get("/api/levels")["levels"] == []
    guest(old).expect(404, "GET", f"/api/levels/{packed}")
    assert guest(new).get(f"/api/levels/{arrows}")["level"]["layout"] == "cengel"


def test_today_plays_on_from_all_that_the_release_wrote_to_the_new_schema(old, new):
    story.play_on(new, story.begin(old))


def test_games_are_played_on_either_and_read_on_both(old, new):
    for author in (new, old):
        level, puzzle = flows.publish_level(author), flows.write_puzzle(author)
        for game in [flows.play_game(stack, level, puzzle) for stack in (old, new)]:
            game.check(old)
            game.check(new)


def test_the_release_ends_a_batch_that_today_began(old, upgraded):
    with serving(upgraded) as new:
        batch_id = batches.begin(new)

    assert batches.finish(old, batch_id) == batches.report_in_one_go(old.kare.binary)


def test_the_release_starts_on_the_new_schema_as_after_a_rollback(old, new, tmp_path):
    level, puzzle = flows.publish_level(new), flows.write_puzzle(new)
    url = new.kare.options["env"]["DATABASE_URL"]

    with serving(command_line(old.kare.binary, tmp_path / "rolled-back", url)) as stack:
        flows.play_game(stack, level, puzzle).check(stack)
        flows.publish_level(stack)
        flows.finish_batch(stack, flows.start_batch(stack))
