"""A game that one `kare` leaves half played, and another plays to the end.

`begin` gives the cast: the ids of all that it made, by kind and by name.
"""

from support import flows
from support.client import Caller, User, admin, guest, new_id, player

LONG_AGO, FAR_OFF = "2001-01-01T00:00:00Z", "2999-01-01T00:00:00Z"
FAR_OFF_DAY = "2998-06-01"
CROSSWORD_POINTS = 100
SOLO_POINTS = 100
SOLO_PARTS = [
    {"title": "Batı", "content": "Plakası 35 olan il?", "answers": ["İzmir"], "hints": ["Ege'de."]},
    {"title": "Doğu", "content": "En büyük gölümüz?", "answers": [{"regex": "Van( Gölü)?"}]},
]
ADDED_ANSWER = "Tuşba"


def decide(stack, level_id, status, **fields):
    decision = {"review_status": status} | fields
    return admin(stack).post(f"/admin/levels/{level_id}/review", decision, 200)["level"]


def edit_clue(stack, level_id, way, scope):
    """A number is no answer, so the clue rules allow it whatever the level holds."""
    level = admin(stack).get(f"/admin/levels/{level_id}")["level"]
    clue = level["clues_json"][way][0]
    edit = {"question": f"{clue['question']} (2)", "scope": scope, "version": level["version"]}
    path = f"/admin/levels/{level_id}/clues/{clue['number']}{way[0].upper()}"
    edited = admin(stack).expect(200, "PATCH", path, edit)["level"]
    assert edited["clues_json"][way][0]["question"] == edit["question"]
    assert edited["version"] == level["version"] + 1


def guess(member, team_id, puzzle, index, answer, status=201, **fields):
    target = {"teamId": team_id, "puzzleId": puzzle["id"], "partId": puzzle["parts"][index]["id"]}
    return member.post(flows.SUBMIT_PART, target | {"answer": answer} | fields, status)


def solve_together(members, team, puzzle):
    flows.assign_parts(members, team, puzzle)
    for index, member in enumerate(members):
        reply = guess(member, team["id"], puzzle, index, flows.PART_ANSWERS[index])
    assert reply["teamPuzzleComplete"]


def begin(stack):
    staff = admin(stack)
    players = {name: player(stack) for name in ("captain", "mate", "rival", "banned", "deleted")}
    levels = begin_levels(stack, players)

    captain, mate, rival, banned, deleted = players.values()
    captain.expect(200, "PATCH", "/api/me", {"name": "Birinci Oyuncu"})
    home, away = flows.found_team(captain, mate), flows.found_team(rival, deleted)
    captain.expect(200, "PATCH", f"/api/teams/{home['id']}/members/{mate.id}", {"playRole": "gözcü"})
    puzzles = begin_puzzles(stack, [captain, mate], home, levels["team"])
    solve_together([rival, deleted], away, puzzles["finished"])
    tournaments = begin_tournaments(stack, [captain, mate], home, puzzles)

    assert deleted.send("DELETE", "/api/me").status == 204
    staff.expect(200, "PATCH", f"/admin/users/{banned.id}", {"banned": True})
    word = {"word": "ZZZKARE", "difficulty": "expert", "definition": "Bir deneme", "tags": ["deneme"]}
    word = staff.post("/admin/words", word)["word"]
    staff.expect(200, "PATCH", f"/admin/words/{word['id']}", {"locked": True})
    staff.expect(200, "PATCH", "/admin/profiles/hard", {"max_pending": 77})
    job = staff.post("/admin/jobs", {"target_difficulty": "easy"})["job"]

    def ids(things):
        return {name: thing["id"] for name, thing in things.items()}

    return {
        "players": {name: each.id for name, each in players.items()},
        "levels": levels,
        "teams": ids({"home": home, "away": away}),
        "puzzles": ids(puzzles),
        "tournaments": ids(tournaments),
        "words": ids({"locked": word}),
        "jobs": ids({"queued": job}),
    }


