"""The inbox, the league's news and the record book, worded as they are read."""

from dataclasses import dataclass, replace
from functools import cache

from shockball_desktop.app.queries.deals import open_deals
from shockball_desktop.app.session import Session
from shockball_desktop.career.market.offers import pending_offers
from shockball_desktop.career.news.fields import shown_values
from shockball_desktop.career.news.happening import Reading
from shockball_desktop.career.news.message import Message
from shockball_desktop.domain.links import ClubLink, Link, Page, PlanetLink, PlayerLink

PAGE = 300
_OFFERS = {"deal_offered", "offered_to_you", "jobs_offered", "old_letter"}


@dataclass(frozen=True)
class Letter:
    """A message of the inbox, or an item of news."""

    id: int
    season: int
    week: int
    weekday: int
    kind: str
    inbox: bool
    urgent: bool
    read: bool
    sender: str
    title: str
    body: str
    links: tuple[Link, ...]


@dataclass(frozen=True)
class RecordEntry:
    name: str
    value: int
    season: int
    holder: str
    link: Link | None


def worded(session: Session, messages: list[Message]) -> list[Letter]:
    name_of = cache(session.archive.name_of)
    return [
        Letter(
            *(one.id, one.season, one.week, one.weekday, one.happening.kind, one.inbox, one.urgent, one.read),
            *one.words(name_of),
            tuple(one.happening.links()),
        )
        for one in messages
    ]


def letters(session: Session, *, inbox: bool, count: int = PAGE) -> list[Letter]:
    """The latest first."""
    return worded(session, session.archive.messages(inbox=inbox, limit=count))


def records(session: Session) -> list[RecordEntry]:
    entries = []
    for best in session.world.bests.values():
        reading = Reading(shown_values(best.happening, session.archive.name_of), False, False, None)
        holder, link = best.happening.words(reading).body, next(iter(best.happening.links()), None)
        entries.append(RecordEntry(best.name.label, best.value, best.season, holder, link))
    return entries


def offer_has_closed(session: Session, letter: Letter) -> bool:
    """Whether it makes an offer, of a deal, a contract or a job, that can no longer be taken.

    It goes by the links, because they are all that an old letter has.
    """
    world = session.world
    match letter.links if letter.kind in _OFFERS else ():
        case [Page.DEALS, wanted, ClubLink(club)] | [wanted, ClubLink(club), Page.DEALS]:
            return not any(
                deal.proposer == club and wanted in [*map(PlayerLink, deal.takes), *map(PlanetLink, deal.takes_planets)]
                for deal in open_deals(world)
            )
        case [Page.ME, ClubLink(club)] | [ClubLink(club), Page.ME] if _is_contract(letter):
            return not (world.me and any(offer.club == club for offer in pending_offers(world, world.me)))
        case [*clubs, Page.ME] if clubs and (letter.kind == "jobs_offered" or letter.sender == "Your agent"):
            return not any(ClubLink(club) in clubs for club in world.manager.job_offers)
    return False


def _is_contract(letter: Letter) -> bool:
    return letter.kind == "offered_to_you" or letter.links[0] is Page.ME


class Mailbox:
    """It keeps what it has read, so that looking again costs little however far back the user has gone."""

    def __init__(self, session: Session, *, inbox: bool) -> None:
        self._session, self._inbox = session, inbox
        self._known: list[Letter] = []

    @property
    def total(self) -> int:
        return self._session.archive.message_count(inbox=self._inbox)

    def latest(self, count: int) -> list[Letter]:
        """The latest first."""
        session, archive, inbox, known = self._session, self._session.archive, self._inbox, self._known
        newer = worded(session, archive.messages(inbox=inbox, limit=count, after=known[0].id if known else 0))
        known = newer if len(newer) == count else newer + known
        if known and len(known) < count:
            known += worded(session, archive.messages(inbox=inbox, limit=count - len(known), before=known[-1].id))
        if inbox and known:
            unread = archive.unread_ids(since=known[-1].id)
            known = [one if one.read or one.id in unread else replace(one, read=True) for one in known]
        self._known = known
        return known[:count]
