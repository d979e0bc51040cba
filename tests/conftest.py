import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, Phase, settings

from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.backups import backup_store
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.text import translate
from tests.builders import SHIPPED
from tests.storage.mishaps import play, start
from tests.text.pseudo import pseudo_language

gc.set_threshold(50_000, 10, 50)
os.environ["SHOCKBALL_LANGUAGE"] = "en"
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


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no core is left with one of them at the end."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """What outlives a test is imported or cached, and stays. The collector need not look through it again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def no_full_collections(monkeypatch):
    """Each new career in a window would have the collector look through all that pytest has loaded."""
    monkeypatch.setattr(gc, "unfreeze", lambda: None)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the real user's files."""
    monkeypatch.setenv("SHOCKBALL_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    translate.use(None)


@pytest.fixture
def pseudo():
    translate.use(pseudo_language())


@pytest.fixture
def world():
    """A small world in memory, on its first morning."""
    return found_world(Options(1, clubs=4), list(SHIPPED.values()))


@pytest.fixture(scope="session")
def career_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("career") / "career.db"
    create_career(path, seed=1, clubs=4, strategies=SHIPPED_STRATEGIES).close()
    return path


@pytest.fixture
def career(career_file, tmp_path):
    """A small career, on its first morning."""
    with open_career(shutil.copy(career_file, tmp_path)) as opened:
        yield opened


@pytest.fixture(scope="session")
def rookie_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("rookie") / "rookie.db"
    create_career(
        path, seed=1, divisions=2, clubs=4, stars=2000, player="center", strategies=SHIPPED_STRATEGIES
    ).close()
    return path


@pytest.fixture
def rookie(rookie_file, tmp_path):
    """A small career as a player, on its first morning."""
    with open_career(shutil.copy(rookie_file, tmp_path)) as opened:
        yield opened


@pytest.fixture
def signed(rookie):
    """The same on its second, at the club that promised him a place."""
    rookie.commands.answer_offer(rookie.queries.suitors.all()[0].contract.id, True)
    rookie.advance(days=1, assistants=False)
    return rookie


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


@pytest.fixture(scope="session")
def played_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHOCKBALL_HOME", str(tmp_path_factory.mktemp("played")))
        start(path := folders.unused_save_path("a"))
        play(path, weeks=1)
        play(path, weeks=1)
        return folders.home()


@pytest.fixture
def save(played_home, home):
    """A file in the saves folder, backed up in weeks 2 and 3."""
    shutil.copytree(played_home, home, dirs_exist_ok=True)
    path, (series,) = folders.saves_folder() / "a-1.db", backup_store().all
    series.note.save = str(path.resolve())
    series.write_note()
    return path
