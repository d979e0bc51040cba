"""Dilemmas: how they are written, put and answered."""

import re
import tomllib
from itertools import pairwise
from random import Random

import pytest
from msgspec import convert

from shockball_desktop.career.dilemmas import answering, asking, facts
from shockball_desktop.career.dilemmas.effect_words import effects_in_words
from shockball_desktop.career.dilemmas.facts import Scene
from shockball_desktop.career.dilemmas.library import dilemmas, mistakes, names_used
from shockball_desktop.career.dilemmas.model import Dilemma, Outcome
from shockball_desktop.career.dilemmas.state import Agenda, Decider, Decision, Sequel
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.life.beginning import begin_life
from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.career.news.fields import shown_values
from shockball_desktop.career.news.kinds.dilemmas import DilemmaPut
from shockball_desktop.career.people import rivalries
from shockball_desktop.career.people.bosses import has_grudge, rival_at
from shockball_desktop.career.squad.state import Tie
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.names import SPECIES, surname
from shockball_desktop.domain.player import VISION
from shockball_desktop.domain.resources import MANUAL, RESOURCES
from shockball_desktop.domain.tactics import Role
from tests.builders import RULES, colony, days, delegate_all, fund, own, rows

LIBRARY = dilemmas()
EXAMPLE = re.search("```toml\n(.*?)```", (MANUAL / "modding/dilemmas.md").read_text("utf-8"), re.DOTALL)[1]


def written(text):
    return convert(tomllib.loads(text), dict[str, Dilemma])


@pytest.fixture
def only(monkeypatch, world):
    """Makes the library one dilemma, whose first answer has these effects, and puts it to a club."""

    def put_one(effects, club=None, keys='player = "any"\nother = "any"\nrival = "next"'):
        text = f"""[test]\ntopic = "A test"\nsender = "board"\ntitle = "T"\nbody = "B"\nwhy = "W"
            when = "_WEEK_ > 0"\n{keys}
            [[test.answers]]\ntext = "Yes"\nresult = "Done."\n{effects}
            [[test.answers]]\ntext = "No"\nresult = "Not done."\ndefault = true\nboard = -7"""
        monkeypatch.setitem(LIBRARY, "test", written(text)["test"])
        for one in world.players.values():
            one.traits, one.morale = ("long-thrower", "lazy", "loyal"), 50.0
        letter = asking.cast(world, world.clubs[club or world.manager.club], "test", Random(1))
        asking.put(world, letter)
        return letter

    return put_one


def test_the_library_is_large_sound_and_has_chains():
    starters = [one for one in LIBRARY.values() if one.weight]
    assert list(mistakes(RULES, LIBRARY | written(EXAMPLE))) == []
    assert (len(starters) >= 60, sum(any(outcome.sequel for outcome in one.outcomes) for one in starters) >= 10) == (
        True,
        True,
    )
    files = [tomllib.loads(file.read_text("utf-8")) for file in (RESOURCES / "dilemmas").glob("*.toml")]
    assert sum(map(len, files)) == len(LIBRARY), "Two files use the same key."


def test_every_answer_has_a_cost_that_is_shown_and_every_word_can_be_filled_in(world):
    world.manager.club, free, planet = None, [], colony(world, world.clubs[1])
    begin_life(world)
    for key, dilemma in LIBRARY.items():
        world.players[1].traits = tuple(one.loses for one in dilemma.outcomes)
        letter = DilemmaPut(key, 1, 10**8, 1, 2, 2, 10**6, colony=planet.id)
        letter = asking._with_words(
            Scene(world, world.clubs[1], world.players[1], world.clubs[2], colony=planet), letter
        )
        world.players[1].injury = letter.names["injury"] = "Rig burn"
        values = letter.values(shown_values(letter, lambda _: "Ix Ax"))
        assert [name for name in names_used(dilemma) if values.get(name, "") == ""] == []
        for answer in dilemma.answers:
            shown = [
                effect for outcome in answer.outcomes for effect in effects_in_words(world, letter, outcome, values)
            ]
            free += [(key, answer.text)] * all(effect.tone >= 0 for effect in shown)
    assert free == []


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("_ENERGY_ <", "_ENERGIE_ <", 'Did you mean "_ENERGY_"'),
        ("_NEXTIN_ <= 6", "_AGE_ > 6", "no token"),
        ("{ground}", "{rival}", "cannot show {rival}"),
        ("default = true", "", "Exactly one answer"),
        ("mood = -8", "money = -1", "neither spend"),
        ("mood = -8", "other_mood = 3", "needs the key other"),
        ("mood = -8", 'gains = "lazzy"', 'Did you mean "lazy"'),
        ("mood = -8", 'sequel = ["nothing"]', "nothing called"),
        ('sender = "physio"', 'sender = "physio"\nweight = 0', "no answer leads to it"),
    ],
)
def test_a_mistake_is_named(old, new, says):
    ((key, mistake),) = mistakes(RULES, written(EXAMPLE.replace(old, new)))
    assert (key, says in mistake) == ("noisy-neighbour", True)


def test_the_manual_lists_every_token_and_effect():
    page, names = (
        (MANUAL / "modding/dilemmas.md").read_text("utf-8"),
        [*facts.CLUB, *facts.PLAYER, *facts.PAIR, *facts.RIVAL, *facts.LIFE],
    )
    examples_only = {*(one.upper() for one in SPECIES), *(one.name for one in Role)}
    assert [name for name in names if f"`_{name}_`" not in page and name not in examples_only] == []
    assert [name for name in Outcome.__struct_fields__ if f"`{name}" not in page] == []


