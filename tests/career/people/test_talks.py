"""The dilemmas that the user asks for, and what the board says of its own dates."""

from functools import partial

import pytest

from shockball_desktop.career.people import board
from shockball_desktop.career.people.club_state import Ultimatum
from shockball_desktop.career.squad import bonds
from shockball_desktop.career.squad.state import Tie
from shockball_desktop.domain.errors import refusal_of


def test_a_feud_can_be_talked_over_once_a_season_with_each_player(career):
    world, club = career.world, career.own_club()
    first, second, third, fourth, *_ = (one.id for one in world.squads[club.id] if one is not world.me)
    with career.change():
        world.rooms[club.id].bonds = []
        bonds.tie(world, club.id, first, second, Tie.FEUD)
        bonds.tie(world, club.id, third, fourth, Tie.FEUD)
    talk = career.commands.talk_to("player", first)
    assert career.queries.dilemmas.get(talk).cast == (first, second)
    assert "still waiting" in refusal_of(partial(career.commands.talk_to, "board"))
    career.commands.answer_dilemma(talk, 0)
    assert not any(one.tie is Tie.FEUD for one in world.rooms[club.id].bonds_of(first))
    career.commands.answer_dilemma(career.commands.talk_to("player", third), 3)
    assert "already had that talk" in refusal_of(partial(career.commands.talk_to, "player", third))


def test_the_older_player_becomes_the_mentor(career):
    world, club = career.world, career.own_club()
    youth, senior, *_ = (one for one in world.squads[club.id] if one is not world.me)
    with career.change():
        world.rooms[club.id].bonds, youth.age, youth.unrest, senior.age = [], 19, 0, 27
    talk = career.queries.dilemmas.get(career.commands.talk_to("player", youth.id))
    career.commands.answer_dilemma(talk.id, 0)
    assert [(one.first, one.second) for one in world.rooms[club.id].bonds] == [(talk.cast[1], youth.id)]


@pytest.mark.parametrize(("confidence", "after"), [(30, 40), (60, 36)])
def test_a_doubting_board_hears_a_plea_and_a_trusting_one_a_request(career, confidence, after):
    with career.change() as world:
        world.manager.confidence = confidence
    career.commands.answer_dilemma(career.commands.talk_to("board"), 0)
    assert world.manager.confidence == after


def test_the_press_ask_about_the_other_manager_only_before_a_match_and_he_remembers(career):
    assert career.queries.dilemmas.get(career.commands.talk_to("press")).rival is None
    career.commands.go_to_match()
    for one in career.queries.dilemmas.waiting():
        career.commands.answer_dilemma(one.id, None)
    talk = career.queries.dilemmas.get(career.commands.talk_to("press"))
    career.commands.answer_dilemma(talk.id, 0)
    assert career.queries.lore.character(talk.rival).manager.regard <= -25


def test_a_talk_with_a_player_needs_one(career):
    for player in (None, career.world.manager.player):
        assert "Choose one of your players" in refusal_of(partial(career.commands.talk_to, "player", player))


def test_the_next_review_is_not_one_that_an_early_meeting_has_replaced(career):
    world, club = career.world, career.own_club()
    week = board.next_review(world, club)
    world.boardrooms[club.id].last_review = world.state.season_start + 7 * (week - 1) - 1
    assert board.next_review(world, club) in (None, week + world.rules.board.review_weeks)


@pytest.mark.parametrize(("matches", "said"), [(4, False), (40, True)])
def test_an_ultimatum_says_if_it_outruns_the_season(career, matches, said):
    career.world.boardrooms[career.own_club().id].ultimatum = Ultimatum(matches, 5)
    assert ("next season" in career.queries.managers.pressure().ultimatum) is said
