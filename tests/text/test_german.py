"""The shipped translations."""

import pytest
from click.testing import CliRunner
from messages.extraction import extract

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.commentary_files import commentary_script
from shockball_desktop.app.matches.broadcast import replay
from shockball_desktop.cli.main import program
from shockball_desktop.text import translate
from shockball_desktop.text.catalogues import SHIPPED, first_language
from shockball_desktop.text.po_file import read_lines


@pytest.mark.parametrize("file", sorted(SHIPPED.glob("*.po")), ids=lambda file: file.name)
def test_each_has_every_line_with_the_right_placeholders(file):
    """If this fails, run `python3 run.py messages`, and translate the new lines."""
    lines = read_lines(file)
    wanted = {tuple(one.id) if one.pluralizable else (one.context or "", one.id) for one in extract() if one.id}
    assert (lines.mistakes, sorted(wanted - {*lines.texts, *lines.plurals})[:20], lines.total) == ([], [], len(wanted))


def test_the_german_commentary_follows_the_english_line_for_line():
    def outline(code):
        script, problems = commentary_script(language=code)
        return problems, [
            (one.words, str(one.condition), one.priority, one.play) for lines in script.values() for one in lines
        ]

    assert outline("de") == outline("en")
    assert outline("de")[0] == []


def test_an_old_careers_news_and_commentary_change_language(veteran):
    def told():
        match = veteran.export("matches")[0]["id"]
        return [row["body"] for row in veteran.export("news")], [
            text for lines in replay(veteran, match).lines for _, text in lines
        ]

    english = told()
    translate.use(first_language(["de_AT"]))
    for before, after in zip(english, told(), strict=True):
        assert len(set(before) & set(after)) <= len(before) // 100


def test_a_new_language_needs_no_code_and_falls_back_to_english(veteran):
    runner, file = CliRunner(), folders.translations_folder() / "fr.po"
    assert runner.invoke(program, ["translation", "start", "fr"]).exit_code == 0
    text = file.read_text("utf-8")
    file.write_text(text.replace('msgid "Quit"\nmsgstr ""', 'msgid "Quit"\nmsgstr "Quitter"'), "utf-8")
    assert "There is already a file" in runner.invoke(program, ["translation", "start", "fr"]).output
    folders.write_text(
        folders.commentary_folder() / "commentary.fr.xml",
        '<commentary><event name="full_time"><line>Fini !</line></event></commentary>',
    )
    translate.use(first_language(["fr"]))
    said = [text for lines in replay(veteran, veteran.export("matches")[0]["id"]).lines for _, text in lines]
    assert (translate.tr("Quit"), translate.tr("Settings"), said[-1]) == ("Quitter", "Settings", "Fini !")
    assert not any(text.startswith("No line of commentary") for text in said)
