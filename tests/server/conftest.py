import os
import secrets
import shutil
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.server.client import Api
from tests.server.running import running_server

POSTGRES = os.environ.get("KEMPS_TEST_POSTGRES")


def pytest_collection_modifyitems(config, items):
    if not POSTGRES:
        left_out = [item for item in items if item.get_closest_marker("postgres")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """A data folder that has been served once, so that its copies start quickly."""
    folder = tmp_path_factory.mktemp("prepared")
    with running_server(folder) as server:
        return folder, server.kemps("token", "olive").strip()


@pytest.fixture
def data_dir(prepared, tmp_path):
    return shutil.copytree(prepared[0], tmp_path / "data")


@pytest.fixture
def token(prepared):
    return prepared[1]


@pytest.fixture
def server(data_dir):
    with running_server(data_dir) as server:
        yield server


@pytest.fixture
def api(server, token):
    return Api(server.url, token)


@pytest.fixture(scope="module")
def new_database():
    """Makes empty PostgreSQL databases, each given as the environment that selects it."""
    names = []

    def make():
        names.append(f"kemps_{secrets.token_hex(6)}")
        admin.execute(f"CREATE DATABASE {names[-1]}")
        return {"DATABASE_URL": urlsplit(POSTGRES)._replace(path=f"/{names[-1]}").geturl()}

    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        yield make
        for name in names:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