def begin_levels(stack, players):
    levels = {name: stack.tick() for name in ("played", "scheduled", "team", "rejected", "pending")}
    edit_clue(stack, levels["played"], "across", "word")
    played = decide(stack, levels["played"], "approved")
    edit_clue(stack, levels["played"], "down", "level")
    decide(stack, levels["scheduled"], "approved")
    decide(stack, levels["team"], "approved", audience="team")
    decide(stack, levels["rejected"], "rejected", review_notes="Bir sözcük değişmeli.")
    assert guest(stack).get("/api/levels/daily")["level"]["id"] == played["id"]
    admin(stack).expect(200, "PUT", f"/admin/daily/{FAR_OFF_DAY}", {"level_id": levels["scheduled"]})

    for name in ("mate", "banned"):
        flows.solve_level(players[name], played)
    captain, path, solution = players["captain"], f"/api/levels/{played['id']}", flows.answers(played)
    for row, col in sorted(flows.letters(played))[:2]:
        captain.post(f"{path}/hint", {"row": row, "col": col}, 200)
    wrong = {key: "J" * len(answer) for key, answer in solution.items()}
    assert not captain.post(f"{path}/submit", {"answers": wrong}, 200)["correct"]
    captain.expect(200, "PUT", f"{path}/progress", {"state_json": {"cells": ["Ç", None]}, "time_spent": 95})
    return levels


def begin_puzzles(stack, members, team, team_level):
    staff, (captain, mate) = admin(stack), members
    finished = flows.write_puzzle(stack, title="Biten")
    solve_together(members, team, finished)

    begun = flows.write_puzzle(stack, title="Süren", dynamicScaling=True, prerequisites=[finished["id"]])
    flows.assign_parts(members, team, begun)
    guess(captain, team["id"], begun, 0, flows.PART_ANSWERS[0])
    guess(mate, team["id"], begun, 1, flows.WRONG_ANSWER, 400)
    locked = flows.write_puzzle(stack, title="Kilitli", prerequisites=[begun["id"]])

    crossword = staff.post("/admin/puzzles", {"id": new_id(), "levelId": team_level, "partCount": 2})
    flows.assign_parts(members, team, crossword)
    solution = flows.answers(staff.get(f"/admin/levels/{team_level}")["level"])
    entry = crossword["parts"][0]["entries"][0]
    guess(captain, team["id"], crossword, 0, solution[entry], entry=entry)

    solo = staff.post("/admin/puzzles", {"title": "İki yer", "parts": SOLO_PARTS})
    first, second = (part["id"] for part in solo["parts"])
    captain.post(f"/api/puzzles/{solo['id']}/answers", {"partId": first, "answer": "izmir"})
    staff.post(f"/admin/puzzles/{solo['id']}/parts/{second}/answers", {"answer": ADDED_ANSWER})
    return {"finished": finished, "begun": begun, "locked": locked, "crossword": crossword, "solo": solo}


def begin_tournaments(stack, members, team, puzzles):
    """Adds their puzzles to the others."""
    staff, tournaments = admin(stack), {}
    contents = {"ended": ["last year"], "running": ["first round", "second round"], "upcoming": ["hidden"]}
    for name, titles in contents.items():
        puzzles |= {title: flows.write_puzzle(stack, title=title, published=False) for title in titles}
        draft = {"name": name, "teamSize": 2, "startsAt": "2998-01-01T00:00:00Z", "endsAt": FAR_OFF}
        draft["puzzleIds"] = [puzzles[title]["id"] for title in titles]
        tournaments[name] = staff.post("/admin/tournaments", draft)
        path = f"tournaments/{tournaments[name]['id']}"
        members[0].post(f"/api/{path}/entries", {"teamId": team["id"]})
        if name != "upcoming":
            staff.expect(200, "PATCH", f"/admin/{path}", {"startsAt": LONG_AGO})
            solve_together(members, team, puzzles[titles[0]])
        if name == "ended":
            staff.expect(200, "PATCH", f"/admin/{path}", {"endsAt": LONG_AGO})
    return tournaments


def play_on(stack, cast):
    players = {name: Caller(stack, User(user)) for name, user in cast["players"].items()}
    captain, mate, home = players["captain"], players["mate"], cast["teams"]["home"]

    def points():
        mine, theirs = captain.get("/api/me"), mate.get("/api/me")
        return {
            "captain alone": mine["soloPoints"],
            "captain in teams": mine["teamPoints"],
            "mate alone": theirs["soloPoints"],
            "mate in teams": theirs["teamPoints"],
            "team": captain.get(f"/api/teams/{home}")["points"],
        }

    before = points()
    score = finish_level(stack, cast, captain, mate)
    finish_puzzles(stack, cast, captain, mate)
    finish_tournament(stack, cast, captain, mate)
    together = 2 * flows.PUZZLE_POINTS + CROSSWORD_POINTS
    assert {name: now - before[name] for name, now in points().items()} == {
        "captain alone": score + SOLO_POINTS,
        "captain in teams": together,
        "mate alone": 0,
        "mate in teams": together,
        "team": together,
    }
    board = captain.get("/api/leaderboards/solo")
    assert board["me"]["points"] == before["captain alone"] + score + SOLO_POINTS

    banned = players["banned"]
    assert banned.expect(403, "GET", "/api/me")["code"] == "banned"
    assert banned.id not in [entry["id"] for entry in board["entries"]]
    admin(stack).expect(200, "PATCH", f"/admin/users/{banned.id}", {"banned": False})
    assert banned.get("/api/leaderboards/solo")["me"]["points"] == before["mate alone"]

    code = players["rival"].get(f"/api/teams/{cast['teams']['away']}")["joinCode"]
    assert len(player(stack).post("/api/teams/join", {"joinCode": code}, 200)["members"]) == 2
    review_on(stack, cast)


