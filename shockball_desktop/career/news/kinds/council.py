"""The Council's meetings."""

from collections.abc import Iterable

from shockball_desktop.career.council.wording import law_means, motion_title
from shockball_desktop.career.news.fields import ClubId, OwnClubId
from shockball_desktop.career.news.happening import (
    LETTER,
    NEWS,
    NOTE,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
    to_manager,
    when,
)
from shockball_desktop.career.news.senders import YOUR_AGENT
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Page
from shockball_desktop.domain.ranges import Amount, Count
from shockball_desktop.domain.realms import Law
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, tr

THE_COUNCIL = Phrase("The Council")


class CouncilOpened(Happening):
    motions: tuple[tuple[Law, Amount, Amount], ...]
    """Each one's law, its old value and its new."""

    page = Page.COUNCIL
    concern = Concern.GALAXY

    def filings(self, world: World) -> Iterable[Filing]:
        return to_manager(world, Area.EXPANSION)

    def words(self, view: Viewpoint) -> Words:
        motions = [
            "\n".join([motion_title(law, old, new), tr("If it passes: {rule}", rule=law_means(law, new))])
            for law, old, new in self.motions
        ]
        advice = tr(
            "The vote is on the last night of the season. Until then you can choose your side, lobby other clubs, or "
            "put a motion of your own. If you do nothing, your club votes in its own interest."
        )
        return Words(THE_COUNCIL(), tr("The Council is sitting"), "\n\n".join([*motions, advice]))


class MotionDecided(Happening):
    law: Law
    old: Amount
    new: Amount
    proposer: ClubId
    ayes: Count
    noes: Count
    swung: tuple[OwnClubId, ...]
    """The largest of those who made up their minds on the day, for the winning side."""

    page = Page.COUNCIL
    newsworthy = 70

    def filings(self, world: World) -> Iterable[Filing]:
        return [NEWS, *when(world.manager.club, LETTER)]

    def words(self, view: Viewpoint) -> Words:
        values = view.values | {"motion": motion_title(self.law, self.old, self.new)}
        if self.ayes > self.noes:
            title, rule = (
                tr("Passed: {motion}", **values),
                tr("The new rule: {rule}", rule=law_means(self.law, self.new)),
            )
        else:
            title, rule = (
                tr("Defeated: {motion}", **values),
                tr("The old rule stays: {rule}", rule=law_means(self.law, self.old)),
            )
        return Words(
            THE_COUNCIL(),
            title,
            sentences(
                tr("The motion of {proposer} had {ayes:,} votes for it, and {noes:,} against.", **values),
                tr("On the day, {swung} came down on the winning side.", **values) if self.swung else "",
                rule,
            ),
        )


class ClubLobbied(Happening):
    club: ClubId
    target: ClubId
    law: Law
    old: Amount
    new: Amount
    aye: bool

    page = Page.COUNCIL

    def filings(self, world: World) -> Iterable[Filing]:
        return when(world.manager.club, NOTE)

    def words(self, view: Viewpoint) -> Words:
        wording = (
            Phrase("{club} have won {target} over, to vote for “{motion}”.")
            if self.aye
            else Phrase("{club} have won {target} over, to vote against “{motion}”.")
        )
        return Words(
            YOUR_AGENT(),
            tr("In the Council's corridors"),
            wording(motion=motion_title(self.law, self.old, self.new), **view.values),
        )
