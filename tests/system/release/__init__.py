"""What the release promised, and how to tell that a promise is broken. See tests/release/README.md."""

import json

import pytest

from support.settings import ROOT

pytest.register_assert_rewrite("release.batches", "release.story")

FOLDER = ROOT / "tests/release"


def recorded(name):
    return json.loads((FOLDER / name).read_text())
