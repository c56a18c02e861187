"""What admins and players do from start to end, on any stack. Every write can be retried."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, partial

from .client import Caller, User, admin, guest, new_id, player
from .processes import run, together, wait_for
from .settings import SNAPSHOT, given

RATES = {"easy": 2, "medium": 3, "hard": 4, "expert": 5}
SUBMIT_PART = "/api/team/puzzles/submit-part"
PART_ANSWERS = ["Çanakkale", "Gümüşhane"]
WRONG_ANSWER = "Kırklareli"
SOLO_DRAFT = {"title": "İl", "parts": [{"title": "İl", "content": "?", "answers": PART_ANSWERS}]}
PUZZLE_POINTS = 130
BATCH_SEED = "system"
BATCH_RUNS = 200_000
# Each player's level, and the team's puzzle.
ATTEMPTS_A_GAME = 3


def answers(level):
    """By key, such as `12D`."""
    clues = level["clues_json"]
    return {f"{clue['number']}{way[0].upper()}": clue["answer"] for way in clues for clue in clues[way]}


def letters(level):
    """By row and column."""
    return {
        (
            clue["start"]["row"] + step * (way == "down"),
            clue["start"]["col"] + step * (way == "across"),
        ): letter
        for way, clues in level["clues_json"].items()
        for clue in clues
        for step, letter in enumerate(clue["answer"])
    }


def publish_level(stack):
    """Ticks and approves. Gives the admin's document."""
    level_id = stack.tick()
    guest(stack).expect(404, "GET", f"/api/levels/{level_id}")
    decision = {"review_status": "approved"}
    level = admin(stack).post(f"/admin/levels/{level_id}/review", decision, 200)["level"]
    shown = guest(stack).get(f"/api/levels/{level_id}")["level"]
    assert shown["grid_json"] == level["grid_json"]
    assert '"answer"' not in json.dumps(shown)
    return level


def solve_level(solver, level):
    """With one hint. Gives the score."""
    path, solution = f"/api/levels/{level['id']}", letters(level)
    row, col = min(solution)
    assert solver.post(f"{path}/hint", {"row": row, "col": col}, 200) == {"letter": solution[row, col]}
    solver.expect(200, "PUT", f"{path}/progress", {"state_json": {"owner": solver.id}})
    score = RATES[level["difficulty"]] * (len(solution) - 1)
    assert solver.post(f"{path}/submit", {"answers": answers(level)}, 200) == {
        "correct": True,
        "score": score,
    }
    return score


def write_puzzle(stack, **fields):
    """A puzzle for two, unless the fields say otherwise."""
    parts = [
        {"title": "İl", "content": f"Plakası {plate} olan il?", "answers": [answer], "pointsValue": points}
        for plate, answer, points in zip([17, 29], PART_ANSWERS, [50, 80], strict=True)
    ]
    draft = {"id": new_id(), "title": "İki il", "isTeamPuzzle": True, "minTeamSize": 2, "parts": parts}
    return admin(stack).post("/admin/puzzles", draft | fields)


def publish_pack(stack):
    """An offline pack of one level. Gives its id."""
    editor = admin(stack)
    order = {"id": new_id(), "name": "Yolda", "count": 1, "from": "easy", "to": "easy", "offline": True}
    pack = editor.post("/admin/packs", order)["id"]
    editor.post(f"/admin/levels/{stack.tick()}/review", {"review_status": "approved"}, 200)
    editor.expect(200, "PATCH", f"/admin/packs/{pack}", {"published": True})
    return pack


def found_team(founder, partner):
    team = founder.post("/api/teams", {"id": new_id(), "name": f"Takım {founder.id[:8]}"})
    partner.post("/api/teams/join", {"joinCode": team["joinCode"]}, 200)
    return team


def assign_parts(members, team, puzzle):
    """Gives each member the part in their position."""
    target = {"teamId": team["id"], "puzzleId": puzzle["id"]}
    assert members[0].get("/api/team/puzzles/validate", **target)["canAttempt"]
    assignments = [
        {"partId": part["id"], "assignedToUserId": member.id}
        for part, member in zip(puzzle["parts"], members, strict=True)
    ]
    members[0].post("/api/team/puzzles/assign-parts", target | {"assignments": assignments})
    return target


