"""Fills a stack with one of everything, for fuzz_hooks.py to name."""

import json
from datetime import UTC, datetime, timedelta

from . import flows
from .client import admin, player
from .settings import SNAPSHOT


def tournament_draft(stack):
    start = datetime.now(UTC) + timedelta(days=1)
    return {
        "name": "Kupa",
        "teamSize": 2,
        "startsAt": start.isoformat(),
        "endsAt": (start + timedelta(days=1)).isoformat(),
        "puzzleIds": [flows.write_puzzle(stack, published=False)["id"]],
    }


def rejected_level(stack):
    decision = {"review_status": "rejected", "review_notes": "Zayıf"}
    return admin(stack).post(f"/admin/levels/{stack.tick()}/review", decision, 200)["level"]


def event_data(stack, founder, team):
    """A call that needs an event at one stage has its own, which no other call can end or delete."""
    running, watched, ending = (flows.host_event(stack) for _ in range(3))
    upcoming, left, called_off = (flows.host_event(stack, days_ahead=1) for _ in range(3))
    for event in (running, watched, upcoming, left):
        flows.enter_event(founder, team, event)
    entry = {"id": watched, "teamId": team["id"]}
    values = {"/api/events/id": [running], "/admin/events/id": [running], "firstTile": ["stars"]}
    calls = {
        "POST /admin/events": {"body": flows.event_order(days_ahead=1)},
        "DELETE /admin/events/{id}": {"path": {"id": called_off}},
        "POST /admin/events/{id}/end": {"path": {"id": ending}},
        "GET /admin/events/{id}/entries/{teamId}": {"path": entry},
        "POST /admin/events/{id}/forecast": {"path": {"id": watched}, "body": {"runs": 10}},
        "PUT /admin/events/{id}/players/{userId}": {
            "path": {"id": upcoming, "userId": founder.id},
            "body": {"capabilities": ["veteran"]},
        },
        "POST /api/events/{id}/entries": {"path": {"id": ending}, "body": {"teamId": team["id"]}},
        "PATCH /api/events/{id}/entries/{teamId}": {"path": entry, "body": {"firstTile": "stars"}},
        "DELETE /api/events/{id}/entries/{teamId}": {"path": entry | {"id": left}},
    }
    return values, calls


def editing_data(stack, editor, reporter, level):
    """Only whoever made a decision can undo it, so the editor is the caller if that is an admin."""
    decided = editor.post(f"/admin/levels/{stack.tick()}/review", {"review_status": "approved"}, 200)["level"]
    report = {"entry": min(flows.answers(level)), "reason": "typo"}
    filed = reporter.post(f"/api/levels/{level['id']}/reports", report)
    editor.post("/admin/words", {"word": "silinecekkelime", "difficulty": "hard"})
    published = flows.publish_pack(stack)
    draft = {"name": "Taslak", "count": 1, "from": "easy", "to": "easy"}
    kept, dropped = (editor.post("/admin/packs", draft)["id"] for _ in range(2))
    values = {
        "/admin/clues/id": [clue["id"] for clue in editor.get("/admin/clues", limit=3)["clues"]],
        "/admin/packs/id": [published, kept],
        "/admin/reports/id": [filed["id"]],
        "/api/me/packs/id": [published],
        "/api/packs/id": [published],
    }
    calls = {
        "POST /admin/clues": {"body": {"word": "kalem", "text": "Yazı yazmaya yarayan ince uzun araç"}},
        "PATCH /admin/clues/{id}": {
            "path": {"id": values["/admin/clues/id"][0]},
            "body": {"tags": ["deneme"]},
        },
        "POST /admin/levels": {"body": json.loads(stack.kare("generate", "--seed", "1", "--format", "ipuz"))},
        "POST /admin/levels/{id}/undo": {
            "path": {"id": decided["id"]},
            "body": {"version": decided["version"]},
        },
        "PUT /admin/me": {"body": {"name": "Editör"}},
        "POST /admin/packs": {"body": draft},
        "PATCH /admin/packs/{id}": {"path": {"id": kept}, "body": {"name": "Yeni ad"}},
        "DELETE /admin/packs/{id}": {"path": {"id": dropped}},
        "DELETE /admin/words/{id}": {"path": {"id": "silinecekkelime"}},
        "POST /api/levels/{id}/reports": {"path": {"id": level["id"]}, "body": report},
    }
    return values, calls


