import pytest

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.ui.window import Window
from tests.ui.user import User


@pytest.fixture
def user(qtbot):
    """Someone at the title screen, who has asked for every screen from the first day."""
    Settings(every_screen=True).save()
    window = Window()
    window.resize(1280, 720)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    yield User(qtbot, window)
    window.close()
    window.deleteLater()


@pytest.fixture
def owner(user, career):
    """Someone on the first morning of a career."""
    user.window.begin(career)
    return user
