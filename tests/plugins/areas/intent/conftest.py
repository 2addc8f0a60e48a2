import pytest

from catscore import Scorer


@pytest.fixture(scope="session")
def grade():
    return Scorer("intent").score
