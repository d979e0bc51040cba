import os
import shutil

import pytest
from hypothesis import HealthCheck, Phase, settings

from shockball_desktop.app import places
from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.career.founding import Options, found_world
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from tests.builders import SHIPPED
from tests.storage.mishaps import play, start

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded",
    phases=[Phase.generate],
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the real user's files."""
    monkeypatch.setenv("SHOCKBALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def world():
    """A small world in memory, on its first morning."""
    return found_world(Options(1, clubs=4), list(SHIPPED.values()))


@pytest.fixture
def career(tmp_path):
    with create_career(tmp_path / "career.db", seed=1, clubs=4) as opened:
        yield opened


@pytest.fixture(scope="session")
def veteran_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("veteran") / "veteran.db"
    with create_career(path, seed=2, clubs=6, strategies=SHIPPED_STRATEGIES) as opened:
        opened.advance(seasons=3)
        opened.advance(weeks=9)
    return path


@pytest.fixture
def veteran(veteran_file, tmp_path):
    """A career in the middle of its fourth season."""
    with open_career(shutil.copy(veteran_file, tmp_path)) as opened:
        yield opened


@pytest.fixture
def save(home):
    """A file in the saves folder, backed up in weeks 2 and 3."""
    path = places.unused_save_path("a")
    start(path)
    play(path, weeks=1)
    play(path, weeks=1)
    return path
