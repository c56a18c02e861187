"""Postgres and the functions are killed in the middle of ticks, guesses, batches and settling."""

import time
from collections import Counter
from contextlib import closing, contextmanager, nullcontext
from functools import partial

import pytest

from support import flows
from support.client import admin
from support.deployment import MINUTES
from support.emulator import Killed
from support.load import Load, Retrying
from support.postgres import SUPERUSER
from support.processes import together, wait_for

pytestmark = pytest.mark.full

TEAMS_AT_ONCE = 2
# Few enough that the word list lasts, however slow the machine.
SECONDS_BETWEEN_TICKS = 1


class Storm:
    """The traffic, the faults, and all that was acknowledged meanwhile."""

    def __init__(self, postgres, deployment):
        self.postgres, self.deployment, self.api = postgres, deployment, Retrying(deployment)
        self.level, self.puzzle = flows.publish_level(deployment), flows.write_puzzle(deployment)
        self.games, self.batches, self.levels = [], [], {}

    def play(self):
        self.games.append(flows.play_game(self.api, self.level, self.puzzle))

    def tick(self):
        """EventBridge may deliver a minute twice, even at once."""
        together(*[partial(self.deliver, next(MINUTES))] * 2)
        time.sleep(SECONDS_BETWEEN_TICKS)

    def deliver(self, minute):
        try:
            result = self.deployment.fire(minute)
        except Killed:
            return
        if result.get("outcome") == "made":
            assert self.levels.setdefault(minute, result["level_id"]) == result["level_id"]
        elif result != {"outcome": "minute_taken"}:
            assert "the database is unavailable" in result["errorMessage"]

    def strike(self, load, fault, is_aimed):
        """Under a new batch. Returns once games and ticks succeed again."""
        with self.half_done(load) if is_aimed else nullcontext():
            self.batches.append(batch := flows.start_batch(self.api))
            leased = "select first_run from simulation_chunks where batch_id = %s and lease_until > now()"
            load.wait_for("a chunk to be leased", lambda: self.postgres.rows(leased, batch))
            fault(load)
        games, levels = len(self.games), len(self.levels)
        load.wait_for("games and ticks", lambda: len(self.games) > games and len(self.levels) > levels)

    @contextmanager
    def half_done(self, load):
        """Holds a tick and a payment before their last write, so that a fault cannot miss them."""

        def are_held():
            sql = "select relation::regclass::text from pg_locks where not granted"
            return {"level_words", "awards"} <= set(self.postgres.column(sql))

        with closing(self.postgres.address.connect(SUPERUSER)) as holder:
            holder.execute("begin; lock level_words, awards in share mode")
            load.wait_for("a tick and a payment to be half done", are_held)
            yield

    def kill_postgres(self, load):
        refusals = len(self.api.refusals)
        self.postgres.server.kill()
        load.wait_for("a request to be refused", lambda: len(self.api.refusals) > refusals)
        self.postgres.start()

    def kill_functions(self, _):
        self.deployment.kill()


def assert_paid_once(storm):
    """The boards are added up apart from the awards, so they are checked too."""
    for game in storm.games:
        game.check(storm.deployment)
    solo = {user.id: game.score for game in storm.games for user in game.users}
    teams = {game.team["id"]: flows.PUZZLE_POINTS for game in storm.games}
    sql = "select holder_id::text, points from standings where board in ('solo', 'teams')"
    assert dict(storm.postgres.rows(sql)) == solo | teams
    assert storm.postgres.column("select count(*) from teams") == [len(teams)]
    # One for the level, and one for the puzzle.
    assert storm.postgres.column("select count(*) from awards") == [2 * len(solo)]


def assert_generated_once(storm):
    """A level whose reply was lost may be stored too, but like any other: whole, and by one job."""
    rows = storm.postgres.rows
    stored = rows("select tick_minute, id::text from levels")
    assert len(dict(stored)) == len(stored)
    assert dict(stored).items() >= storm.levels.items()
    jobs = rows("select status, level_id::text from generation_jobs")
    assert Counter(jobs) == Counter(("succeeded", level) for _, level in stored)
    entries = rows("select level_id, count(*) from level_words group by level_id")
    assert dict(entries) == dict(rows("select id, word_count from levels"))
    uses = rows("select word_id, count(*) from level_words group by word_id")
    assert dict(uses) == dict(rows("select word_id, used_count from word_usage where used_count > 0"))


def finish_jobs(storm):
    """Later ticks take up the jobs of killed ones, once their leases have run out."""

    def jobs(condition):
        return storm.postgres.rows(f"select id from generation_jobs where {condition}")

    wait_for("the leases to run out", lambda: not jobs("status = 'running' and lease_until > now()"), pause=1)
    for _ in jobs("status in ('queued', 'running')"):
        storm.deployment.tick()
    assert jobs("status = 'succeeded' and attempts > 1")


def test_nothing_acknowledged_is_lost_and_nothing_happens_twice(postgres, deployment):
    storm = Storm(postgres, deployment)

    with deployment.working():
        with Load(storm.tick, *[storm.play] * TEAMS_AT_ONCE) as load:
            # Four in all, since a chunk whose worker dies a fifth time fails its batch.
            for is_aimed in (True, False):
                storm.strike(load, storm.kill_postgres, is_aimed)
                storm.strike(load, storm.kill_functions, is_aimed)
        for batch in storm.batches:
            flows.finish_batch(deployment, batch)
    finish_jobs(storm)

    assert_paid_once(storm)
    assert_generated_once(storm)
    listed = admin(deployment).get("/admin/simulations")["simulations"]
    assert sorted(batch["id"] for batch in listed) == sorted(storm.batches)


def test_a_settler_that_is_killed_in_mid_work_leaves_each_attempt_counted_once(postgres, deployment):
    level, puzzle = flows.publish_level(deployment), flows.write_puzzle(deployment)
    event = flows.host_event(deployment)
    games = [flows.play_game(deployment, level, puzzle, event) for _ in range(2)]

    def settle_until_killed():
        with pytest.raises(Killed):
            deployment.settle()

    def kill_when_held():
        wait_for("the settler to wait", lambda: postgres.rows("select pid from pg_locks where not granted"))
        deployment["events"].kill()

    # It has settled the team that waited longest, and is writing the other's ledger.
    last = games[-1].team["id"]
    with closing(postgres.address.connect(SUPERUSER)) as holder:
        holder.execute("begin")
        holder.execute("select from event_attempts where team_id = %s limit 1 for share", [last])
        together(settle_until_killed, kill_when_held)
    boards = "select attempts from event_entries order by team_id = %s"
    assert postgres.column(boards, last) == [flows.ATTEMPTS_A_GAME, 0]

    racing = together(deployment.settle, deployment.settle)

    assert sum(result["settled"] for result in racing) == flows.ATTEMPTS_A_GAME
    for game in games:
        flows.check_board(deployment, event, game)
