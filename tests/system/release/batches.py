"""Simulation batches that one `kare` begins and another ends."""

import json

from support.client import admin, new_id
from support.processes import wait_for

from . import reports

EVENT = "teams.json"
SEED = "release"
RUNS = 100_000


def start(stack, runs=RUNS):
    snapshot = json.loads((reports.EVENTS / EVENT).read_text())
    order = {"id": new_id(), "snapshot": snapshot, "runs": runs, "seed": SEED}
    return admin(stack).post("/admin/simulations", order, 202)["id"]


def wait_until(stack, batch_id, condition):
    watcher, path = admin(stack), f"/admin/simulations/{batch_id}"
    return wait_for("the batch to go on", lambda: condition(batch := watcher.get(path)) and batch)


def begin(stack):
    """Gives its id once some of its runs are added up."""
    batch_id = start(stack)
    wait_until(stack, batch_id, lambda batch: batch["completedRuns"] > 0)
    return batch_id


def finish(stack, batch_id):
    """Gives its report."""
    batch = wait_until(stack, batch_id, lambda batch: batch["status"] not in ("queued", "running"))
    assert (batch["status"], batch["error"], batch["completedRuns"]) == ("succeeded", None, batch["runs"])
    return batch["report"]


def report_in_one_go(binary):
    return json.loads(reports.output(binary, f"{EVENT} --runs {RUNS} --seed {SEED} --format json"))