def real_data(stack, founder):
    """`values` go by a field's name or a resource's path, and `calls` by the operation."""
    staff, partner = founder if founder.user.is_admin else admin(stack), player(stack)
    level, rejected, puzzle = flows.publish_level(stack), rejected_level(stack), flows.write_puzzle(stack)
    solo, tournament = (
        staff.post("/admin/puzzles", flows.SOLO_DRAFT),
        staff.post("/admin/tournaments", tournament_draft(stack)),
    )
    team, others = flows.found_team(founder, partner), flows.play_game(stack, level, puzzle)
    target, parts = (
        flows.assign_parts([founder, partner], team, puzzle),
        [part["id"] for part in puzzle["parts"]],
    )
    event_values, event_calls = event_data(stack, founder, team)
    flows.solve_level(founder, level)
    flows.finish_batch(stack, batch := flows.start_batch(stack))
    values = {
        "/api/levels/id": [level["id"]],
        "/api/puzzles/id": [puzzle["id"], solo["id"]],
        "/api/teams/id": [team["id"]],
        "/api/tournaments/id": [tournament["id"]],
        "/admin/levels/id": [level["id"], stack.tick()],
        "/admin/puzzles/id": [puzzle["id"], solo["id"]],
        "/admin/simulations/id": [batch],
        "/admin/teams/id": [others.team["id"]],
        "/admin/tournaments/id": [tournament["id"]],
        "/admin/users/id": [others.users[0].id],
        "/admin/words/id": [word["id"] for word in staff.get("/admin/words", limit=3)["words"]],
        "answer": flows.PART_ANSWERS,
        "assignedToUserId": [founder.id, partner.id],
        "day": ["2099-01-01"],
        "joinCode": [team["joinCode"]],
        "key": list(flows.answers(level)),
        "level_id": [level["id"]],
        "month": [datetime.now(UTC).strftime("%Y-%m")],
        "partId": parts,
        "puzzleId": [puzzle["id"]],
        "puzzleIds": [puzzle["id"]],
        "teamId": [team["id"]],
        "userId": [partner.id],
    }
    calls = {
        "POST /admin/levels/{id}/repair": {
            "path": {"id": rejected["id"]},
            "body": {"replace": [min(flows.answers(rejected).values(), key=len)]},
        },
        "POST /admin/puzzles": {"body": flows.SOLO_DRAFT},
        "POST /admin/puzzles/{id}/parts/{partId}/answers": {
            "path": {"id": puzzle["id"], "partId": parts[0]},
            "body": {"answer": "Truva"},
        },
        "POST /admin/simulations": {"body": {"snapshot": json.loads(SNAPSHOT.read_text()), "runs": 10}},
        "POST /admin/tournaments": {"body": tournament_draft(stack)},
        "PUT /admin/users/{id}/void": {"path": {"id": others.users[0].id}, "body": {"from": "2024-01-01"}},
        "POST /api/sync": {"body": {"items": [{"level_id": level["id"], "answers": flows.answers(level)}]}},
        # A rate limit soon refuses these.
        "PATCH /api/me": {"body": {"name": "Oyuncu"}},
        "POST /api/teams": {"body": {"name": "Yeni takım"}},
        "POST /api/teams/join": {"body": {"joinCode": team["joinCode"]}},
        "POST /admin/words": {"body": {"word": "karebulmaca", "difficulty": "hard"}},
        "POST /api/team/puzzles/assign-parts": {"body": target | {"auto": True}},
        f"POST {flows.SUBMIT_PART}": {"body": target | {"partId": parts[0], "answer": flows.PART_ANSWERS[0]}},
    }
    # Last, since a tick would take up its packs' jobs.
    editing_values, editing_calls = editing_data(stack, staff, partner, level)
    return {"values": values | event_values | editing_values, "calls": calls | event_calls | editing_calls}
