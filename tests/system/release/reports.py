"""The simulator's output for fixed seeds."""

import hashlib
import subprocess

from support.processes import PATIENCE
from support.settings import environment

from . import FOLDER

EVENTS = FOLDER / "events"
TABLES = ["text", "json", "csv"]
FORMATS = [*TABLES, "html"]

ORDERS = [
    *(
        f"{event}.json {options}"
        for event in ("teams", "solo")
        for options in [
            *(f"--runs 500 --format {name}" for name in FORMATS),
            *(f"--replay 7 --seed çiğdem --format {name}" for name in TABLES),
            "--runs 1 --seed 2 --format json",
            "--runs 2000 --seed çiğdem --threads 3 --format json",
            "--target-error 0.3 --format json",
            "--check",
        ]
    ),
    "teams.json",
    *(f"solo.json --compare solo-harder.json --runs 500 --format {name}" for name in FORMATS),
    "solo.json --compare solo-harder.json --target-error 0.3 --format json",
]


def output(binary, order):
    """As bytes, since reading text would hide a change of line ends."""
    command = [binary, "simulate", *order.split()]
    done = subprocess.run(command, env=environment(), cwd=EVENTS, capture_output=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def digest(content):
    return f"{len(content)} bytes, sha256 {hashlib.sha256(content).hexdigest()}"
