"""What the functions write for CloudWatch, at their most talkative level."""

import re
import time

import pytest

from support import cloudformation, events, flows
from support.client import Request, User, admin, guest, player
from support.deployment import MINUTES, gateway_event, logins
from support.postgres import password
from support.settings import operations

pytestmark = pytest.mark.full

# Shorter answers can be words of the log itself, such as POST.
TELLING_LENGTH = 5
SIGN_IN_CODE = "code-that-the-issuer-sent-back"


def span_fields(function, message):
    """For each record with this message, the fields of the spans around it."""
    records = [record for record in function.records() if record.get("message") == message]
    return [{name: value for span in record["spans"] for name, value in span.items()} for record in records]


def test_records_carry_the_request_job_or_batch_id(deployment):
    plain_reads = {
        item["x-function"]: path for method, path, item in operations() if method == "GET" and "{" not in path
    }
    for path in [*plain_reads.values(), "/console/"]:
        name, event = gateway_event(Request(User(is_admin=True), "GET", path, {}, None))
        deployment[name].invoke(event)
        [fields] = span_fields(deployment[name], "answered")
        assert (fields["request_id"], fields["path"]) == (event["requestContext"]["requestId"], path)

    deployment.tick()
    [job] = admin(deployment).get("/admin/jobs")["jobs"]
    [fields] = span_fields(deployment["generate-tick"], "made a level")
    assert fields["job_id"] == job["id"]
    assert f"END RequestId: {fields['request_id']}" in deployment["generate-tick"].output()

    batch = flows.run_batch(deployment)
    chunks = span_fields(deployment["simulate-worker"], "added a chunk")
    assert {fields["batch_id"] for fields in chunks} == {batch}


@pytest.mark.parametrize("name", ["generate-tick", "simulate-worker", "events"])
def test_a_failure_is_logged_with_its_request_id(postgres, functions_on, name):
    function = functions_on(postgres.address)[name]

    # Its login does not exist before the first migration.
    assert "unavailable" in function.invoke(events.schedule(next(MINUTES)))["errorMessage"]

    [request_id] = re.findall(r"END RequestId: (\S+)", function.output())
    assert any(request_id in str(record) and "unavailable" in str(record) for record in function.records())


def test_every_line_is_json_and_holds_no_answer_token_or_password(postgres, deployment):
    level, puzzle = flows.publish_level(deployment), flows.write_puzzle(deployment)
    event = flows.host_event(deployment)
    game = flows.play_game(deployment, level, puzzle, event)
    deployment.settle()
    flows.check_board(deployment, event, game)
    synced = {"items": [{"level_id": level["id"], "answers": flows.answers(level)}]}
    player(deployment).post("/api/sync", synced, 200)
    guest(deployment).get(f"/api/packs/{flows.publish_pack(deployment)}/bundle")
    assert guest(deployment).send("GET", "/console/", code=SIGN_IN_CODE).status == 200
    words = [word for word in flows.answers(level).values() if len(word) >= TELLING_LENGTH]
    assert admin(deployment).get("/admin/words", q=words[0])["words"]
    flows.run_batch(deployment)
    # Postgres quotes the row that it refuses, and this one holds an answer.
    postgres.rows("alter table part_secrets add check (false) not valid")
    admin(deployment).post("/admin/puzzles", flows.SOLO_DRAFT, 500)

    guesses = [*flows.PART_ANSWERS, flows.WRONG_ANSWER]
    secrets = [
        *words,
        *guesses,
        *(guess.lower() for guess in guesses),
        *map(password, logins()),
        game.team["joinCode"],
        *postgres.column("select seed from event_seeds"),
        SIGN_IN_CODE,
        events.TOKEN_SIGNATURE,
        cloudformation.SIGNATURE,
    ]
    for name, function in deployment.functions.items():
        records = function.records()
        assert records, name
        assert all("_aws" in record or record.keys() >= {"timestamp", "level"} for record in records), name
        # Not Lambda's own lines, since START is a Turkish word too.
        written = "\n".join([*function.own_lines(), str(records)])
        assert re.findall("|".join(map(re.escape, secrets)), written) == [], name


def test_metrics_are_in_the_embedded_format_and_count_what_happened(postgres, deployment):
    tick, play, host = deployment["generate-tick"], deployment["play"], deployment["events"]
    started = time.time()

    deployment.tick()
    guest(deployment).get("/healthz")
    deployment.settle()
    postgres.rows("update difficulty_profiles set max_pending = 1")
    assert deployment.fire() == {"outcome": "too_many_pending"}
    postgres.stop()
    assert "unavailable" in deployment.fire()["errorMessage"]
    assert "unavailable" in deployment.settle()["errorMessage"]
    guest(deployment).expect(503, "GET", "/healthz")

    assert [tick.metric(name) for name in ("LevelsMade", "TicksSkipped", "TicksFailed")] == [1, 1, 1]
    assert play.metric("ServerErrors") == 1
    # The alarm counts these: one from the idle run, and none from the failed one.
    assert [record["AttemptsSettled"] for record in host.records() if "_aws" in record] == [0]
    for function in (tick, play, host):
        for record in (record for record in function.records() if "_aws" in record):
            [directive] = record["_aws"]["CloudWatchMetrics"]
            assert isinstance(record["_aws"]["Timestamp"], int)
            assert started <= record["_aws"]["Timestamp"] / 1000 <= time.time()
            assert (directive["Namespace"], directive["Dimensions"]) == ("Kare", [["FunctionName"]])
            assert record["FunctionName"] == f"kare-{function.name}"
            for metric in directive["Metrics"]:
                assert (metric["Unit"], record[metric["Name"]]) in [("Count", 0), ("Count", 1)]
