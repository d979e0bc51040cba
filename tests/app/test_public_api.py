"""Commands take plain values, and queries give frozen ones."""

from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from inspect import signature

import pytest

from shockball_desktop import ShockballError
from shockball_desktop.app.commands.life import LifeCommands
from shockball_desktop.career.galaxy.ways import touring
from shockball_desktop.career.people import board
from shockball_desktop.domain.tactics import Formation, Style
from shockball_desktop.galaxy.star_map import StarMap
from shockball_desktop.strategy.model import Strategy
from tests.app.public import commands_of, queries_of
from tests.builders import colony, doom, fund

ODD = [None, "nonsense", -1, 0, 10**30, 1.5, True, [None], {"name": 1}, b"x", object()]

FOR_PLAYERS = ("life.", "place.", "suitors.", "story.")


def sound_arguments(career):
    """By the name of the parameter."""
    world, ours = career.world, career.world.manager.club
    rival = next(club for club in world.clubs if club != ours and world.colonies[club])
    played = next(one for one in world.fixtures.values() if one.played and ours in one.clubs)
    numbers = dict.fromkeys(
        ("division", "star", "letter", "contract", "deal", "dilemma", "modules", "promoters", "stewards"), 1
    )
    return numbers | {
        "player": world.squads[None][0].id,
        "club": rival,
        "planet": world.colonies[rival][0].id,
        "match": played.id,
        "price": 9_000_000,
        "day": 1,
        "seasons": 1,
        "pastime": "work",
        "kind": "crest",
        "whom": "board",
        "formation": "spear",
        "regimen": "rest",
        "design": {"name": "Mine", "counts": [1, 0, 0, 0, 1, 0, 0, 0, 1]},
        "roles": ["wing"],
        "errand": "club",
        "target": rival,
        "post": "scout",
    }


def required(method, known):
    return {name: known.get(name) for name, one in signature(method).parameters.items() if one.default is one.empty}


def unfrozen(value):
    """The names of all that a result holds which could be changed. A strategy and the star map cannot be."""
    if is_dataclass(value) and value.__dataclass_params__.frozen and not isinstance(value, Strategy):
        for field in fields(value):
            yield from [field.name] * (field.name in ("potentials", "retire_age", "headroom"))
            yield from unfrozen(getattr(value, field.name))
    elif isinstance(value, tuple | frozenset):
        for one in value:
            yield from unfrozen(one)
    elif not isinstance(value, int | float | complex | str | bytes | Enum | Strategy | StarMap | None):
        yield type(value).__name__


def test_no_query_gives_anything_live_or_changes_anything(veteran, signed):
    known = sound_arguments(veteran)
    veteran.commands.go_to_match()
    with veteran.change() as world:
        club = veteran.own_club()
        world.backrooms[club.id].staff, world.realms[club.id].truces = 9.0, {}
        fund(world, club.id)
        touring.launch(world, club, colony(world, world.clubs[club.rival]), 3, False)
    of_a_player = {name: one for name, one in queries_of(signed).items() if name.startswith(FOR_PLAYERS)}
    revision, queries = (veteran.revision, signed.revision), queries_of(veteran) | of_a_player
    ours = next(one.id for one in veteran.queries.team.squad() if not veteran.queries.deals.cannot_list(one.id))
    own = {
        "news.newer_than": {"message": 1},
        "deals.shop_around": {"player": ours},
        "ventures.buildings": {"planet": veteran.world.colonies[veteran.own_club().id][0].id},
    }
    results = {name: query(**required(query, known | own.get(name, {}))) for name, query in queries.items()}
    assert {name: set(unfrozen(result)) for name, result in results.items() if any(unfrozen(result))} == {}
    assert (len(results) > 80, (veteran.revision, signed.revision), veteran.check()) == (True, revision, [])


def test_a_rivals_strategy_is_a_secret(career):
    ours = career.queries.today.club
    assert [club.id for club in career.queries.clubs.in_league() if club.sid] == [ours]


