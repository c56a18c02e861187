"""Error codes and their statuses."""

import re


def documented(markdown):
    """The statuses of each code, from rows that start with a code and a status."""
    found = {}
    for code, status in re.findall(r"^\| *`(\w+)` *\| *(\d{3}) *\|", markdown, re.MULTILINE):
        found.setdefault(code, set()).add(int(status))
    return found


def breaks(old, new):
    """A released code keeps exactly its statuses, since a client may branch on the pair."""
    return [
        f"{code}: had the statuses {statuses}, and has {sorted(new.get(code, []))}"
        for code, statuses in old.items()
        if set(statuses) != new.get(code)
    ]
