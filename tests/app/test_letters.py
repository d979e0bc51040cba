from shockball_desktop.career.market import offers
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.career.people import board, jobs
from tests.builders import RULES, doom, fund


def test_an_offer_to_your_player_closes_when_it_is_withdrawn(career):
    with career.change() as world:
        jobs.leave_club(world)
        offers.set_free(world, world.me)
        fund(world, 1)
        offer = offers.make_offer(world, world.clubs[1], world.me, market_value(RULES, world.me))
    letter = career.queries.news.letters()[0]
    assert (letter.title, career.queries.news.offer_has_closed(letter.id)) == (
        f"An offer from {world.clubs[1].name}",
        False,
    )
    offers.withdraw(world, offer)
    assert career.queries.news.offer_has_closed(letter.id)


def test_job_offers_close_when_one_is_taken_and_no_other_letter_does(career):
    with career.change() as world:
        doom(world)
        board.judge(world)
    by_title = {one.title: one for one in career.queries.news.letters()}
    assert not career.queries.news.offer_has_closed(by_title["Job offers"].id)
    jobs.take_charge(world, world.clubs[world.manager.job_offers[0]])
    assert career.queries.news.offer_has_closed(by_title["Job offers"].id)
    assert not career.queries.news.offer_has_closed(by_title["You have been sacked"].id)
    assert not career.queries.news.offer_has_closed(by_title["Welcome to Galactic Shockball"].id)
