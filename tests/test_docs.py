"""The manual's examples are run, and its lists are checked against the game."""

import re
import shlex

from click.testing import CliRunner

from shockball_desktop.app.career import open_career
from shockball_desktop.app.debug import COMMANDS
from shockball_desktop.cli.main import program
from shockball_desktop.domain.resources import MANUAL
from shockball_desktop.match.commentary.facts import FACTS
from shockball_desktop.match.commentary.script import read_script
from shockball_desktop.match.events import Kind
from shockball_desktop.storage.export import KINDS
from shockball_desktop.storage.tables import TABLES
from shockball_desktop.strategy.reader import read_strategy_file
from shockball_desktop.strategy.tokens import TOKENS
from tests.app.public import commands_of, queries_of


def page(name):
    return next(MANUAL.rglob(f"{name}.md")).read_text(encoding="utf-8")


def examples(name):
    return re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL)


def test_the_how_to_leads_from_an_empty_file_to_a_tested_strategy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file, outputs = tmp_path / "strategy_turtle.xml", []
    for language, text in examples("writing-a-strategy"):
        if language == "xml":
            file.write_text(file.read_text().replace("</strategy>", text + "</strategy>") if file.exists() else text)
            assert read_strategy_file(file).problems == ()
        for line in text.splitlines() if language == "sh" else ():
            result = CliRunner().invoke(program, shlex.split(line)[1:], catch_exceptions=False)
            assert result.exit_code == 0, result.output
            outputs.append(result.stdout)
    equal, stronger = (re.search(r"(\d+)% +Before the match", output)[1] for output in outputs[1:3])
    assert (equal, stronger, "Division 1" in outputs[-1]) == ("0", "100", True)


def test_the_other_examples(tmp_path, monkeypatch, capsys, veteran):
    monkeypatch.chdir(tmp_path)
    exec(examples("scripting")[0][1], {})
    assert capsys.readouterr().out.startswith("11 ")
    assert all(veteran.save.query(sql) for language, sql in examples("saves") if language == "sql")
    (tmp_path / "mine.xml").write_text(examples("commentary")[0][1])
    assert len(read_script([tmp_path / "mine.xml"])[0][Kind.GOAL]) == 1


def test_the_scripted_manager_runs_a_season(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(examples("scripting")[1][1], {})
    assert "Finished in place" in capsys.readouterr().out
    with open_career("manager.db") as career:
        assert (career.queries.home.season_review().standing.played, career.check()) == (6, [])
        assert any(one.status == "active" and one.first_season == 1 for one in career.queries.office.contracts())


def test_every_command_and_query_is_listed(career):
    listed = set(re.findall(r"`([\w.]+)[(`]", page("scripting")))
    assert {*commands_of(career), *queries_of(career), "today", "rules"} - listed == set()


def test_every_file_and_page_that_the_manual_names_exists():
    """The examples' own files are about feuds."""
    root = MANUAL.parent
    missing = [
        (file.name, name)
        for file in (root / "README.md", *MANUAL.rglob("*.md"))
        for names in re.findall(r"`(\w+/[\w/]+\.(?:py|toml))`|\]\(([\w/.-]+)[)#]", file.read_text(encoding="utf-8"))
        if "feud" not in (name := "".join(names))
        if not any((folder / name).exists() for folder in (root, root / "shockball_desktop", file.parent))
    ]
    assert missing == []


def test_the_references_are_complete():
    wanted = {
        "strategies": [*TOKENS, *(f"`{name}" for name in COMMANDS if name != "help")],
        "commentary": [*FACTS, *(kind.key for kind in Kind)],
        "command-line": list(KINDS),
        "saves": [f"`{table.name}`" for table in TABLES.values()],
    }
    assert [word for name, words in wanted.items() for word in words if word not in page(name)] == []


def test_every_link_leads_somewhere():
    files = [*MANUAL.rglob("*.md"), MANUAL.parent / "README.md"]
    links = [file.parent / link for file in files for link in re.findall(r"]\((.+?)\)", file.read_text("utf-8"))]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []
