import threading
from contextlib import contextmanager

import pytest

from tests.publish.conftest import axe, browser  # noqa: F401
from workbench.folder import Folder
from workbench.studio.server import Studio


@contextmanager
def _running(folder, port=0):
    studio = Studio(Folder.at(folder), port)
    thread = threading.Thread(target=studio.run)
    thread.start()
    try:
        yield studio.address
    finally:
        studio.stop()
        thread.join()


@pytest.fixture(scope="session")
def running():
    """`with running(folder) as address`: a studio of the test's own, on loopback."""
    return _running


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("studio")


@pytest.fixture(scope="session")
def address(home):
    with _running(home) as address:
        yield address
