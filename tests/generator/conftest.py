import sys

import pytest

from tests.support import run

RUN = ("new", "--grade", "any", "--size", "4x3", "--seed", "11", "--json")
COMMAND = (sys.executable, "-m", "workbench", *RUN)


@pytest.fixture(scope="session")
def forty():
    return run(*RUN, "--count", 40, "--jobs", 1).stdout_bytes
