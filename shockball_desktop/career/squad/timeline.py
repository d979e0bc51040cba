"""Each player's timeline. It reacts to what happens, so no other rule knows of it."""

from msgspec.structs import replace

from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.news.kinds.competitions import CupWon, DivisionWon
from shockball_desktop.career.news.kinds.contracts import Signed
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.stories import stories
from shockball_desktop.career.squad.state import Moment
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import PlayerLink


def remember(world: World, happening: Happening, season: int | None = None) -> None:
    """Put it on the timeline of each player whom it names. Season 0 is before the career began."""
    state = world.state
    date = (state.season, state.week) if season is None else (season, 1)
    for subject in happening.links():
        if isinstance(subject, PlayerLink):
            world.outbox.append(Moment(world.next_id("moment"), subject.id, *date, happening))


def note_headline(world: World, headline: Headline) -> None:
    if stories()[headline.story].timeline:
        # Its weight matters only on the front page.
        remember(world, replace(headline, weight=0))


def note_signing(world: World, signed: Signed) -> None:
    if signed.newcomer:
        remember(world, signed)


def note_title(world: World, won: DivisionWon) -> None:
    for player in world.squads[won.champion]:
        remember(world, Headline("won-division", player=player.id, club=won.champion, k=won.division))


def note_cup(world: World, won: CupWon) -> None:
    for player in world.squads[won.winner]:
        remember(world, Headline("won-cup", player=player.id, club=won.winner, rival=won.loser))
