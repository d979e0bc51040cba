"""Traits, species, wants and a past."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from shockball_desktop.career.dilemmas.state import Agenda
from shockball_desktop.career.players.development import grow, own_pace
from shockball_desktop.career.scouting import fog
from shockball_desktop.career.squad import injuries
from shockball_desktop.career.squad.character import decline_age
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.player import THROWING
from shockball_desktop.domain.wants import Want
from shockball_desktop.match.engine.challenge import reckon
from shockball_desktop.rules.traits import effects_of, trait_effects
from tests.builders import CLASSIC, RULES, match, ordinary_staff, player, team, until


def plain(one, **changes):
    one.traits, one.want = (), Want.WINNING
    for name, value in changes.items():
        setattr(one, name, value)
    return one


def test_everyone_has_two_or_three_traits_of_different_groups_and_a_home(world):
    until(world, lambda state: state.season == 2)
    for one in world.players.values():
        groups = [RULES.traits[key].group for key in one.traits]
        assert (2 <= len(groups) == len(set(groups)) <= 3, one.home_club in world.clubs) == (True, True)
    assert not any(RULES.traits[key].flaw for key in world.me.traits)


@pytest.mark.parametrize("trait", RULES.traits)
def test_each_trait_states_its_effect_in_numbers(trait):
    assert re.search(r"\d", trait_effects(RULES, trait))


def test_traits_in_words_and_in_sum():
    assert trait_effects(RULES, "big-match") == "Strength +2.5% in derbies and cup ties."
    assert trait_effects(RULES, "lazy") == "Growth -30%."
    both = effects_of(RULES, ("hothead", "battering-ram", "no such trait"))
    assert both.toughness == pytest.approx(RULES.traits["hothead"].toughness + RULES.traits["battering-ram"].toughness)


def test_every_species_favours_traits_that_exist_and_is_no_better_overall():
    for breed in RULES.species.values():
        assert (set(breed.traits) <= RULES.traits.keys(), sum(breed.shape)) == (True, 0)


@pytest.mark.parametrize(
    ("trait", "occasion", "derby", "gain"),
    [
        ("big-match", {}, False, 0),
        ("big-match", {"cup": True}, False, RULES.traits["big-match"].big_match),
        ("stage-fright", {}, True, RULES.traits["stage-fright"].big_match),
        ("good-traveller", {}, False, 0),
        ("good-traveller", {"neutral": False}, False, RULES.traits["good-traveller"].away),
    ],
)
def test_a_trait_tells_only_on_its_occasion(trait, occasion, derby, gain):
    plain_side, marked = (
        match(away=replace(team(101, traits=traits), derby=derby), **occasion).sides[1] for traits in ((), (trait,))
    )
    assert marked.strength(1, THROWING, 0, 1) == pytest.approx(plain_side.strength(1, THROWING, 0, 1) * (1 + gain))


def test_the_why_names_a_trait_and_a_bond_and_still_adds_up():
    side = match(replace(team(traits=("long-thrower",)), bonds=((5, 1, 0.02),))).sides[0]
    why = reckon(side, 0, THROWING, 0, 1, 10, 13.0)
    assert why.modifiers["trait"] == pytest.approx(51 * RULES.traits["long-thrower"].throwing, abs=0.05)
    assert why.modifiers["bond"] > 0
    assert sum(why.skills.values()) + sum(why.modifiers.values()) == pytest.approx(
        side.strength(0, THROWING, 0, 1), abs=0.3
    )


def test_the_classic_rules_ignore_traits():
    events = (match(team(traits=traits), rules=CLASSIC).finish().events for traits in ((), ("hothead", "born-captain")))
    assert next(events) == next(events)


@pytest.mark.parametrize(
    ("trait", "age", "pace"), [("quick-learner", 20, 1.3), ("late-bloomer", 22, 0.6), ("late-bloomer", 23, 1.9)]
)
def test_traits_change_growth(trait, age, pace):
    gains = []
    for traits in ((), (trait,)):
        one = player(age=age, caps=[50.0] * 6, traits=traits)
        grow(RULES, one, own_pace(RULES, one))
        gains.append(one.caps[0] - 50)
    assert gains[1] == pytest.approx(pace * gains[0])


def test_species_and_traits_move_the_age_of_decline():
    cases = (("Terran", ()), ("Kithrax", ()), ("Sylphid", ("evergreen",)))
    assert [decline_age(RULES, replace(player(traits=traits), species=species)) for species, traits in cases] == [
        29,
        27,
        33,
    ]


def test_a_hidden_trait_is_shown_once_he_has_played_for_you(career):
    world = career.world
    star = max(
        (one for one in world.squads[world.manager.club] if one.age > 21 and not one.wants_out),
        key=lambda one: one.overall,
    )
    stranger = world.squads[1][0]
    with career.change():
        world.agendas[world.manager.club] = Agenda(world.manager.club, 10**6)
        star.traits = stranger.traits = ("long-thrower", "lazy")

    def seen(one):
        return [trait.key for trait in career.queries.characters.of(one.id).traits]

    assert seen(star) == ["long-thrower"]
    while star.games < RULES.character.known_after:
        career.advance(weeks=1, assistants=False)
    assert (seen(star), seen(stranger)) == (["long-thrower", "lazy"], [])
    with career.change():
        fog.watch(world, [stranger], RULES.scouting.levels[0])
    assert seen(stranger) == ["long-thrower"]
    assert any("Lazy" in letter.body for letter in career.queries.news.letters())


def test_a_veteran_has_a_past_that_adds_up_and_then_a_future(career):
    old = max(career.world.squads[career.world.manager.club], key=lambda one: one.age)
    past = career.queries.characters.timeline(old.id)
    stays = [re.search(r"Played (\d+) match.* in (\d+) season", entry.text) for entry in past if not entry.season]
    assert "Came through the academy" in past[-1].text
    assert [sum(int(stay[part]) for stay in filter(None, stays)) for part in (1, 2)] == [old.past_games, old.age - 18]
    with career.change() as world:
        ordinary_staff(world)
        injuries.injure(world, plain(old), 24)
    assert (
        old.injury in dict(map(reversed, RULES.injuries.names)),
        "24 days" in career.queries.characters.timeline(old.id)[0].text,
    ) == (True, True)


def test_a_rushed_player_can_play_and_may_break_down(world):
    ordinary_staff(world)
    hurt = plain(world.squads[1][0], traits=("fragile",))
    injuries.injure(world, hurt, 10)
    assert hurt.injury_days == 16
    with pytest.raises(Refusal, match="too badly hurt"):
        injuries.rush_back(RULES, hurt)
    hurt.traits, relapses = (), Counter()
    for world.state.day in range(200):
        hurt.injury_days = 8
        injuries.rush_back(RULES, hurt)
        assert (hurt.available, hurt.rushed_days) == (True, 8)
        injuries.risk_relapse(world, hurt, 1)
        relapses[hurt.injury_days] += 1
    assert (set(relapses), 45 < relapses[26] < 75) == ({0, 26}, True)
