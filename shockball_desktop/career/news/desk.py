"""The inbox and the league's news."""

from shockball_desktop.career.galaxy.state import Friendly
from shockball_desktop.career.history import Message, Screen
from shockball_desktop.career.state import Area, Best, Fixture
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.player import Player
from shockball_desktop.galaxy.planets import Planet
from shockball_desktop.text.translate import tr

Subject = Player | Club | Fixture | Friendly | Planet | Screen

_KINDS: dict[type, str] = {Player: "player", Club: "club", Fixture: "match", Friendly: "friendly", Planet: "galaxy"}


def link(subject: Subject) -> str:
    return subject if isinstance(subject, str) else f"{_KINDS[type(subject)]}/{subject.id}"


def tell(world: World, sender: str, title: str, body: str, *about: Subject, urgent: bool = False) -> Message:
    """Write to the user. An urgent message stops the calendar from running on."""
    message = _post(world, True, sender, title, body, about)
    message.urgent = urgent and not world.unattended
    if message.urgent:
        world.alerts.append(message)
    return message


def report(world: World, club: Club, area: Area, title: str, body: str, *about: Subject) -> None:
    """An assistant says what it did and why, if the club is the user's."""
    if club.id == world.manager.club:
        message = _post(world, True, tr("{area} assistant", area=area.label), title, body, about)
        # Routine reports arrive read, so that the count of unread ones means something.
        message.read = area in (Area.TRAINING, Area.MATCH_DAY)


def announce(world: World, title: str, body: str, *about: Subject) -> None:
    _post(world, False, "League news", title, body, about)


def note_best(world: World, name: str, value: int, text: str, about: Subject) -> None:
    """Enter it in the record book if it beats what is there. In the first season everything would be news."""
    known = world.bests.get(name)
    if known is None or value > known.value:
        world.bests[name] = Best(name, value, world.state.season, text, link(about))
        if world.state.season > 1:
            announce(world, tr("A new record: {name}", name=tr(name).lower()), f"{text}.", about)


def _post(world: World, inbox: bool, sender: str, title: str, body: str, about: tuple[Subject, ...]) -> Message:
    state = world.state
    links = [link(subject) for subject in about]
    message = Message(
        world.next_id("message"), state.season, state.week, state.day % 7, inbox, sender, title, body, links
    )
    world.outbox.append(message)
    return message
