from shockball_desktop.app.queries.news import letters, offer_has_closed
from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.people import board
from tests.builders import RULES


def test_an_offer_to_your_player_closes_when_it_is_withdrawn(career):
    with career.change() as world:
        board.leave_club(world)
        offers.set_free(world, world.me)
        offer = offers.make_offer(world, world.clubs[1], world.me, market_value(RULES, world.me))
    letter = letters(career, inbox=True)[0]
    assert (letter.title, offer_has_closed(career, letter)) == (f"An offer from {world.clubs[1].name}", False)
    offers.withdraw(world, offer)
    assert offer_has_closed(career, letter)


def test_job_offers_close_when_one_is_taken_and_no_other_letter_does(career):
    club = career.own_club()
    with career.change() as world:
        world.manager.confidence, world.manager.objective = 0, 0
        board.judge(world)
    by_title = {one.title: one for one in letters(career, inbox=True)}
    assert not offer_has_closed(career, by_title["Job offers"])
    board.take_charge(world, world.clubs[world.manager.job_offers[0]])
    assert offer_has_closed(career, by_title["Job offers"])
    assert not offer_has_closed(career, by_title[f"You have lost {club.name}"])
    assert not offer_has_closed(career, by_title["Welcome to Galactic Shockball"])
