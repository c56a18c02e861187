"""What Cargo Lambda asks of Cargo, under `infra/zips` and as `sam build` calls it. Nothing is compiled."""

import os
import tomllib

import pytest

from support.processes import attempt, run
from support.settings import CRATES, ROOT, environment, program

TEMPLATE_TARGET = "x86_64-unknown-linux-gnu"
ARM_TARGET = "aarch64-unknown-linux-gnu"
ZIPS = ROOT / "infra/zips"

# It fails, so that Cargo Lambda goes no further.
RECORDING_CARGO = """#!/bin/sh
[ "$1" = build ] || exec "$REAL_CARGO" "$@"
printf '%s\\n' "$@" "" >>"$RECORD"
exit 1
"""


@pytest.fixture
def cargo_builds(tmp_path):
    """Runs a command, and gives the arguments of each `cargo build` that it leads to."""
    cargo, record = tmp_path / "cargo", tmp_path / "record"
    cargo.write_text(RECORDING_CARGO)
    cargo.chmod(0o755)
    # Cargo names itself to its subcommands, so the one on the path must hand over by itself.
    (tmp_path / "bin").mkdir()
    front = tmp_path / "bin/cargo"
    front.write_text('#!/bin/sh\n[ "$1" = lambda ] || exec "$CARGO" "$@"\ncargo-lambda "$@" || true\n')
    front.chmod(0o755)
    toolchain = {name: value for name, value in os.environ.items() if name.startswith("RUSTUP_")}
    variables = environment(
        **toolchain,
        PATH=os.pathsep.join([str(front.parent), *os.get_exec_path()]),
        HOME=os.path.expanduser("~"),
        XDG_CACHE_HOME=tmp_path / "cache",
        CARGO=cargo,
        CARGO_TARGET_DIR=tmp_path / "target",
        REAL_CARGO=program("cargo"),
        RECORD=record,
    )

    def recorded(*command, cwd=ROOT):
        # Without the last option, it would have rustup download the target.
        done = attempt(*command, "--skip-target-check", env=variables, cwd=cwd)
        assert record.exists(), done.stdout + done.stderr
        return [build.splitlines() for build in record.read_text().strip().split("\n\n")]

    return recorded


def values(arguments, option):
    return [arguments[index + 1] for index, name in enumerate(arguments) if name == option]


def assert_optimises_and_unwinds(arguments):
    assert tomllib.loads((ROOT / "Cargo.toml").read_text())["profile"]["release"]["panic"] == "unwind"
    settings = values(arguments, "--config")
    assert "profile.release.opt-level=3" in settings
    assert [setting for setting in settings if ".lto" in setting] == ['profile.release.lto="fat"']
    assert [setting for setting in settings if "panic" in setting] == []


def test_the_zips_are_of_every_function_for_the_templates_processor_and_unwind(cargo_builds):
    builds = cargo_builds(ZIPS)

    others, with_simulator = (set(values(arguments, "--package")) for arguments in builds)
    assert with_simulator == {"kare-events", "kare-simulate-batch"}
    assert others == {f"kare-{name}" for name in CRATES} - with_simulator
    for arguments in builds:
        assert values(arguments, "--target") == [TEMPLATE_TARGET]
        assert_optimises_and_unwinds(arguments)


def test_one_function_can_be_built_alone(cargo_builds):
    [arguments] = cargo_builds(ZIPS, "--bin", "simulate-batch")

    assert values(arguments, "--bin") == ["simulate-batch"]
    assert "kare-simulate-batch" in values(arguments, "--package")


def test_sam_builds_the_same_from_a_functions_folder(cargo_builds):
    command = ["cargo", "lambda", "build", "--release", "--bin", "simulate-batch"]

    [arguments] = cargo_builds(*command, cwd=ROOT / "functions/simulate-batch")

    assert values(arguments, "--target") == [TEMPLATE_TARGET]
    assert_optimises_and_unwinds(arguments)


def test_the_workspaces_target_wins_over_the_hosts(cargo_builds, tmp_path):
    """On an x86-64 host, the tests above would pass even if Cargo Lambda did not read the setting."""
    manifest = (ROOT / "Cargo.toml").read_text()
    table = manifest[manifest.index("[workspace.metadata.lambda.build]") :].partition("\n\n")[0]
    member = tmp_path / "workspace/member"
    (member / "src").mkdir(parents=True)
    (member / "src/main.rs").write_text("fn main() {}\n")
    (member / "Cargo.toml").write_text('[package]\nname = "member"\nedition = "2024"\n')
    other = table.replace(TEMPLATE_TARGET, ARM_TARGET)
    (member.parent / "Cargo.toml").write_text(f'[workspace]\nmembers = ["member"]\n{other}\n')

    [arguments] = cargo_builds("cargo", "lambda", "build", "--bin", "member", cwd=member)

    assert values(arguments, "--target") == [ARM_TARGET]


@pytest.mark.parametrize(
    ("options", "target"),
    [(["--arm64"], ARM_TARGET), (["--x86-64"], TEMPLATE_TARGET), (["--target", ARM_TARGET], ARM_TARGET)],
)
def test_the_zips_can_be_built_for_another_processor(cargo_builds, options, target):
    assert [values(arguments, "--target") for arguments in cargo_builds(ZIPS, *options)] == [[target]] * 2


def test_git_ignores_all_that_sam_builds():
    built = [".aws-sam/build.toml", "target/lambda", *(f"functions/{name}/target/lambda" for name in CRATES)]
    git = [program("git"), "-c", f"safe.directory={ROOT}"]

    assert run(*git, "check-ignore", *built, cwd=ROOT).splitlines() == built