@dataclass(frozen=True)
class Game:
    """What two players did and were told, and so what any later reading must show."""

    users: list[User]
    team: dict
    target: dict
    submissions: list[dict]
    level: dict
    score: int

    def check(self, stack):
        for user in self.users:
            member = Caller(stack, user)
            me = member.get("/api/me")
            assert (me["id"], me["soloPoints"], me["teamPoints"]) == (user.id, self.score, PUZZLE_POINTS)
            progress = member.get(f"/api/levels/{self.level['id']}/progress")
            assert (progress["state_json"], progress["hints_used"]) == ({"owner": user.id}, 1)
            [team] = member.get("/api/teams")["teams"]
            assert (team["id"], team["points"]) == (self.team["id"], PUZZLE_POINTS)
            assert [each["userId"] for each in team["members"]] == [each.id for each in self.users]
            state = member.get(SUBMIT_PART, **self.target)
            assert state["completed"]
            assert by_id(state["submissions"]) == by_id(self.submissions)


def by_id(rows):
    return sorted(rows, key=lambda row: row["id"])


def event_order(days_ahead=0):
    return {
        "snapshot": json.loads(SNAPSHOT.read_text()),
        "bindings": {
            "easy": {"kind": "level", "difficulty": "easy"},
            "hard": {"kind": "level"},
            "team": {"kind": "teamPuzzle"},
        },
        "startsAt": (datetime.now(UTC) + timedelta(days=days_ahead)).isoformat(),
        "maxTeamSize": 3,
    }


def host_event(stack, days_ahead=0):
    """Gives its id."""
    return admin(stack).post("/admin/events", event_order(days_ahead) | {"id": new_id()})["id"]


def enter_event(founder, team, event):
    founder.post(f"/api/events/{event}/entries", {"teamId": team["id"]})


def check_board(stack, event, game):
    """Each of the game's solves is in the ledger once, and the board holds what they dropped."""
    member = Caller(stack, game.users[0])
    board, ledger = (member.get(f"/api/events/{event}/{page}") for page in ("board", "ledger"))
    attempts = ledger["attempts"]
    assert [attempt["position"] for attempt in attempts] == list(range(1, ATTEMPTS_A_GAME + 1))
    assert board["attempts"] == len({attempt["key"] for attempt in attempts}) == ATTEMPTS_A_GAME
    drops = [drop for attempt in attempts for drop in attempt["outcome"]["drops"]]
    for tile in board["tiles"]:
        dropped = sum(drop["units"] for drop in drops if drop["tile"] == tile["key"])
        assert tile["progress"] == min(dropped, tile["requiredCount"]), tile


def play_game(stack, level, puzzle, event=None):
    """Two new players solve the level alone, and the puzzle as a team, for the event if there is one."""
    members = [player(stack), player(stack)]
    team = found_team(*members)
    if event:
        enter_event(members[0], team, event)
    target = assign_parts(members, team, puzzle)

    def play(member, part, answer):
        guess = target | {"partId": part["id"]}
        wrong = member.post(SUBMIT_PART, guess | {"answer": WRONG_ANSWER}, 400)
        assert wrong["code"] == "wrong_answer"
        right = member.post(SUBMIT_PART, guess | {"answer": answer})
        assert wrong["submission"]["userId"] == right["submission"]["userId"] == member.id
        return wrong, right, solve_level(member, level)

    turns = zip(members, puzzle["parts"], PART_ANSWERS, strict=True)
    wrong, right, scores = zip(*together(*(partial(play, *turn) for turn in turns)), strict=True)
    assert any(reply["teamPuzzleComplete"] for reply in right)
    submissions = [reply["submission"] for reply in wrong + right]
    return Game([member.user for member in members], team, target, submissions, level, scores[0])


def start_batch(stack, runs=BATCH_RUNS):
    order = {"id": new_id(), "snapshot": json.loads(SNAPSHOT.read_text()), "runs": runs, "seed": BATCH_SEED}
    return admin(stack).post("/admin/simulations", order, 202)["id"]


@cache
def command_line_report(runs):
    options = ["--runs", str(runs), "--seed", BATCH_SEED, "--format", "json"]
    return run(given("KARE"), "simulate", SNAPSHOT, *options).strip()


def finish_batch(stack, batch_id, runs=BATCH_RUNS):
    """Waits for the batch, whose report must be the command line's byte for byte."""
    watcher = admin(stack)

    def ended():
        reply = watcher.send("GET", f"/admin/simulations/{batch_id}")
        assert reply.status == 200, reply.text
        return reply.json()["status"] not in ("queued", "running") and reply

    reply = wait_for("the batch to end", ended, pause=0.5)
    batch = reply.json()
    assert (batch["status"], batch["error"], batch["completedRuns"]) == ("succeeded", None, runs)
    assert batch["report"] == json.loads(command_line_report(runs))
    assert command_line_report(runs) in reply.text


def run_batch(deployment):
    """Gives its id."""
    batch_id = start_batch(deployment)
    with deployment.working():
        finish_batch(deployment, batch_id)
    return batch_id
