"""Reading all that a database holds through the API, and comparing two such readings."""

from support.client import Caller, User, admin, guest

from .reports import digest

ADMIN_LISTS = ["levels", "jobs", "words", "daily", "puzzles", "tournaments", "teams", "users", "simulations"]
ADMIN_OTHERS = [
    "profiles",
    "pool",
    "stock",
    "levels?review_status=rejected",
    "levels?difficulty=easy",
    "jobs?status=queued",
    "words?locked=true",
    "words?q=ZZ",
    "users?q=Bir",
]
PLAYER_READS = ["me", "progress", "teams", "puzzles", "tournaments"]
BOARDS = [
    f"leaderboards/{kind}?period={period}" for kind in ("solo", "teams") for period in ("all", "weekly")
]
CURSORS = ("next_cursor", "nextCursor")


def requests(stack, cast):
    """Who asks for which path. An asker is `guest`, `admin` or a name in the cast."""
    staff = admin(stack)
    yield from (("admin", f"/admin/{name}") for name in ADMIN_OTHERS)
    for name in ADMIN_LISTS:
        yield "admin", f"/admin/{name}"
        # A phone may hold a cursor across a deploy.
        page = staff.get(f"/admin/{name}", limit=1)
        [cursor] = [page[key] for key in CURSORS if key in page]
        if cursor:
            yield "admin", f"/admin/{name}?limit=1&cursor={cursor}"

    yield "guest", "/api/levels"
    for level in cast["levels"].values():
        yield from (("admin", f"/admin/levels/{level}{view}") for view in ("", "/history", "/inspection"))
        yield "guest", f"/api/levels/{level}"
    played = cast["levels"]["played"]
    for name in ("ipuz", "svg", "html"):
        yield "admin", f"/admin/levels/{played}/export?format={name}&solution=true"
    for kind in ("words", "puzzles", "tournaments"):
        yield from (("admin", f"/admin/{kind}/{each}") for each in cast[kind].values())
    for batch in staff.get("/admin/simulations")["simulations"]:
        yield from (("admin", f"/admin/simulations/{batch['id']}{view}") for view in ("", "/report"))

    for name in ("captain", "mate", "rival"):
        yield from ((name, f"/api/{path}") for path in PLAYER_READS + BOARDS)
        yield name, f"/api/levels/{played}/progress"
        yield name, f"/api/puzzles/{cast['puzzles']['solo']}"
        for team in cast["teams"].values():
            yield from ((name, path) for path in (f"/api/teams/{team}", f"/api/puzzles?teamId={team}"))
        for tournament in cast["tournaments"].values():
            yield from ((name, f"/api/tournaments/{tournament}{view}") for view in ("", "/leaderboard"))
    yield "banned", "/api/me"
    team = cast["teams"]["home"]
    for puzzle in cast["puzzles"].values():
        yield "mate", f"/api/puzzles/{puzzle}?teamId={team}"
        for route in ("validate", "assign-parts", "submit-part"):
            yield "mate", f"/api/team/puzzles/{route}?teamId={team}&puzzleId={puzzle}"


def read(stack, cast, wanted):
    """The replies, by `ASKER PATH`."""
    askers = {name: Caller(stack, User(user)) for name, user in cast["players"].items()}
    askers |= {"guest": guest(stack), "admin": admin(stack)}
    return {f"{name} {path}": lasting(askers[name].send("GET", path)) for name, path in wanted}


def read_all(stack, cast):
    return read(stack, cast, requests(stack, cast))


def read_again(stack, cast, replies):
    return read(stack, cast, (key.split(" ") for key in replies))


def lasting(reply):
    """Without today's date, and without the bytes of a cursor, which are opaque."""
    media_type = reply.headers["content-type"].partition(";")[0]
    if media_type == "application/json":
        body = {key: bool(value) if key in CURSORS else value for key, value in reply.json().items()}
        body.pop("today", None)
    else:
        body = digest(reply.text.encode())
    return {"status": reply.status, "type": media_type, "body": body}


def differences(old, new, where=""):
    """A sentence for each value that is gone or changed. New fields give none."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            inner = f"{where}.{key}" if where else key
            yield from differences(value, new[key], inner) if key in new else [f"{inner}: is gone"]
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{where}: had {len(old)} items, and has {len(new)}"
            return
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{where}[{index}]")
    elif (type(old), old) != (type(new), new):
        yield f"{where}: was {old!r}, and is {new!r}"
