import pytest

from tests.ironquill.playing import BLACKBRIDGE
from workbench.ironquill.audit import audit


@pytest.fixture(scope="session")
def blackbridge_audit():
    return audit(BLACKBRIDGE)
