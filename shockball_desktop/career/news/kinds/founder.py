"""A backer's terms, and his verdict on each season."""

from collections.abc import Iterable

from shockball_desktop.career.news.fields import Money, OwnClubId
from shockball_desktop.career.news.happening import LETTER, Filing, Happening, Viewpoint, Words, when
from shockball_desktop.career.world import World
from shockball_desktop.domain.backer import Backer
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Few
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr


def backer_terms(rules: Ruleset, backer: Backer) -> str:
    one = rules.backers[backer]
    values = {
        "seasons": plural("{n} season", "{n} seasons", one.seasons),
        "cash": short_credits(one.cash),
        "met": short_credits(abs(one.met)),
        "missed": short_credits(abs(one.missed)),
        "more": one.fans - 1,
        "level": 1 + one.levels,
        "youths": rules.founding.youths,
        "age": rules.league.young_age,
    }
    return _TERMS[backer](**values)


_TERMS = {
    Backer.MAGNATE: Phrase(
        "He gives you {cash} at the start. If you win promotion within {seasons}, he gives you {met} more. If you "
        "do not, you must pay him {missed}."
    ),
    Backer.BANK: Phrase("It lends you {cash} at the start. You pay it {met} at the end of each season, for {seasons}."),
    Backer.SUPPORTERS: Phrase(
        "You start with {more:.0%} more fans. For {seasons}, it gives you {met} a season if you never charge more than "
        "the fair price for a ticket. If you do, you pay it {missed}."
    ),
    Backer.FOUNDATION: Phrase(
        "Your academy and training ground start at level {level}. For {seasons}, it gives you {met} a season if "
        "{youths} players of {age} or under each play in half of your league matches. If not, you pay it {missed}."
    ),
}


class BackerSettled(Happening):
    club: OwnClubId
    backer: Backer
    content: bool
    amount: Money
    seasons: Few
    """That his terms have still to run."""
    page = Page.OFFICE

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.is_ours(self.club), LETTER)

    def words(self, view: Viewpoint) -> Words:
        paid = Phrase("The club has received {sum}.") if self.amount > 0 else Phrase("The club has paid {sum}.")
        left = plural("The terms run for {n} more season.", "The terms run for {n} more seasons.", self.seasons)
        body = sentences(
            paid(sum=short_credits(abs(self.amount))) if self.amount else "",
            left if self.seasons else tr("That ends the terms, and the club owes its backer nothing more."),
        )
        title = tr("You have met your backer's terms") if self.content else tr("You have not met your backer's terms")
        return Words(self.backer.label, title, body)
