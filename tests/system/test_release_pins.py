"""The release's routes, commands, error codes and simulator reports: all may grow, and none may change."""

import json

import pytest

from release import api, codes, commands, recorded, reports
from support.processes import attempt
from support.settings import ROOT, given


def test_a_client_of_the_released_routes_can_rely_on_all_that_it_could(kare):
    assert api.breaks(recorded("openapi.json"), json.loads(kare("openapi"))) == []


def test_every_released_command_keeps_its_arguments(kare):
    assert commands.breaks(recorded("commands.json"), commands.describe(kare)) == []


def test_released_values_are_still_accepted(kare):
    def is_accepted(line):
        # Values are parsed before the help is shown, and then nothing runs.
        return attempt(kare.binary, *line.split(), "--help", **kare.options).returncode == 0

    assert not is_accepted("tick --difficulty none")
    assert [line for line in commands.ACCEPTED if not is_accepted(line)] == []


def test_released_environment_variables_are_still_named():
    absent = "KARE_NO_SUCH_VARIABLE"
    assert commands.unread_variables([*recorded("variables.json"), absent], given("KARE")) == [absent]


def test_every_released_error_code_keeps_its_statuses():
    table = (ROOT / "docs/errors.md").read_text()
    assert codes.breaks(recorded("error-codes.json"), codes.documented(table)) == []


@pytest.mark.parametrize("order", reports.ORDERS)
def test_a_seed_gives_the_released_bytes(order):
    assert reports.digest(reports.output(given("KARE"), order)) == recorded("reports.json")[order]
