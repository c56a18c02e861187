"""`kare dev` signs anybody in by name and makes its own tokens. No Lambda function may hold that code."""

import tomllib

import pytest

from support.settings import CRATES, ROOT, given

ADDRESS = b"/local-sign-in/"
FORBIDDEN = {"kare", "jsonwebtoken"}


def read(file):
    return tomllib.loads(file.read_text())


def dependencies():
    """By crate. The lock file lists what our own crates' tests use too, so their manifests speak for them."""
    found = {}
    for package in read(ROOT / "Cargo.lock")["package"]:
        names = {entry.split()[0] for entry in package.get("dependencies", [])}
        found.setdefault(package["name"], set()).update(names)
    for pattern in read(ROOT / "Cargo.toml")["workspace"]["members"]:
        for manifest in map(read, ROOT.glob(f"{pattern}/Cargo.toml")):
            tables = [manifest, *manifest.get("target", {}).values()]
            for_tests = {name for table in tables for name in table.get("dev-dependencies", {})}
            linked = {name for table in tables for name in table.get("dependencies", {})}
            found[manifest["package"]["name"]] -= for_tests - linked
    return found


def built_from(crate, graph):
    reached, waiting = set(), {crate}
    while waiting:
        reached |= waiting
        waiting = {name for each in waiting for name in graph[each]} - reached
    return reached


def test_no_function_depends_on_the_command_line_or_on_a_token_signer():
    graph = dependencies()

    assert built_from("kare", graph) >= FORBIDDEN
    for name in CRATES:
        assert built_from(f"kare-{name}", graph) & FORBIDDEN == set(), name


@pytest.mark.full
def test_no_lambda_build_contains_it():
    builds = {name: given("KARE_FUNCTIONS") / name / "bootstrap" for name in CRATES} | {"kare": given("KARE")}

    assert [name for name, build in builds.items() if ADDRESS in build.read_bytes()] == ["kare"]
