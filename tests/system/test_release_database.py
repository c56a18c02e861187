"""A database that the release wrote is migrated, read and played on."""

import re

import pytest

from release import FOLDER, api, batches, recorded, replies, story
from release.stack import command_line, restore, serving
from support.client import admin
from support.postgres import OWNER
from support.processes import run
from support.settings import given

# These read nothing stored, or only what is today's.
UNREAD = {"GET /healthz", "GET /openapi.json", "GET /api/levels/daily"}


@pytest.fixture(params=["oldest_postgres", pytest.param("postgres_18", marks=pytest.mark.full)])
def postgres(request, start_postgres):
    postgres = start_postgres(request.getfixturevalue(request.param))
    restore(postgres, FOLDER / "database.sql")
    return postgres


@pytest.fixture
def migrated(postgres, tmp_path):
    kare = command_line(given("KARE"), tmp_path, postgres.address.url(OWNER))
    kare("migrate")
    return kare


def test_it_reads_as_the_release_read_it(postgres, migrated):
    then = recorded("replies.json")
    # Starting would add what is new in the bundled list. Here every edition counts as loaded.
    loaded = """create function loaded() returns trigger language plpgsql as 'begin return null; end';
                create trigger loaded before insert on loaded_seeds for each row execute function loaded()"""
    run(postgres.bin / "psql", "--no-psqlrc", "--command", loaded, postgres.address.url(OWNER))

    with serving(migrated, workers=0) as stack:
        now = replies.read_again(stack, recorded("cast.json"), then)
        # The release listed words by code point, which was wrong. Each must still be as it was.
        first_page = then["admin /admin/words"]["body"]["words"]
        same_words = [admin(stack).get(f"/admin/words/{word['id']}")["word"] for word in first_page]
        now["admin /admin/words"]["body"]["words"] = same_words
        # Its cursor still resumes after its word, in today's order.
        [resumed] = [key for key in then if key.startswith("admin /admin/words?limit=1&cursor=")]
        listed = admin(stack).get("/admin/words")["words"]
        then[resumed]["body"]["words"] = [listed[listed.index(same_words[0]) + 1]]

    # The release's page to print could run over its sheet, and is laid out anew.
    then = {key: reply for key, reply in then.items() if "/export?format=html" not in key}
    assert list(replies.differences(then, now)) == []


def test_the_game_goes_on(migrated):
    # The dump holds too few words for a new level.
    migrated("words", "seed")

    with serving(migrated) as stack:
        story.play_on(stack, recorded("cast.json"))


def test_it_gains_the_bundled_clues_on_its_next_start_and_keeps_every_edit_and_lock(migrated):
    then = recorded("replies.json")["admin /admin/words"]["body"]["words"]

    with serving(migrated, workers=0) as stack:
        editor = admin(stack)
        now = [editor.get(f"/admin/words/{word['id']}")["word"] for word in then]
        clues, words = (editor.get(f"/admin/{kind}?limit=1")["total"] for kind in ("clues", "words"))

    def kept(word):
        return [word[field] for field in ("word", "difficulty", "definition", "locked", "used_count")]

    assert list(map(kept, now)) == list(map(kept, then))
    assert clues > 34_000
    assert words > 20_000


def test_a_half_done_batch_ends_in_the_released_report(migrated):
    batch_id = recorded("cast.json")["batches"]["unfinished"]
    left = recorded("replies.json")[f"admin /admin/simulations/{batch_id}"]["body"]
    assert 0 < left["completedRuns"] < left["runs"]

    with serving(migrated) as stack:
        assert batches.finish(stack, batch_id) == recorded("batch-report.json")


def test_the_recorded_replies_hold_a_success_from_every_route_that_reads():
    answered = [
        "GET " + key.split()[1].partition("?")[0]
        for key, reply in recorded("replies.json").items()
        if reply["status"] == 200
    ]
    unread = {
        name
        for name in api.operations(recorded("openapi.json"))
        if name.startswith("GET ")
        and not any(re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", name), each) for each in answered)
    }
    assert unread == UNREAD
