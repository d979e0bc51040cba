import re
from itertools import groupby, pairwise

import pytest

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.commentary_files import commentary_script
from shockball_desktop.match.commentary.commentator import Commentator
from shockball_desktop.match.commentary.facts import FACTS
from shockball_desktop.match.commentary.script import read_script
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Bio, Story
from tests.builders import CLASSIC, match, of_kind, team

SCRIPT, PROBLEMS = commentary_script()
URGENT = re.compile(
    r"hurr(y|ies)|needs? a reply|wins it|time is against|running out|lifeline|not over|quickly now|nothing clever", re.I
)


def told(played, script=SCRIPT, story=None):
    record, commentator = played.finish().record(), Commentator(script, story or Story())
    return [line for frame in Timeline(record).frames for line in commentator.on(frame, record)]


def remarked(played, script=SCRIPT, story=None):
    """The second voice's, in order."""
    record, commentator = played.finish().record(), Commentator(script, story or Story())
    for frame in Timeline(record).frames:
        commentator.on(frame, record)
    return list(commentator.remarks.values())


def said_of(kind, lines):
    return [text for event, text in lines if event.kind is kind]


def script_of(tmp_path, lines, event="goal", turns=1):
    text = f'<commentary>\n<event name="{event}" turns="{turns}">\n{lines}</event></commentary>'
    (tmp_path / "mine.xml").write_text(text)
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
    assert "Oranges!" in [text for _, text in told(match(), commentary_script()[0])]


def test_a_debutant_has_one_first_outing():
    texts = [text for _, text in told(match(), story=Story(debuts=frozenset({1, 5})))]
    assert [text for text in texts if "first outing" in text] == ["A first outing for P5, on for P1."]


def test_a_remark_is_made_once_and_never_stands_in_for_the_call(tmp_path):
    script, _ = script_of(
        tmp_path, '<line>Call</line><remark priority="10">Second</remark><remark priority="20">First</remark>'
    )
    played = match(forced_surge=0).finish()
    goals = of_kind(played, Kind.GOAL)
    assert remarked(played, script) == [(goals[0], "First"), (goals[1], "Second")]
    assert set(said_of(Kind.GOAL, told(played, script))) == {"Call"}


def test_a_topic_is_raised_once_for_each_side(tmp_path):
    script, _ = script_of(tmp_path, '<remark priority="10" topic="passing">_TEAM_</remark>' * 5, "pass")
    assert sorted(text for _, text in remarked(match(), script)) == ["Team 1", "Team 101"]


@pytest.mark.parametrize(("priority", "gap"), [(9, 5), (10, 1)])
def test_only_a_story_cuts_short_the_gap_between_remarks(tmp_path, priority, gap):
    script, _ = script_of(tmp_path, f'<remark priority="{priority}">Well</remark>' * 70, "pass")
    ticks = [event.tick for event, _ in remarked(match(), script)]
    assert min(later - earlier for earlier, later in pairwise(ticks)) == gap


def test_lines_take_turns_and_a_resting_one_is_heard_before_a_repeat(tmp_path):
    script, _ = script_of(tmp_path, "<line>A</line><line>B</line><line>C</line>", turns=3)
    calls = [said_of(Kind.GOAL, told(match(forced_surge=0), script, Story(turn=turn)))[:3] for turn in range(4)]
    assert [first for first, *_ in calls] == ["A", "B", "C", "A"]
    assert [sorted(three) for three in calls] == [["A", "B", "C"]] * 4


@pytest.mark.parametrize(("priority", "heard"), [(9, [["Well"], [], []]), (10, [["Well"]] * 3)])
def test_a_resting_remark_is_not_made_but_a_story_never_rests(tmp_path, priority, heard):
    script, _ = script_of(tmp_path, f'<remark priority="{priority}">Well</remark>', turns=3)
    made = [remarked(match(forced_surge=0), script, Story(turn=turn)) for turn in range(3)]
    assert [said_of(Kind.GOAL, remarks) for remarks in made] == heard