def test_an_odd_argument_is_refused_in_words(veteran, signed):
    known = sound_arguments(veteran)
    of_a_player = [one for name, one in queries_of(signed).items() if name.startswith(FOR_PLAYERS)]
    of_a_player += [one for name, one in commands_of(signed).items() if name in vars(LifeCommands)]
    for method in [*(queries_of(veteran) | commands_of(veteran)).values(), *of_a_player]:
        for name in signature(method).parameters:
            for odd in ODD:
                with suppress(ShockballError):
                    method(**required(method, known) | {name: odd})
    assert (veteran.check(), signed.check()) == ([], [])


@pytest.mark.parametrize(
    ("command", "given", "says"),
    [
        ("build", ["stadum"], """facility cannot be 'stadum'. Did you mean "stadium"?"""),
        ("offer", ["7", 1], "player cannot be '7'"),
        ("renew", [7], "players cannot be 7. Give a list."),
        ("delegate", ["money", "no"], "on cannot be 'no'"),
        ("pick_team", [[None] * 11, {"stile": "attack"}], 'tactics has no "stile". Did you mean "style"?'),
        ("restyle", [{"crest": 1}], 'identity needs "name"'),
        ("restyle", [{"name": "A", "crest": -1}], "crest cannot be -1"),
        ("restyle", [{"name": "A", "crest_picture": b"GIF89a"}], "not a whole PNG"),
        ("fit", [["wing"], {"name": "A", "counts": [1]}], "a count for each module"),
        ("adopt_strategy", ["nothing"], "nothing"),
    ],
)
def test_a_refusal_names_the_mistake(career, command, given, says):
    with pytest.raises(ShockballError) as refusal:
        getattr(career.commands, command)(*given)
    assert says in str(refusal.value)


def test_words_and_lists_will_do(career):
    commands, queries = career.commands, career.queries
    commands.delegate("Money")
    commands.pick_team(list(queries.team.best_lineup(112)), {"formation": "spear", "style": "attack"})
    sheet = queries.team.sheet()
    assert (sheet.tactics.formation, sheet.tactics.style, sheet.by_assistant) == (Formation.SPEAR, Style.ATTACK, False)
    assert queries.office.assistants().areas == ("training", "money")


def test_a_script_coaches_a_match(career):
    commands, queries = career.commands, career.queries
    assert commands.go_to_match()
    fixture = queries.home.next_fixture()
    commands.play_to(10)
    before = queries.match.live()
    commands.give_order(style="all-out-attack", going=before.bench[0].number, coming=before.reserves[0].number)
    after = queries.match.live()
    assert (after.tick, after.tactics.style) == (10, Style.ALL_OUT_ATTACK)
    assert after.substitutions_left == before.substitutions_left - 1
    commands.finish_match()
    assert (queries.fixture(fixture.id).played, queries.today.waiting, career.check()) == (True, False, [])


def test_without_assistants_a_sacked_manager_chooses_his_own_job(career):
    with career.change() as world:
        doom(world)
        board.judge(world)
    career.advance(days=2, assistants=False)
    assert career.queries.today.club is None
    career.commands.take_job(job := career.queries.me.jobs()[0].club)
    assert career.queries.today.club == job


def test_letters_that_were_read_before_take_up_a_clubs_new_name(career):
    old = career.queries.club(career.queries.today.club).name
    assert any(old in letter.body for letter in career.queries.news.letters())
    career.commands.restyle("Renamed")
    said = " ".join(letter.body for letter in career.queries.news.letters())
    assert ("Renamed" in said, old in said) == (True, False)


def test_a_script_calls_plays(career):
    commands, match, called = career.commands, career.queries.match, []
    commands.go_to_match()
    assert match.calls() is None
    with pytest.raises(ShockballError, match="Nobody has the ball"):
        commands.call_play("flick")
    while (now := match.live()).tick < 12:
        if menu := match.calls():
            assert {one.call: one.count for one in menu.choices} == {
                one.call: called.count(one.call) for one in menu.choices
            }
            called.append(max(menu.choices, key=lambda one: one.chance).call)
            commands.call_play(called[-1])
            assert match.live().tick == now.tick + 1
        else:
            commands.play_to(now.tick + 1)
    commands.finish_match()
    assert (len(called) > 8, career.check()) == (True, [])
