"""The title screen."""

from collections.abc import Callable

from shockball_desktop import __version__
from shockball_desktop.app.files.settings import Settings
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.front.backdrop import Backdrop
from shockball_desktop.ui.keys import key_name
from shockball_desktop.ui.widgets.kit import button, column, disable_for, label, panel, row

_CHOICES = (
    ("continue", Phrase("Continue"), "play"),
    ("quick", Phrase("Quick Start"), "lightning-bolt"),
    ("new", Phrase("New Career"), "plus"),
    ("load", Phrase("Load", "a career"), "folder-open"),
    ("sample", Phrase("Sample Career"), "book-open-page-variant"),
    ("exhibition", Phrase("Exhibition"), "whistle"),
    ("lab", Phrase("Strategy Lab"), "flask"),
    ("editor", Phrase("Editor"), "pencil"),
    ("settings", Phrase("Settings"), "cog"),
    ("quit", Phrase("Quit"), "power"),
)


class TitlePage(Backdrop):
    def __init__(self, settings: Settings, choose: Callable[[str], object]) -> None:
        super().__init__()
        # If the last career has gone, Continue says so and offers its backup.
        resumable = bool(settings.last_save)
        first = "continue" if resumable else "quick"
        self.buttons = {
            name: button(f"  {text()}", lambda name=name: choose(name), "start" if name == first else "menu", icon)  # type: ignore[misc]
            for name, text, icon in _CHOICES
        }
        disable_for(self.buttons["continue"], "" if resumable else tr("There is no career to go on with yet."))
        self.setFocusProxy(self.buttons[first])
        menu = row(panel(column(*self.buttons.values(), gap=6), width=288), None)
        heading = column(
            label(tr("Galactic four-a-side"), "heading"),
            label("SHOCKBALL", "logo"),
            label(tr("Build a club. Write its playbook. Watch it play."), "muted"),
            gap=0,
        )
        layout = column(
            None,
            heading,
            menu,
            None,
            label(tr("Version {version} · {key} opens the manual", version=__version__, key=key_name("F1")), "muted"),
            gap=16,
        )
        layout.setContentsMargins(96, 16, 32, 16)
        self.setLayout(layout)
