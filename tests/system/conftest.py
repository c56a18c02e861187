"""The servers that the tests share. Their logs stay in pytest's temporary folders."""

import os
from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("support")

from support import installations  # noqa: E402
from support.deployment import Deployment  # noqa: E402
from support.dev import Kare  # noqa: E402
from support.postgres import OWNER, make_repeatable, running_postgres  # noqa: E402
from support.queue import running_sqs  # noqa: E402
from support.settings import OFFLINE_AWS, given, missing  # noqa: E402


def pytest_configure():
    # For boto3 and libpq in this process. Other programs get an environment of their own.
    for name in [name for name in os.environ if name.startswith(("AWS_", "PG"))]:
        del os.environ[name]
    os.environ.update(OFFLINE_AWS)


@pytest.fixture(scope="session")
def oldest_postgres():
    """Asked for before any `kare dev`, which would download one."""
    with installations.within_reach(installations.oldest_installed()) as bin_folder:
        yield bin_folder


@pytest.fixture(scope="session")
def postgres_18():
    bin_folder = given("KARE_POSTGRES_18_BIN")
    if not (bin_folder / "postgres").exists() or installations.version(bin_folder) != 18:
        missing(f"KARE_POSTGRES_18_BIN is {bin_folder}, which does not hold Postgres 18.")
    with installations.within_reach(bin_folder) as reachable:
        yield reachable


@pytest.fixture(params=["oldest_postgres", "postgres_18"])
def each_postgres(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def sqs(tmp_path_factory):
    with running_sqs(tmp_path_factory.mktemp("moto") / "moto.log") as client:
        yield client


@pytest.fixture
def cleanup():
    """Ends what a test started, the last first."""
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_postgres(cleanup, tmp_path_factory):
    return lambda bin_folder: cleanup.enter_context(
        running_postgres(bin_folder, tmp_path_factory.mktemp("postgres"))
    )


@pytest.fixture
def functions_on(cleanup, sqs, tmp_path_factory):
    """Sets up the functions for the database at an address, and migrates nothing."""
    return lambda address: cleanup.enter_context(
        Deployment(address, sqs, tmp_path_factory.mktemp("functions"))
    )


@pytest.fixture
def postgres(start_postgres, oldest_postgres):
    return start_postgres(oldest_postgres)


@pytest.fixture
def deployment(postgres, functions_on):
    deployment = functions_on(postgres.address)
    deployment.migrate()
    make_repeatable(postgres.address.url(OWNER))
    return deployment


@pytest.fixture
def kare(tmp_path):
    return Kare(given("KARE"), tmp_path)


@pytest.fixture
def dev(kare, oldest_postgres, tmp_path):
    with kare.dev(tmp_path / "dev.log", tick="off") as dev:
        make_repeatable(kare.database_url())
        yield dev