def finish_level(stack, cast, captain, mate):
    """Gives the captain's score, in which the two earlier hints count."""
    level = admin(stack).get(f"/admin/levels/{cast['levels']['played']}")["level"]
    path, grid = f"/api/levels/{level['id']}", {"answers": flows.answers(level)}
    score = flows.RATES[level["difficulty"]] * (len(flows.letters(level)) - 2)
    assert captain.post(f"{path}/submit", grid, 200)["score"] == score
    progress = captain.get(f"{path}/progress")
    assert (progress["hints_used"], progress["mistakes"], progress["time_spent"]) == (2, 1, 95)
    assert progress["completed_at"]
    # Paid already, so the points must not move.
    assert mate.post(f"{path}/submit", grid, 200)["correct"]
    return score


def finish_puzzles(stack, cast, captain, mate):
    staff, home = admin(stack), cast["teams"]["home"]
    puzzles = {name: staff.get(f"/admin/puzzles/{each}") for name, each in cast["puzzles"].items()}

    def can_attempt(name):
        target = {"teamId": home, "puzzleId": puzzles[name]["id"]}
        return captain.get("/api/team/puzzles/validate", **target)["canAttempt"]

    assert not can_attempt("locked")
    assert guess(captain, home, puzzles["begun"], 1, flows.PART_ANSWERS[1], 403)["code"] == "not_assigned"
    assert guess(mate, home, puzzles["begun"], 1, flows.PART_ANSWERS[1])["teamPuzzleComplete"]
    assert can_attempt("locked")

    crossword = puzzles["crossword"]
    solution = flows.answers(staff.get(f"/admin/levels/{cast['levels']['team']}")["level"])
    entries = [(index, entry) for index, part in enumerate(crossword["parts"]) for entry in part["entries"]]
    for index, entry in entries[1:]:
        reply = guess([captain, mate][index], home, crossword, index, solution[entry], entry=entry)
    assert reply["teamPuzzleComplete"]

    solo = puzzles["solo"]
    last = {"partId": solo["parts"][1]["id"], "answer": ADDED_ANSWER}
    assert captain.post(f"/api/puzzles/{solo['id']}/answers", last)["puzzleComplete"]


def finish_tournament(stack, cast, captain, mate):
    staff, path = admin(stack), f"tournaments/{cast['tournaments']['running']}"
    puzzle = staff.get(f"/admin/puzzles/{cast['puzzles']['second round']}")
    solve_together([captain, mate], {"id": cast["teams"]["home"]}, puzzle)
    staff.expect(200, "PATCH", f"/admin/{path}", {"endsAt": LONG_AGO})
    assert captain.get(f"/api/{path}")["status"] == "finished"
    [entry] = captain.get(f"/api/{path}/leaderboard")["entries"]
    assert (entry["id"], entry["points"]) == (cast["teams"]["home"], 2 * flows.PUZZLE_POINTS)


def review_on(stack, cast):
    staff, levels = admin(stack), cast["levels"]
    edit_clue(stack, levels["pending"], "across", "word")
    approved = decide(stack, levels["pending"], "approved")
    listed = [level["id"] for level in guest(stack).get("/api/levels")["levels"]]
    assert listed[:2] + listed[-1:] == [levels["played"], levels["scheduled"], levels["pending"]]
    flows.solve_level(player(stack), approved)
    # The same day keeps its level, and a later one takes the oldest that is on no day.
    assert guest(stack).get("/api/levels/daily")["level"]["id"] in (levels["played"], levels["pending"])
    assert staff.send("DELETE", f"/admin/daily/{FAR_OFF_DAY}").status == 204

    stack.kare("tick")
    [job] = [job for job in staff.get("/admin/jobs")["jobs"] if job["id"] == cast["jobs"]["queued"]]
    assert job["status"] == "succeeded"
    assert decide(stack, job["level_id"], "approved")["sort_order"] > approved["sort_order"]
