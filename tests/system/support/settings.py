"""Where the things under test are, and the environment in which they run."""

import json
import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]
CONTRACT = ROOT / "shared/contracts/openapi.json"
CRATES = {manifest.parent.name for manifest in ROOT.glob("functions/*/Cargo.toml")}
SNAPSHOT = ROOT / "seeds/event.json"
WEB = ROOT / "functions/site/web"
# The pages' routes, which the contract leaves out.
SITE_PATHS = ["/", "/console", "/console/{proxy+}", "/play", "/play/{proxy+}", "/shared/{proxy+}"]

VARIABLES = {
    "KARE": "the kare binary",
    "KARE_FUNCTIONS": "a folder that holds NAME/bootstrap for each function",
    "KARE_LAMBDA_EMULATOR": "AWS's aws-lambda-rie",
    "KARE_POSTGRES_18_BIN": "the bin folder of Postgres 18",
    "KARE_ARCHIVE": "a .tar.gz release archive",
    "KARE_INSTALLED": "a kare that `cargo install` made from a clone that is gone",
}

# No AWS client may look beyond this machine.
OFFLINE_AWS = {
    "AWS_EC2_METADATA_DISABLED": "true",
    "AWS_ENDPOINT_URL": "http://127.0.0.1:9",
    "AWS_ACCESS_KEY_ID": "test",
    "AWS_SECRET_ACCESS_KEY": "test",
    "AWS_REGION": "eu-central-1",
    "AWS_DEFAULT_REGION": "eu-central-1",
    "SAM_CLI_TELEMETRY": "0",
}
REGION = OFFLINE_AWS["AWS_REGION"]
ACCOUNT = "123456789012"


def missing(sentence):
    pytest.fail(f"{sentence} `tests/run --full` sets up all that these tests need.", pytrace=False)


def given(variable):
    """The path that an environment variable names."""
    value = os.environ.get(variable)
    if not value:
        missing(f"Set {variable} to {VARIABLES[variable]}.")
    if not Path(value).exists():
        missing(f"{variable} must be {VARIABLES[variable]}, and {value} does not exist.")
    return Path(value).resolve()


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin")
    return found or missing(f"Install {name}.")


def environment(**variables):
    """Built up from nothing, so that no database, proxy or credential of the developer's gets in."""
    kept = {name: os.environ[name] for name in ("PATH", "KARE_POSTGRES_BIN") if name in os.environ}
    return kept | OFFLINE_AWS | {name: str(value) for name, value in variables.items()}


def operations():
    """The method, path and description of each operation in the contract."""
    paths = json.loads(CONTRACT.read_text())["paths"]
    return [(method.upper(), path, item) for path in paths for method, item in paths[path].items()]
