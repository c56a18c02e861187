"""The whole game behind pgbouncer in transaction mode, on the oldest Postgres here and on 18."""

from functools import partial

import pytest

from support import flows
from support.client import Caller, admin, guest
from support.deployment import logins
from support.pooler import POOL_SIZE, running_pooler
from support.postgres import OWNER, make_repeatable
from support.processes import together

pytestmark = pytest.mark.full

TEAMS = 4
ROUNDS = 5
SHARING = ("play", "teams", "submit-part")


def look_around(deployment, own, other, pending_level):
    """A player sees all of their own game and none of another's, and a guest after them sees neither."""
    stranger = Caller(deployment, own.users[0])
    for _ in range(ROUNDS):
        own.check(deployment)
        stranger.expect(404, "GET", f"/api/teams/{other.team['id']}")
        stranger.expect(403, "GET", flows.SUBMIT_PART, **other.target)
        assert admin(deployment).get(f"/admin/levels/{pending_level}")["level"]["review_status"] == "pending"
        for caller in (stranger, guest(deployment)):
            caller.expect(404, "GET", f"/api/levels/{pending_level}")


def assert_connections_are_clean(address, login):
    """Open transactions hold one server connection each, so these see them all."""
    with address.connect(login) as first, address.connect(login) as second:
        servers = set()
        for connection in (first, second):
            connection.execute("begin")
            sql = "select pg_backend_pid(), current_user, caller_id(), current_setting('statement_timeout')"
            server, *state = connection.execute(sql).fetchone()
            assert state == [login, None, "0"]
            servers.add(server)
    assert len(servers) == POOL_SIZE


def test_concurrent_callers_share_a_small_pool_and_keep_their_own_identities(
    each_postgres, start_postgres, functions_on, cleanup
):
    postgres = start_postgres(each_postgres)
    deployment = functions_on(cleanup.enter_context(running_pooler(postgres, logins())))
    deployment.migrate()
    make_repeatable(postgres.address.url(OWNER))
    for name in SHARING:
        deployment[name].spread_over(POOL_SIZE + 1)
    level, puzzle = flows.publish_level(deployment), flows.write_puzzle(deployment)

    pending_level, _, *games = together(
        deployment.tick,
        partial(flows.run_batch, deployment),
        *[partial(flows.play_game, deployment, level, puzzle)] * TEAMS,
    )
    pairs = zip(games, games[1:] + games[:1], strict=True)
    together(*(partial(look_around, deployment, own, other, pending_level) for own, other in pairs))

    # More instances than connections, or nothing was shared.
    for name in SHARING:
        logs = [instance.server.log.read_text() for instance in deployment[name].instances]
        assert sum('"answered"' in log for log in logs) > POOL_SIZE
    for login in logins() - {OWNER}:
        assert_connections_are_clean(deployment.address, login)
    sql = "select count(*) from pg_stat_activity where starts_with(usename, 'kare_') group by usename"
    assert max(postgres.column(sql)) == POOL_SIZE
