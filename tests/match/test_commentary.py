import re

import pytest

from shockball_desktop.app.files import folders, strategy_files
from shockball_desktop.match.commentary.commentator import Commentator
from shockball_desktop.match.commentary.script import read_script
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Story
from tests.builders import match

SCRIPT, PROBLEMS = strategy_files.commentary_script()


def told(played, script=SCRIPT, story=None):
    record, commentator = played.finish().record(), Commentator(script, story or Story())
    return [line for frame in Timeline(record).frames for line in commentator.on(frame, record)]


def script_of(tmp_path, lines, event="goal"):
    (tmp_path / "mine.xml").write_text(f'<commentary>\n<event name="{event}">\n{lines}</event></commentary>')
    return read_script([tmp_path / "mine.xml"])


def test_the_shipped_file_has_lines_for_every_kind_of_event():
    assert (PROBLEMS, [kind for kind in Kind if not SCRIPT[kind]]) == ([], [])


def test_lines_are_filled_in_and_seldom_repeated():
    for seed in range(40):
        texts = [text for _, text in told(match(seed=seed, needs_winner=True), story=Story(seed))]
        assert not [text for text in texts if re.search(r"_[A-Z]+_|[][|]", text)]
        assert len(set(texts)) > 0.85 * len(texts)


def test_it_knows_the_story():
    story = Story(derby=True, debuts=frozenset({1}))
    everything = " ".join(text for seed in range(40) for _, text in told(match(seed=seed), story=story)).lower()
    for theme in ("hat-trick", "derby", "debut", "surely that is the winner", "all square"):
        assert theme in everything


def test_conditions_choose_and_priorities_rank(tmp_path):
    script, _ = script_of(
        tmp_path,
        '<line priority="9" cond="_GOALS_ = 2">Second: _score_</line><line priority="5">High</line><line>Low</line>',
    )
    goals = [text for event, text in told(match(forced_surge=0), script) if event.kind is Kind.GOAL]
    assert goals[:5] == ["High", "Second: 2–0", "Low", "High", "Low"]


def test_a_name_is_never_read_as_a_token_or_an_alternative():
    played = match()
    played.sides[0].roster[0].player.name = "[a|b]_SCORE_\\1"
    assert any("[a|b]_SCORE_\\1" in text for _, text in told(played))


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("<line>_PLAYR_</line>", '"_PLAYER_"'),
        ("<line>[a|b</line>", "brackets"),
        ('<line cond="_LEED_ > 1">x</line>', '"_LEAD_"'),
        ("<line/>", "0 characters"),
    ],
)
def test_a_mistake_has_its_line_and_keeps_the_file_out(tmp_path, line, says):
    script, (problem,) = script_of(tmp_path, line + "<line>Fine</line>")
    assert (problem.line, script[Kind.GOAL]) == (3, [])
    assert says in str(problem)


def test_the_users_files_join_in(home):
    folders.write_text(
        folders.commentary_folder() / "mine.xml",
        '<commentary><event name="Half time"><line priority="50">Oranges!</line></event></commentary>',
    )
    assert "Oranges!" in [text for _, text in told(match(), strategy_files.commentary_script()[0])]


def test_a_debutant_has_one_first_outing():
    texts = [text for _, text in told(match(), story=Story(debuts=frozenset({1, 5})))]
    assert [text for text in texts if "first outing" in text] == ["A first outing for P5, on for P1."]
