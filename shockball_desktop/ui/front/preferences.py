"""Settings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication

from shockball_desktop.app.files import folders, strategy_files
from shockball_desktop.app.files.commentary_files import commentary_script
from shockball_desktop.app.files.settings import SCALES, Settings
from shockball_desktop.text.catalogues import forced_language, language_names
from shockball_desktop.text.formats import number
from shockball_desktop.text.translate import Phrase, current, tr, tr_in
from shockball_desktop.ui.front.backdrop import Backdrop
from shockball_desktop.ui.language import start_language
from shockball_desktop.ui.scale import fits
from shockball_desktop.ui.widgets.dialogs import open_folder
from shockball_desktop.ui.widgets.kit import (
    Card,
    Picker,
    Segments,
    button,
    checkbox,
    column,
    disable_for,
    label,
    note,
    panel,
    row,
)

SWITCHES = {
    "sound": Phrase("Sound"),
    "announcer": Phrase("Spoken announcer"),
    "pause_on_goal": Phrase("Pause after a goal"),
    "pause_on_injury": Phrase("Pause after an injury"),
    "half_time_talk": Phrase("Stop at half-time for a decision"),
    "take_results": Phrase("Take every result at once"),
    "reduced_motion": Phrase("Reduced motion"),
    "matrix_line": Phrase("Matrix line when calling plays"),
}
"""The settings of a match, which its own menu offers too."""


class SettingsPage(Backdrop):
    def __init__(self, settings: Settings, restyle: Callable[[], object], back: Callable[[], object]) -> None:
        super().__init__()

        def change_look(name: str, value: object) -> None:
            settings.set(name, value)
            restyle()

        self.theme = Segments(
            [("dark", tr("Dark")), ("light", tr_in("a theme", "Light"))],
            partial(change_look, "theme"),
            "light" if settings.theme == "light" else "dark",
        )

        def change_language(code: str) -> None:
            if app := QCoreApplication.instance():
                start_language(app, code)
            change_look("language", code)

        languages = [("", tr("As the system")), *language_names().items()]
        self.language = disable_for(
            Picker(tr("Language"), languages, change_language, settings.language),
            tr("The environment variable SHOCKBALL_LANGUAGE sets it.") if forced_language() else "",
        )
        # Translators: say here who made the translation. English shows nothing.
        credit = current().template("", Phrase("The translators' credit.").text)
        sizes = [(scale, number(scale / 100, ".0%")) for scale in SCALES]
        self.scale = Segments(
            sizes, partial(settings.set, "scale"), settings.scale if settings.scale in SCALES else None
        )
        for scale, made in self.scale.buttons.items():
            disable_for(made, "" if fits(scale) else tr("The window would not fit on this screen."))
        hints = disable_for(
            button(tr("Show the hints again"), lambda: change_look("dismissed_hints", [])),
            "" if settings.dismissed_hints else tr("You have dismissed none."),
        )
        self.switches = {
            name: checkbox(text(), getattr(settings, name), partial(settings.set, name))
            for name, text in SWITCHES.items()
        }
        places = (
            (tr("Saves"), folders.saves_folder()),
            (tr("Strategies"), folders.strategies_folder()),
            (tr("Commentary"), folders.commentary_folder()),
            (tr("Mods"), folders.mods_folder()),
            (tr("Translations"), folders.translations_folder()),
        )
        openers = [button(name, partial(open_folder, self, folder), icon="folder-open") for name, folder in places]
        problems = [*strategy_files.strategy_library().errors, *commentary_script()[1]]
        skipped = [note(tr("Skipped {problem}", problem=problem), "error") for problem in problems[:5]]
        look = Card(
            tr("Look"),
            row(label(tr("Language")), None, self.language),
            *([note(credit)] if credit else []),
            row(self.theme, None, hints),
            checkbox(
                tr("Show every screen from a career's first day"),
                settings.every_screen,
                partial(change_look, "every_screen"),
            ),
            row(label(tr("Size, from the next start")), None, self.scale),
        )
        files = Card(tr("Your files"), note(str(folders.home())), row(*openers[:3], None), row(*openers[3:], None))
        beside = column(None, *([Card("", *skipped, width=480)] if skipped else []))
        matches = Card(tr("Matches"), *self.switches.values())
        heading = row(label(tr("Settings"), "title"), None, button(tr("Back"), back, icon="arrow-left"))
        cards = column(heading, look, matches, files, gap=12)
        self.setLayout(column(None, row(panel(cards, width=520), beside, None, gap=12), None))
        self.layout().setContentsMargins(96, 16, 16, 16)  # type: ignore[union-attr]
