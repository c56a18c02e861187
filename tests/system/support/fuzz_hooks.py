"""Schemathesis hooks. Made-up input seldom gets past a 404 or the first rule, so real data is mixed in."""

import json
import os
import random
import re
from pathlib import Path

import schemathesis

# The files are in the folder that schemathesis runs in.
REAL = json.loads(Path("real.json").read_text())
ANSWERED = Path("answered.txt")
UNSENT = dict(REAL["calls"])

CHANCE = random.Random(os.environ["SEED"])
REAL_VALUE_SHARE = 0.8
REAL_BODY_SHARE = 0.5
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


def with_real_values(value, name=""):
    if isinstance(value, dict):
        return {key: with_real_values(item, key) for key, item in value.items()}
    if isinstance(value, list):
        return [with_real_values(item, name) for item in value]
    # A malformed id is a test of its own.
    fits = isinstance(value, str) and (not name.lower().endswith("id") or UUID.fullmatch(value))
    if fits and name in REAL["values"] and CHANCE.random() < REAL_VALUE_SHARE:
        return CHANCE.choice(REAL["values"][name])
    return value


def within_real_body(generated, real):
    """One generated field, or none, in a body that is otherwise accepted."""
    # Millions of runs are valid, and would keep the machine busy for minutes.
    fields = [{name: value} for name, value in generated.items() if name != "runs"]
    return real | CHANCE.choice([{}, *fields])


@schemathesis.hook
def before_call(context, case, kwargs):
    resource = case.operation.path.partition("/{")[0]
    case.path_parameters = {
        name: with_real_values(value, f"{resource}/id" if name == "id" else name)
        for name, value in case.path_parameters.items()
    }
    case.query, case.body = with_real_values(case.query), with_real_values(case.body)
    real = REAL["calls"].get(case.operation.label)
    if not real or ("body" in real and not isinstance(case.body, dict)):
        return
    # Each real call goes once as it is, so that being accepted takes no luck.
    if case.method == case.operation.method.upper() and UNSENT.pop(case.operation.label, None):
        case.path_parameters |= real.get("path", {})
        case.query, case.body = real.get("query", {}), real.get("body", case.body)
    elif CHANCE.random() < REAL_BODY_SHARE:
        case.path_parameters |= real.get("path", {})
        if "body" in real:
            case.body = within_real_body(case.body, real["body"])


@schemathesis.hook
def after_call(context, case, response):
    if case.method == case.operation.method.upper():
        with ANSWERED.open("a") as answered:
            print(case.operation.label, response.status_code, file=answered)
