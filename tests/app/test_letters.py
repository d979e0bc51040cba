from shockball_desktop.app.queries.letters import offer_has_closed
from shockball_desktop.career.history import Message
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.people import board
from tests.builders import RULES, own, rows


def test_an_offer_to_your_player_closes_when_it_is_withdrawn(world):
    board.leave_club(world)
    offers.set_free(world, world.me)
    offer = offers.make_offer(world, world.clubs[1], world.me, market_value(RULES, world.me))
    letter = rows(world, Message)[-1]
    assert (letter.title, offer_has_closed(world, letter)) == (f"An offer from {world.clubs[1].name}", False)
    offers.withdraw(world, offer)
    assert offer_has_closed(world, letter)


def test_job_offers_close_when_one_is_taken_and_no_other_letter_does(world):
    world.state.season, club = 3, own(world)
    world.manager.confidence, world.manager.objective = 0, 0
    board.judge(world)
    letters = {one.title: one for one in rows(world, Message)}
    assert not offer_has_closed(world, letters["Job offers"])
    board.take_charge(world, world.clubs[world.manager.job_offers[0]])
    assert offer_has_closed(world, letters["Job offers"])
    assert not offer_has_closed(world, letters[f"You have lost {club.name}"])
    assert not offer_has_closed(world, letters["Welcome to Galactic Shockball"])
