"""A released or installed `kare` needs nothing beside it, whoever runs it."""

import json
import shutil

import pytest

from support import flows
from support.client import admin, guest
from support.dev import Kare
from support.processes import IS_ROOT, folder_of, has_ended, ordinary_user, run
from support.settings import WEB, given, program

pytestmark = pytest.mark.full

USERS = {"root": {}, "ordinary_user": ordinary_user()} if IS_ROOT else {"only_the_current_user": {}}
CONTENT_TYPES = {".js": "javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def from_archive(folder):
    run(program("tar"), "-xzf", given("KARE_ARCHIVE"), cwd=folder)
    [top] = folder.iterdir()
    return top / "kare"


def from_cargo_install(folder):
    return shutil.copy(given("KARE_INSTALLED"), folder / "kare")


@pytest.fixture(params=USERS.values(), ids=list(USERS))
def user(request):
    return request.param


@pytest.fixture(params=[from_archive, from_cargo_install])
def kare(request, user):
    with folder_of(user) as folder, folder_of(user) as home:
        yield Kare(request.param(folder), home, **user)


def assert_serves_the_pages(dev):
    files = [file for file in WEB.rglob("*") if file.suffix in CONTENT_TYPES]
    assert WEB / "console/boot.js" in files
    for file in files:
        reply = guest(dev).send("GET", f"/{file.relative_to(WEB)}".removesuffix("index.html"))
        assert (reply.status, reply.text) == (200, file.read_text()), file
        assert CONTENT_TYPES[file.suffix] in reply.headers["content-type"]


def test_generate_makes_levels_from_the_bundled_words(kare):
    lines = kare("generate", "--count", "2", "--seed", "1", "--format", "json").splitlines()

    levels = [json.loads(line) for line in lines]
    assert [level["difficulty"] for level in levels] == ["easy", "medium"]
    for level in levels:
        cells = level["grid_json"]["cells"]
        assert set(flows.letters(level)) == {
            (cell["row"], cell["col"]) for cell in cells if cell["type"] == "letter"
        }
        assert len(flows.answers(level)) == level["word_count"] > 0


@pytest.mark.usefixtures("oldest_postgres")
def test_dev_makes_a_pending_level_serves_the_pages_and_stops_all_that_it_started(kare, tmp_path):
    with kare.dev(tmp_path / "dev.log", tick="60s") as dev:
        assert admin(dev).get("/admin/levels", review_status="pending")["levels"]
        assert_serves_the_pages(dev)
        family = dev.server.family()
        assert "postgres" in [process.name() for process in family[:2]]

    assert all(map(has_ended, family))


def test_bash_completes_a_command(kare):
    script = kare.home / "completions.bash"
    script.write_text(kare("completions", "bash"))
    press_tab = (
        'source "$0"; COMP_WORDS=(kare gen); COMP_CWORD=1; _kare kare gen kare; echo "${COMPREPLY[@]}"'
    )

    assert run(program("bash"), "-c", press_tab, script, **kare.options) == "generate\n"
