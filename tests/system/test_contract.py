"""Schemathesis calls `kare dev` with valid and invalid input, and holds each reply against openapi.json."""

import json
import sys

import pytest

from support.client import admin, player
from support.fuzz_data import real_data
from support.processes import PATIENCE, attempt
from support.settings import CONTRACT, ROOT, environment, operations

pytestmark = pytest.mark.full

SEED = "1"
EXAMPLES = "20"
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
]


def fuzz(dev, caller, folder, *filters):
    done = attempt(
        *(sys.executable, "-m", "schemathesis.cli", "run", CONTRACT, "--url", dev.url, *filters),
        *("--header", f"Authorization: Bearer {dev.token(caller.user)}", "--checks", ",".join(CHECKS)),
        *("--phases", "coverage,fuzzing", "--seed", SEED, "--max-examples", EXAMPLES),
        *("--generation-database", "none", "--generation-with-security-parameters", "false"),
        *("--suppress-health-check", "all", "--request-timeout", str(PATIENCE), "--no-shrink", "--no-color"),
        env=environment(SEED=SEED, SCHEMATHESIS_HOOKS=ROOT / "tests/system/support/fuzz_hooks.py"),
        cwd=folder,
        timeout=5 * PATIENCE,
    )
    if done.returncode != 0:
        pytest.fail(done.stdout + done.stderr, pytrace=False)


@pytest.mark.parametrize("role", [admin, player])
def test_no_input_gives_a_server_error_or_a_reply_outside_the_contract(dev, tmp_path, role):
    caller = role(dev)
    (tmp_path / "real.json").write_text(json.dumps(real_data(dev, caller)))
    own = {
        f"{method} {path}"
        for method, path, _ in operations()
        if path.startswith("/admin/") == (role is admin)
    }

    # Deleting comes last and the account last of all, so that the rest finds what the ids name.
    deletes, account = {name for name in own if name.startswith("DELETE")}, own & {"DELETE /api/me"}
    for names in filter(None, [own - deletes, deletes - account, account]):
        fuzz(dev, caller, tmp_path, *(f"--include-name={name}" for name in sorted(names)))

    # A run that was refused at the door would prove little.
    answered = [line.rpartition(" ") for line in (tmp_path / "answered.txt").read_text().splitlines()]
    assert {name for name, _, _ in answered} == own
    never_accepted = own - {name for name, _, status in answered if status.startswith("2")}
    assert never_accepted == set()
