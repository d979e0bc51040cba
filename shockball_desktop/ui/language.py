"""Puts the window, and Qt's own menus, dialogs and sorting, in the reader's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from shockball_desktop.text import translate
from shockball_desktop.text.catalogues import preferred_language
from shockball_desktop.text.language import ENGLISH


def start_language(app: QCoreApplication, chosen: str = "") -> None:
    """A program that is started from a Mac's desktop is told the system's languages only through Qt."""
    translate.use(language := preferred_language(chosen, *QLocale.system().uiLanguages()))
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.deleteLater()
        QLocale.setDefault(QLocale(ENGLISH.code))
    if language is not ENGLISH:
        QLocale.setDefault(QLocale(language.code))
        own_words = QTranslator(app)
        if own_words.load(QLocale(), "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            app.installTranslator(own_words)
