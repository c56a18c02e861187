"""The command line as its help describes it."""

import re

ARGUMENT = re.compile(
    r"^ {2}(?:(?P<short>-\w), | {4})(?P<long>--[\w-]+)(?P<value>\[?[ =]\[?<\S+)?"
    r"|^ {2}(?P<positional>[<\[]\w+[>\]])",
    re.MULTILINE,
)

# Help does not show ranges, repeats, or the values that only its prose names.
ACCEPTED = [
    *(
        f"{command} --difficulty {difficulty}"
        for command in ("tick", "generate")
        for difficulty in ("easy", "medium", "hard", "expert")
    ),
    *(f"dev --tick {period}" for period in ("off", "1", "1s", "60s", "5m", "24h")),
    "dev --port 0 --workers 0",
    "dev --port 65535 --workers 255",
    "tick --count 4294967295",
    "generate --size 8 --seed çiğ",
    "generate --size 15",
    "fill - --steps 0",
    "repair 00000000-0000-4000-8000-000000000001 --replace BİR --replace İKİ",
    "token --user 00000000-0000-0000-0000-000000000000",
    "simulate event.json --runs 1 --threads 1 --target-error 0.001",
    "simulate event.json --runs 10000000 --threads 1024 --replay 0",
]


def describe(kare, *words):
    """Each command's arguments, by a name such as `kare words import`."""
    text = kare(*words, "--help")
    found = {" ".join(["kare", *words]): arguments(text)}
    listing = re.search(r"^Commands:\n((?: .*\n)+)", text, re.MULTILINE)
    for name in re.findall(r"^ {2}(\S+)", listing[1], re.MULTILINE) if listing else []:
        if name != "help":
            found |= describe(kare, *words, name)
    return found


def arguments(text):
    """By long flag, or by position."""
    usage = re.search(r"^Usage: (.*)", text, re.MULTILINE)[1].split()
    heads, found, position = list(ARGUMENT.finditer(text)), {}, 0
    for head, end in zip(heads, [*(head.start() for head in heads[1:]), len(text)], strict=True):
        prose = text[head.end() : end]
        notes = {
            name: " ".join(note.split())
            for name, note in re.findall(r"\[(default|env|possible values): ([^\]]*)\]", prose)
        }
        values = re.findall(r"^ +- ([\w-]+)", prose, re.MULTILINE)
        position += bool(head["positional"])
        facts = {
            "short": head["short"],
            "takes_value": bool(head["value"] or head["positional"]),
            "required": head["long"] in usage or (head["positional"] or "").startswith("<"),
            "defaults": re.findall(r"\[default: ([^\]]*)\]", " ".join(prose.split())),
            "env": notes.get("env", "").partition("=")[0],
            "values": values or re.findall(r"[\w-]+", notes.get("possible values", "")),
        }
        found[head["long"] or f"argument {position}"] = {name: fact for name, fact in facts.items() if fact}
    return found


def breaks(old, new):
    """A sentence for each removal or change. Additions give none."""
    found = []
    for command, before in old.items():
        if (after := new.get(command)) is None:
            found.append(f"{command}: is gone")
            continue
        for name, facts in after.items():
            if facts.get("required") and not before.get(name, {}).get("required"):
                found.append(f"{command} {name}: is now required")
        for name, facts in before.items():
            faults = changes(facts, after[name]) if name in after else ["is gone"]
            found += [f"{command} {name}: {fault}" for fault in faults]
    return found


def changes(old, new):
    if old.get("takes_value") != new.get("takes_value"):
        yield f"{'no longer' if old.get('takes_value') else 'now'} takes a value"
    for fact in ("short", "env", "defaults"):
        if fact in old and old[fact] != new.get(fact):
            yield f"{fact} was {old[fact]}, and is {new.get(fact)}"
    yield from (
        f"lost the value {each}" for each in old.get("values", []) if each not in new.get("values", [])
    )


def unread_variables(names, binary):
    """Those whose names the binary does not hold. Help shows only the ones that stand for a flag."""
    content = binary.read_bytes()
    return [name for name in names if name.encode() not in content]
