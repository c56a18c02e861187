"""Each function's binary under AWS's runtime emulator, on the events that AWS sends."""

from dataclasses import replace
from datetime import timedelta

import psycopg
import pytest

from support import events, flows
from support.certificates import Authority
from support.client import Request, User, admin, guest, player
from support.cloudformation import change_resource
from support.deployment import MINUTES, gateway_event, gateway_reply, logins
from support.postgres import OWNER
from support.processes import wait_for
from support.settings import CRATES, ROOT

pytestmark = pytest.mark.full

MOBILE_LOGINS = [
    f"kare_login_{name}"
    for name in ("play", "teams", "team_validate", "assign_parts", "submit_part", "events")
]


def test_migrate_follows_a_stack_from_creation_to_deletion_as_no_superuser(postgres, functions_on):
    migrate = functions_on(postgres.address)["migrate"]

    def contents():
        return postgres.rows("select (select count(*) from schema_history), (select count(*) from words)")

    created = change_resource(migrate, "Create")
    assert created["Status"] == "SUCCESS"
    [(migrations, words)] = contents()
    assert migrations == len(list(ROOT.glob("sql/V*.sql")))
    assert words > 10_000
    assert postgres.column("select distinct tableowner from pg_tables where schemaname = 'public'") == [OWNER]
    assert postgres.column("select rolname from pg_roles where rolsuper or rolbypassrls") == ["postgres"]

    # Another id would make CloudFormation replace the resource.
    same = {"PhysicalResourceId": created["PhysicalResourceId"]}
    for change in ("Update", "Delete"):
        answer = change_resource(migrate, change, **same)
        assert answer.items() >= (same | {"Status": "SUCCESS"}).items()
    assert migrate.invoke({}) == {"applied": []}
    assert contents() == [(migrations, words)]


def test_a_failed_migration_tells_cloudformation_why_and_leaves_nothing(postgres, functions_on):
    postgres.rows("create table teams (in_the_way integer)")

    answer = change_resource(functions_on(postgres.address)["migrate"], "Create")

    assert answer["Status"] == "FAILED"
    assert '"teams" already exists' in answer["Reason"]
    assert postgres.column("select to_regclass('words')") == [None]


def test_every_function_works_over_tls_with_a_login_of_its_own(postgres, deployment):
    event = flows.host_event(deployment)
    game = flows.play_game(deployment, flows.publish_level(deployment), flows.write_puzzle(deployment), event)
    game.check(deployment)
    flows.check_board(deployment, event, game)
    flows.run_batch(deployment)
    assert guest(deployment).send("GET", "/console/").status == 200

    ran = {function.bootstrap.parent.name for function in deployment.functions.values() if function.instances}
    assert ran == CRATES
    sessions = postgres.rows(
        "select distinct usename, ssl from pg_stat_activity join pg_stat_ssl using (pid)"
        " where starts_with(usename, 'kare_login')"
    )
    assert set(sessions) == {(login, True) for login in logins() - {OWNER}}


def test_a_function_logs_in_as_it_starts_and_its_requests_use_that_connection(postgres, deployment):
    def backends():
        return postgres.column("select pid from pg_stat_activity where usename = 'kare_login_play'")

    # This route needs no database.
    guest(deployment).get("/openapi.json")
    wait_for("the login", backends)
    first = backends()

    assert guest(deployment).get("/healthz") == {"ok": True}
    assert backends() == first


def test_a_function_that_started_without_its_database_answers_once_it_is_back(postgres, deployment):
    postgres.stop()
    guest(deployment).get("/openapi.json")
    guest(deployment).expect(503, "GET", "/healthz")

    postgres.start()

    assert guest(deployment).get("/healthz") == {"ok": True}
    assert len(deployment["play"].instances) == 1


def test_a_login_can_do_nothing_without_a_role_and_cannot_take_a_greater_one(deployment):
    for login in logins() - {OWNER}:
        forbidden = ["select from level_words", "create table mine ()", f"set role {OWNER}"]
        if login in MOBILE_LOGINS:
            forbidden += ["set role kare_admin", "set role kare_generator", "set role kare_simulator"]
        with deployment.address.connect(login) as connection:
            for statement in forbidden:
                with pytest.raises(psycopg.errors.InsufficientPrivilege):
                    connection.execute(statement)


def test_a_certificate_that_does_not_verify_is_refused(deployment, functions_on, tmp_path):
    assert guest(deployment).get("/healthz") == {"ok": True}
    for change, cause in [
        ({"root_file": Authority(tmp_path / "another.pem").root_file}, "BadSignature"),
        ({"root_file": "system"}, "UnknownIssuer"),
        ({"host": "localhost"}, "not valid for name"),
    ]:
        wary = functions_on(replace(deployment.address, **change))
        guest(wary).expect(503, "GET", "/healthz")
        assert cause in wary["play"].output()
        assert cause in wary.fire()["errorMessage"]
        wary.fail_to_migrate()
        assert cause in wary["migrate"].output()


