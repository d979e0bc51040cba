"""Every letter can be reached, and a count agrees with its list."""

import pytest

from shockball_desktop.domain.links import MessageLink
from shockball_desktop.text.formats import short_credits
from shockball_desktop.ui.widgets.table import DataTable
from tests.builders import fund, tell


@pytest.fixture
def swamped(user, career):
    """Someone with 651 unread letters."""
    career.commands.mark_read()
    with career.change() as world:
        for number in range(651):
            tell(world, "The board", f"Letter {number}.", "Read me.")
    user.window.begin(career)
    return user


def test_show_older_reaches_every_letter_that_is_counted(swamped):
    assert swamped.find("Inbox").text().strip() == "Inbox  651"
    swamped.click("Inbox")
    total = swamped.career.archive.message_count(inbox=True)
    assert f"Showing 300 of {total} messages" in swamped.reads()
    swamped.click("Show older", "Show older")
    assert (swamped.shown("Messages", "").count("New"), swamped.find("Inbox").text().strip()) == (650, "Inbox  650")
    assert (f"Showing {total} of {total}" in swamped.reads(), swamped.screen.mailbox.older.isVisible()) == (True, False)


def test_next_unread_opens_the_latest_however_old_it_is(swamped):
    for letter in swamped.career.queries.news.letters(count=649):
        swamped.career.commands.mark_read(letter.id)
    swamped.click("Inbox")
    for title in ("Letter 1.", "Letter 0."):
        swamped.click("Next unread")
        table = swamped.find("Messages", DataTable)
        assert (table.current.title, title in swamped.reads()) == (title, True)
        assert table.viewport().rect().contains(table.visualRect(table.currentIndex()).center())
    assert not swamped.find("Next unread").isEnabled()


def test_a_link_opens_its_letter_however_old_it_is(swamped):
    oldest = next(one for one in swamped.career.queries.news.letters(count=999) if one.title == "Letter 0.")
    swamped.window.shell.go(MessageLink(oldest.id))
    assert swamped.find("Messages", DataTable).current.title == "Letter 0."


def test_a_filter_and_an_order_take_in_the_old_letters_and_new_ones_join_them(swamped):
    swamped.click("Inbox")
    swamped.type("Filter", "letter 7.")
    assert swamped.shown("Messages", "Subject") == ["Letter 7."]
    with swamped.career.change() as world:
        tell(world, "The board", "About letter 7.", "Read me.")
    swamped.click("Advance Day")
    assert swamped.shown("Messages", "Subject") == ["About letter 7.", "Letter 7."]
    swamped.type("Filter", "")
    swamped.sort("Messages", "When")
    swamped.sort("Messages", "When")
    assert swamped.find("Messages", DataTable).rows[0] == swamped.career.queries.news.letters(count=999)[-1]


def test_the_letter_about_a_season_tells_its_story(user, veteran):
    user.window.begin(veteran)
    letter = next(one for one in veteran.queries.news.letters() if one.kind == "season_summed")
    user.window.shell.go(MessageLink(letter.id))
    assert veteran.queries.news.review(letter.season).story in user.reads()


def test_an_outbid_letter_shows_the_bidding_as_it_stands_and_can_raise_or_withdraw(user, career):
    with career.change() as world:
        fund(world, *world.clubs)
    star = career.queries.market.free_agents()[0]
    career.commands.offer(star.id, career.queries.market.terms(star.id).market_value)
    career.advance(days=1, assistants=False)
    user.window.begin(career)
    letter = next(one for one in career.queries.news.letters() if one.kind == "outbid")
    user.window.shell.go(MessageLink(letter.id))
    leader, needed = career.queries.market.bidding(star.id).offers[0], career.queries.market.terms(star.id).suggested
    assert f"lead the bidding for {star.name}, at {short_credits(leader.price)} a season." in user.reads()
    user.find("Withdraw")
    user.click(f"Raise it to {short_credits(needed)}")
    ours = next(one for one in career.queries.market.bidding(star.id).offers if one.club == career.own_club().id)
    assert (ours.price, "You now lead the bidding" in user.reads()) == (needed, True)


def test_a_beaten_offer_is_withdrawn_from_its_letter(user, career):
    star, available = career.queries.market.free_agents()[0], career.queries.office.budget().available
    career.commands.offer(star.id, career.queries.market.terms(star.id).market_value)
    career.advance(days=1, assistants=False)
    user.window.begin(career)
    user.window.shell.go(MessageLink(next(one.id for one in career.queries.news.letters() if one.kind == "outbid")))
    assert user.shown("Messages", "").count("Answer") == 1
    user.click("Withdraw")
    assert "Answer" not in user.shown("Messages", "")
    assert (career.queries.office.budget().available, "You have no offer open." in user.reads()) == (available, True)


def test_a_letter_with_an_open_offer_is_marked_until_it_is_answered(user, rookie):
    user.window.begin(rookie)
    user.click("Inbox")
    assert user.shown("Messages", "").count("Answer") == 3
    user.click("Reject")
    assert user.shown("Messages", "").count("Answer") == 2
