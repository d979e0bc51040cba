import pytest

from shockball_desktop.text import translate
from tests.text.pseudo import pseudo_language


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    translate.use(None)


@pytest.fixture
def pseudo():
    translate.use(pseudo_language())
