"""Each pin fails on a removal or a change, and passes on an addition."""

import json
from functools import reduce
from operator import getitem

import pytest

from release import api, codes, commands, recorded, replies, reports
from support.settings import given

GONE = object()
LEVELS = "paths /api/levels get"
LIMIT = f"{LEVELS} parameters 1"
ERROR = "components schemas Error"
LEVEL = "components schemas Level allOf 1"
ANSWER = "components schemas Answer oneOf"
TEAM_ORDER = "components schemas NewTeam"
DIFFICULTY = "components schemas Difficulty"
TEXT = {"type": "string"}


def changed(name, path, value):
    """A recorded file with one value set, removed, or added to the end of a list."""
    document = recorded(name)
    *parents, last = [int(key) if key.isdigit() and len(key) == 1 else key for key in path]
    parent = reduce(getitem, parents, document)
    if value is GONE:
        del parent[last]
    elif last == "+":
        parent.append(value)
    else:
        parent[last] = value
    return document


def api_breaks(path, value):
    return api.breaks(recorded("openapi.json"), changed("openapi.json", path.split(), value))


@pytest.mark.parametrize(
    ("path", "value", "sentence"),
    [
        ("paths /api/me", GONE, "GET /api/me: is gone"),
        ("paths /api/me patch", GONE, "PATCH /api/me: is gone"),
        (f"{LEVELS} operationId", "levels", "its operationId was list_levels"),
        (f"{LEVELS} security", GONE, "GET /api/levels: now needs a token"),
        ("paths /api/me get security", [{}], "GET /api/me: now needs no token"),
        (LIMIT, GONE, "query limit: is gone"),
        (f"{LIMIT} required", True, "query limit: is now required"),
        (f"{LIMIT} schema default", 20, "query limit: its default was 50, and is 20"),
        (f"{LIMIT} schema maximum", 99, "query limit: its maximum was 100, and is 99"),
        (f"{LIMIT} schema minimum", 2, "query limit: its minimum was 1, and is 2"),
        (f"{LEVELS} parameters +", {"in": "query", "name": "x", "required": True}, "x: is now required"),
        (f"{LEVELS} responses 304", GONE, "GET /api/levels 304: is gone"),
        (f"{LEVELS} responses 200 content application/json", GONE, "200 application/json: is gone"),
        (f"{TEAM_ORDER} properties id", GONE, "POST /api/teams request body.id: is gone"),
        (f"{TEAM_ORDER} required +", "colour", "request body.colour: is now required"),
        (f"{TEAM_ORDER} properties name enum", ["A"], "body.name: is now limited to listed values"),
        (f"{ANSWER} 1", GONE, "request body.answer: can no longer be object"),
        (f"{ANSWER} +", {"type": "integer"}, "200 body.parts[].answers[]: can now be integer"),
        (f"{ERROR} properties code", GONE, "404 body.code: is gone"),
        (f"{ERROR} required", ["error"], "404 body.code: may now be absent"),
        (f"{ERROR} properties code type", "integer", "404 body.code: can no longer be string"),
        (f"{ERROR} properties code type", ["string", "null"], "404 body.code: can now be null"),
        (f"{LEVEL} properties audience oneOf 1", GONE, "200 body.level.audience: can no longer be null"),
        (f"{LEVEL} properties id format", GONE, "200 body.level.id: its format was uuid, and is None"),
        (f"{DIFFICULTY} enum 0", GONE, "200 body.levels[].difficulty: lost the value easy"),
        (f"{DIFFICULTY} enum", GONE, "body.level.difficulty: is no longer limited to listed values"),
        ("components schemas WrongAnswer properties submission", GONE, "400 body.submission: is gone"),
    ],
)
def test_a_changed_route_is_found(path, value, sentence):
    found = api_breaks(path, value)
    assert any(each.endswith(sentence) for each in found), found


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("paths /api/packs", {"get": {"responses": {}}}),
        (f"{LEVELS} parameters +", {"in": "query", "name": "x", "schema": TEXT}),
        (f"{LEVELS} responses 429", {}),
        (f"{LIMIT} schema maximum", 200),
        (f"{TEAM_ORDER} properties colour", TEXT),
        (f"{TEAM_ORDER} properties name type", ["string", "null"]),
        (f"{ERROR} properties detail", TEXT),
        (f"{DIFFICULTY} enum +", "master"),
    ],
)
def test_an_addition_to_the_routes_passes(path, value):
    assert api_breaks(path, value) == []


