"""The command line, the news and the Lab's explanations, in a language that shows what has escaped translation."""

import re

import click
import pytest
from click.testing import CliRunner

from shockball_desktop import create_career
from shockball_desktop.app import debug
from shockball_desktop.app.files.mods import installed_mods
from shockball_desktop.cli.main import program
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.resources import RESOURCES, SHIPPED_STRATEGIES
from shockball_desktop.storage.export import KINDS
from shockball_desktop.text import translate
from tests.text.names import CONTENT, STRATEGY_WORDS, names_in
from tests.text.pseudo import assert_translated, pseudo_language, words_of

SYNTAX = re.compile(r"(?<!\w)--?[a-z-]+|\b[A-Z_]+\b|\[csv\|json\]|\[\d+<=x<=\d+\]|\b1\.0\b|\b0\.0\b")


def every_command(command=program, path=()):
    yield path
    for name, inner in command.commands.items() if isinstance(command, click.Group) else ():
        yield from every_command(inner, (*path, name))


def run(*arguments):
    return CliRunner().invoke(program, list(map(str, arguments)), catch_exceptions=False, prog_name="shockball").output


COMMAND_WORDS = words_of("shockball", *every_command())


def test_every_help(pseudo):
    said = {path: SYNTAX.sub("", run(*path, "--help")) for path in every_command()}
    assert_translated(said.items(), COMMAND_WORDS | {"csv", "normal"})


def test_every_commands_output(pseudo, save, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.xml").write_text('<strategy><prematch cond="_MI_ >"><lineup>x</lineup></prematch><x/></strategy>')
    (tmp_path / "bad.po").write_text('msgid "{x}"\nmsgstr "{y}"\n')
    (tmp_path / "bad.db").write_text("x" * 999)
    commentary = next((RESOURCES / "commentary").glob("*.xml"))
    lines = [
        ("new", "x.db", "--seed", 1, "--clubs", 2, "--divisions", 1, "--stars", 100),
        ("new", "x.db"),
        ("advance", "x.db", "--days", 1),
        ("advance", "x.db"),
        ("table", "x.db"),
        ("table", "x.db", "--division", 9),
        ("table", "x.db", "--division"),
        ("table", "x.db", "--divison"),
        ("table",),
        ("check", "x.db"),
        ("check", "y.db"),
        ("check", "bad.db"),
        ("export", "x.db", "x"),
        ("export", "x.db", "x", "--format", "x"),
        ("backups", save),
        ("replay", save, 999),
        ("mod", "check", "x", "classic"),
        ("restore", save, "--to", "y.db"),
        ("restore", save, 99),
        ("mend", "x.db", "--to", "z.db"),
        ("strategy", "check", "--explain", "bad.xml", *SHIPPED_STRATEGIES.glob("*.xml")),
        ("strategy", "x"),
        ("commentary", "check", commentary, "bad.xml"),
        ("translation", "check", "bad.po"),
        ("lab", "blitz", "chameleon", "--matches", 5, "--workers", 1),
        ("lab", "blitz", "x"),
        ("tabl",),
        ("play", "x", "y"),
    ]
    said = {line: run(*line) for line in lines}
    names = COMMAND_WORDS | STRATEGY_WORDS | names_in(save) | names_in("x.db")
    names |= words_of(
        *(word for line in lines for word in line), *KINDS, *installed_mods(), "csv json", home / "backups"
    )
    said = {line: SYNTAX.sub("", re.sub(rf"{re.escape(str(home))}\S*", "", text)) for line, text in said.items()}
    assert_translated(((line[0], part) for line, text in said.items() for part in text.splitlines()), names)


def test_the_debug_console(pseudo, career):
    said = [
        debug.execute(career, line).text for line in ("help", "deb1", "deb99", "money 2m", "skills5", "surge", "end")
    ]
    for line in ("x", "deb", "deb9999", "money x"):
        with pytest.raises(Refusal) as refusal:
            debug.execute(career, line)
        said.append(str(refusal.value))
    assert_translated(enumerate(said), words_of("x", *debug.COMMANDS))


def test_all_the_news_of_an_old_career_changes_language(pseudo, veteran, veteran_file):
    names, news = names_in(veteran_file) | STRATEGY_WORDS | CONTENT, veteran.export("news")
    assert len(news) > 100
    assert_translated(((one["kind"], one[part]) for one in news for part in ("sender", "title", "body")), names)


def test_language_changes_nothing_that_happens_and_no_export(tmp_path):
    def play(name):
        with create_career(tmp_path / name, seed=3, clubs=4, divisions=2, stars=1000) as career:
            career.advance(seasons=1)
            worded = {"news": ("sender", "title", "body"), "awards": ("figure",), "motions": ("title",)}
            return {kind: [row | dict.fromkeys(worded.get(kind, ())) for row in career.export(kind)] for kind in KINDS}

    in_english = play("english.db")
    translate.use(pseudo_language())
    assert play("foreign.db") == in_english