def test_duels_are_counted_for_each_pair_of_players(tmp_path):
    script, _ = script_of(tmp_path, "<line>_DUELSWON_-_DUELSLOST_</line>", "tackle")
    won, lost = (Kind.RUN, Kind.PASS, Kind.GOAL), (Kind.TACKLE, Kind.PASS_BLOCKED, Kind.SHOT_BLOCKED)
    heard, counted = [], []
    for seed in range(10):
        played = match(seed=seed).finish()
        heard += said_of(Kind.TACKLE, told(played, script))
        for tackle in of_kind(played, Kind.TACKLE):
            pair, reverse = (tackle.side, tackle.actor, tackle.rival), (1 - tackle.side, tackle.rival, tackle.actor)
            so_far = [((one.side, one.actor, one.rival), one.kind) for one in played.events if one.tick <= tackle.tick]
            wins, losses = (
                sum((who == pair and kind in ours) or (who == reverse and kind in theirs) for who, kind in so_far)
                for ours, theirs in ((won, lost), (lost, won))
            )
            counted.append(f"{wins}-{losses}")
    assert heard == counted
    assert {"0-1", "1-1", "0-2"} <= set(heard)


def test_a_goal_by_the_other_side_ends_a_run_of_unanswered_goals(tmp_path):
    script, _ = script_of(tmp_path, "<line>_UNANSWERED_</line>")
    heard, counted = [], []
    for seed in range(10):
        played = match(seed=seed).finish()
        heard += said_of(Kind.GOAL, told(played, script))
        sides = [goal.side for goal in of_kind(played, Kind.GOAL)]
        counted += [str(number) for _, run in groupby(sides) for number, _ in enumerate(run, 1)]
    assert heard == counted
    assert {"1", "2", "3"} <= set(heard)


def test_a_drought_and_a_seasons_tally_come_from_the_story(tmp_path):
    script, _ = script_of(tmp_path, "<line>_PLAYER_ _DROUGHT_ _SEASONGOALS_</line>")
    story = Story(turn=0, bios={number: Bio("Oruun", goals=4, drought=7) for number in range(1, 12)})
    played = match(forced_surge=0)
    scorer = said_of(Kind.GOAL, told(played, script, story))[0].split()[0]
    his = [text for text in said_of(Kind.GOAL, told(played, script, story)) if text.split()[0] == scorer]
    assert his[:2] == [f"{scorer} 7 5", f"{scorer} 7 6"]
    first = said_of(Kind.GOAL, remarked(played, story=story))[0]
    assert scorer in first
    assert re.search(r"\b7 (blank )?matches", first)


def test_no_urgent_line_can_be_chosen_once_the_result_is_settled():
    settled = dict.fromkeys(FACTS, (-1000, 1000)) | {"_OPEN_": (0, 0)}
    urgent = [line for lines in SCRIPT.values() for line in lines if URGENT.search(line.text)]
    assert len(urgent) >= 10
    assert [line.text for line in urgent if not line.condition or line.condition.judge(settled) is not False] == []


def test_urgent_words_are_heard_only_while_the_result_is_in_doubt():
    chances = []
    for seed in range(30):
        played = match(away=team(101, level=50 - 10 * (seed % 3)), seed=seed).finish()
        frames = Timeline(played.record()).frames
        said = told(played, story=Story(seed)) + remarked(played, story=Story(seed))
        urgent = [frames[event.tick].chances for event, text in said if URGENT.search(text)]
        chances += [max(one.home, one.away) for one in urgent]
    assert len(chances) >= 10
    assert max(chances) < 0.93


def test_goal_lines_and_no_others_shout_goal_and_give_the_score():
    calls = {line for line in SCRIPT[Kind.GOAL] if not line.remark}
    assert {line for lines in SCRIPT.values() for line in lines if line.text.startswith("GOAL!")} == calls
    assert [line.text for line in calls if "_SCORE_" not in line.words] == []


def test_the_classic_rules_have_a_line_for_every_event():
    for seed in range(20):
        texts = [text for _, text in told(match(seed=seed, rules=CLASSIC, needs_winner=True), story=Story(seed))]
        assert [text for text in texts if re.search(r"^No line of|_[A-Z]+_", text)] == []


def test_the_second_voice_sums_up_each_half_and_follows_most_goals():
    goals = followed = 0
    for seed in range(20):
        played = match(seed=seed).finish()
        kinds = [event.kind for event, _ in remarked(played, story=Story(seed))]
        assert (kinds.count(Kind.HALF_TIME), kinds[-1]) == (1, Kind.FULL_TIME)
        goals, followed = goals + len(of_kind(played, Kind.GOAL)), followed + kinds.count(Kind.GOAL)
    assert followed > 0.7 * goals