def test_an_id_may_move_into_a_named_component():
    new, named = recorded("openapi.json"), {"$ref": "#/components/schemas/LevelId"}
    schemas = new["components"]["schemas"]
    schemas["LevelId"] = {"type": "string", "format": "uuid"}
    fields = schemas["Level"]["allOf"][1]["properties"]
    fields |= {"id": {"allOf": [named]}, "repaired_from": {"oneOf": [{"type": "null"}, named]}}
    new["paths"]["/api/levels/{id}"]["get"]["parameters"][0]["schema"] = named

    assert api.breaks(recorded("openapi.json"), new) == []


HELP = """\
Usage: kare example [OPTIONS] --user <UUID> <FILE> [OTHER]

Arguments:
  <FILE>   [possible values: a, b]
  [OTHER]

Options:
      --user <UUID>  Unlike --admin [env: KARE_USER=] [default: 1]
  -f, --format <FORMAT>
          Possible values:
          - text
          - html: A page

          [default: text]

      --admin
"""


def test_both_layouts_of_help_are_read():
    assert commands.arguments(HELP) == {
        "argument 1": {"takes_value": True, "required": True, "values": ["a", "b"]},
        "argument 2": {"takes_value": True},
        "--user": {"takes_value": True, "required": True, "defaults": ["1"], "env": "KARE_USER"},
        "--format": {"short": "-f", "takes_value": True, "defaults": ["text"], "values": ["text", "html"]},
        "--admin": {},
    }


@pytest.mark.parametrize(
    ("path", "value", "sentences"),
    [
        ("kare words seed", GONE, ["kare words seed: is gone"]),
        ("kare dev/--port", GONE, ["kare dev --port: is gone"]),
        ("kare dev/--port/defaults", ["80"], ["kare dev --port: defaults was ['8080'], and is ['80']"]),
        ("kare/--version/short", GONE, ["kare --version: short was -V, and is None"]),
        ("kare/--data-dir/env", "DIR", ["kare --data-dir: env was KARE_DATA_DIR, and is DIR"]),
        ("kare tick/--format/values/2", GONE, ["kare tick --format: lost the value svg"]),
        ("kare token/--admin/takes_value", True, ["kare token --admin: now takes a value"]),
        ("kare tick/--pack", {"required": True}, ["kare tick --pack: is now required"]),
        ("kare tick/--pack", {"takes_value": True}, []),
        ("kare tick/--format/values/+", "pdf", []),
        ("kare dev/--port/short", "-p", []),
        ("kare pack", {}, []),
    ],
)
def test_only_a_removal_or_a_change_breaks_a_command(path, value, sentences):
    new = changed("commands.json", path.split("/"), value)
    assert commands.breaks(recorded("commands.json"), new) == sentences


@pytest.mark.parametrize(
    ("rows", "is_broken"),
    [
        ([("puzzle_locked", 400), ("puzzle_locked", 400), ("puzzle_locked", 403), ("new", 409)], False),
        ([("puzzle_locked", 400)], True),
        ([("puzzle_locked", 400), ("puzzle_locked", 403), ("puzzle_locked", 409)], True),
        ([("puzzle_shut", 400), ("puzzle_shut", 403)], True),
    ],
)
def test_only_a_removal_or_another_status_breaks_an_error_code(rows, is_broken):
    table = "".join(f"| `{code}` | {status} | Locked. | Kilitli. |\n" for code, status in rows)
    assert bool(codes.breaks({"puzzle_locked": [400, 403]}, codes.documented(table))) == is_broken


def test_another_seed_fails_a_reports_pin():
    order = "solo.json --runs 500 --format csv"
    other = reports.output(given("KARE"), f"{order} --seed 2")
    assert reports.digest(other) != recorded("reports.json")[order]


@pytest.mark.parametrize(
    ("new", "sentences"),
    [
        ('{"rows": [{"points": 1, "rank": 2}], "more": null}', []),
        ('{"rows": [{}]}', ["rows[0].points: is gone"]),
        ('{"rows": [{"points": 2}]}', ["rows[0].points: was 1, and is 2"]),
        ('{"rows": [{"points": true}]}', ["rows[0].points: was 1, and is True"]),
        ('{"rows": []}', ["rows: had 1 items, and has 0"]),
        ('{"rows": null}', ["rows: was [{'points': 1}], and is None"]),
    ],
)
def test_only_a_removal_or_a_change_breaks_a_reply(new, sentences):
    assert list(replies.differences({"rows": [{"points": 1}]}, json.loads(new))) == sentences