def test_the_gateways_claims_alone_name_the_caller(deployment):
    def status(path, **changes):
        name, event = gateway_event(Request(User(), "GET", path, {}, None))
        event["requestContext"]["authorizer"]["jwt"]["claims"] |= changes
        return gateway_reply(deployment[name].invoke(event)).status

    for path in ("/admin/levels", "/admin/puzzles", "/admin/simulations", "/admin/events"):
        assert status(path, **{"cognito:groups": "[admin]"}) == 200
        assert status(path, **{"cognito:groups": "[testers admin]"}) == 200
        assert status(path, **{"cognito:groups": "[admins not-admin]"}) == 403
        assert status(path, **{"cognito:groups": "[admin]", "token_use": "id"}) == 401
        guest(deployment).expect(401, "GET", path)
    caller = player(deployment)
    assert caller.get("/api/me")["id"] == caller.id


def test_turkish_text_survives_the_gateways_encoding(deployment):
    caller, name = player(deployment), "Çağrı & Işıl+İ"
    assert caller.expect(200, "PATCH", "/api/me", {"name": name})["name"] == name
    assert [user["id"] for user in admin(deployment).get("/admin/users", q=name)["users"]] == [caller.id]


def test_a_bundle_and_a_level_pass_the_gateway_compressed(deployment):
    bundle = f"/api/packs/{flows.publish_pack(deployment)}/bundle"
    level = f"/api/levels/{guest(deployment).get(bundle)['levels'][0]['id']}"

    for path in (bundle, level):
        packed = deployment.send(Request(None, "GET", path, {}, None, {"accept-encoding": "gzip"}))

        assert packed.headers["content-encoding"] == "gzip"
        assert packed.json() == guest(deployment).get(path)


def test_the_schedule_settles_attempts_that_nobody_has_looked_at(postgres, deployment):
    event = flows.host_event(deployment)
    game = flows.play_game(deployment, flows.publish_level(deployment), flows.write_puzzle(deployment), event)

    assert [deployment.settle(), deployment.settle()] == [{"settled": flows.ATTEMPTS_A_GAME}, {"settled": 0}]

    assert postgres.column("select attempts from event_entries") == [flows.ATTEMPTS_A_GAME]
    flows.check_board(deployment, event, game)


def test_the_sweep_sends_a_forecast_that_events_only_stored(deployment):
    event, editor = flows.host_event(deployment), admin(deployment)
    flows.play_game(deployment, flows.publish_level(deployment), flows.write_puzzle(deployment), event)
    batch = editor.post(f"/admin/events/{event}/forecast", {"runs": 20}, 202)["id"]

    assert deployment["simulate-worker"].invoke(events.schedule(next(MINUTES)))["sent"] > 0

    assert deployment.queue.deliver(deployment.queue.receive(10), deployment["simulate-worker"]) == []
    assert editor.get(f"/admin/simulations/{batch}")["status"] == "succeeded"


def test_a_minute_that_is_delivered_twice_makes_one_level(deployment):
    minute = next(MINUTES)

    first, second = deployment.fire(minute), deployment.fire(minute + timedelta(seconds=20))

    assert (first["outcome"], second) == ("made", {"outcome": "minute_taken"})
    [level] = admin(deployment).get("/admin/levels")["levels"]
    assert (level["id"], level["review_status"]) == (first["level_id"], "pending")


def test_the_worker_reports_only_the_message_that_failed(deployment):
    queue, worker = deployment.queue, deployment["simulate-worker"]
    stranger = queue.send("not a chunk")
    batch = flows.start_batch(deployment)
    messages = queue.receive(10)
    assert len(messages) > 1

    assert queue.deliver(messages, worker) == [stranger]
    # SQS may deliver a message again after it was worked, and that must add nothing.
    assert worker.invoke(events.sqs(messages, queue.name)) == {
        "batchItemFailures": [{"itemIdentifier": stranger}]
    }

    with deployment.working():
        flows.finish_batch(deployment, batch)


def test_the_scheduled_sweep_sends_lost_messages_again(postgres, deployment):
    batch = flows.start_batch(deployment)
    deployment.queue.sqs.purge_queue(QueueUrl=deployment.queue.url)
    # As they would be by the sweep's next turn.
    postgres.rows("update simulation_chunks set due_at = due_at - interval '5 minutes'")

    swept = deployment["simulate-worker"].invoke(events.schedule(next(MINUTES)))

    assert [swept["sent"]] == postgres.column("select count(*) from simulation_chunks")
    with deployment.working():
        flows.finish_batch(deployment, batch)