def test_an_answer_does_what_it_shows(world, only):
    effects = """money = -2\nmood = 10\nsquad = -3\nfans = 8\nboard = 5
        reputation = 2\nregard = -30\nheat = 45\nother_away = 3
        skills = { vision = 2 }\ngains = "showman"\nbond = "friends"
        ground = "The {surname} Bowl"\nsequel = ["test"]"""
    letter, club = only(effects), own(world)
    first, second = world.players[letter.player], world.players[letter.other]
    cash, reputation, vision = club.cash, world.manager.reputation, first.skills[VISION]
    answering.answer(world, letter.decision, 0)
    assert (club.cash - cash, first.morale, second.morale, world.boardrooms[club.id].fan_mood) == (
        -1_520_000,
        57,
        47,
        58,
    )
    assert (world.manager.confidence, world.manager.reputation - reputation, first.skills[VISION] - vision) == (
        65,
        2,
        pytest.approx(2),
    )
    assert (has_grudge(world, letter.rival), rivalries.is_derby(world, club.id, letter.rival), second.available) == (
        True,
        True,
        False,
    )
    assert (first.traits, club.stadium) == (("long-thrower", "lazy", "showman"), f"The {surname(first.name)} Bowl")
    assert world.rooms[club.id].bond_between(first.id, second.id).tie is Tie.FRIENDS
    assert world.agendas[club.id].sequels[-1] == Sequel(
        ("test",), 28, first.id, second.id, letter.rival, letter.decision
    )
    with pytest.raises(Refusal, match="not waiting"):
        answering.answer(world, letter.decision, 0)


def test_an_answer_that_cannot_be_afforded_is_refused_and_the_deadline_gives_the_default(world, only):
    letter = only("money = -10")
    money.pay(world, own(world), 1000 - own(world).cash, Reason.DEBUG)
    with pytest.raises(Refusal, match="would cost 7,600,000"):
        answering.answer(world, letter.decision, 0)
    days(world, RULES.dilemmas.days_to_answer)
    assert letter.decision in world.decisions
    days(world, 1)
    (decision,) = rows(world, Decision)
    assert (decision.answer, decision.decider, world.manager.confidence) == (1, Decider.DEADLINE, 53)


def test_a_gamble_is_not_changed_by_waiting(world, only):
    letter = only('gamble = { chance = 50, result = "Oh.", board = -1 }')
    assert len({answering.carry_out(world, letter, 0) for world.state.day in range(20)}) == 1
    assert 35 < sum(answering.carry_out(world, letter, 0) for letter.decision in range(1, 101)) < 65


def test_a_computer_manager_and_an_assistant_answer_at_once(world, only):
    only("board = 20", club=1)
    assert (rival_at(world, 1).confidence, world.decisions, rows(world, Decision)) == (80, {}, [])
    delegate_all(world)
    only("board = 20")
    assert ([one.decider for one in rows(world, Decision)], world.manager.confidence, world.alerts) == (
        [Decider.ASSISTANT],
        80,
        [],
    )


def test_a_suitor_buys_at_the_fee_in_the_letter(world, only):
    fund(world, *world.clubs)
    star = max(world.squads[world.manager.club][:-1], key=lambda one: one.overall)
    star.skills = star.caps = star.potentials = [66.0] * 6
    letter, cash = only("sell = true", keys='player = "_RANK_ = 1"\nrival = "suitor"'), own(world).cash
    answering.answer(world, letter.decision, 0)
    assert (star.club, own(world).cash - cash, letter.fee > going_rate(RULES, star.overall)) == (
        letter.rival,
        letter.fee,
        True,
    )


def test_a_sequel_keeps_its_cast_and_says_what_it_follows(career):
    career.advance(days=1, assistants=False)
    with career.change() as world:
        world.agendas[world.manager.club] = Agenda(world.manager.club, 0)
        youth = world.squads[world.manager.club][0]
        youth.age, youth.home_club, youth.retire_age = 19, 1, 35
        asking.put(
            world,
            asking.cast(world, own(world), "home-world-begs", Random(1), Sequel((), 0, youth.id, None, None, None)),
        )
    (first,) = career.queries.dilemmas.waiting()
    career.commands.answer_dilemma(first.id, 0)
    career.advance(weeks=11, assistants=False)
    sequel = next(
        one
        for one in (*career.queries.dilemmas.decided(), *career.queries.dilemmas.waiting())
        if first.title in one.earlier
    )
    assert (sequel.cast[0], first.answers[0].text in sequel.earlier) == (youth.id, True)


def test_they_come_all_season_and_the_inbox_stays_small(veteran):
    news = [one for one in veteran.export("news") if one["season"] <= 3]
    for season in (1, 2, 3):
        weeks = [one["week"] for one in news if one["dilemma"] and one["season"] == season]
        assert (10 <= len(weeks) <= 18, max(later - earlier for earlier, later in pairwise([*weeks, 25])) <= 4) == (
            True,
            True,
        )
        assert sum(one["inbox"] and one["season"] == season for one in news) <= 120
    assert len({one["kind"] for one in news if one["dilemma"]}) >= 30
    assert len({one["kind"] for one in news if not one["inbox"]}) >= 40
