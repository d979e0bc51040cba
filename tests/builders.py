"""Small, exact things for tests to start from."""

from shockball_desktop.career.ai.galaxy import openings
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.finance import money
from shockball_desktop.career.galaxy import holdings
from shockball_desktop.career.history import Reason
from shockball_desktop.career.market import talks
from shockball_desktop.career.news.kinds.headlines import Headline
from shockball_desktop.career.news.kinds.old_letter import OldLetter
from shockball_desktop.career.news.kinds.weekly import WeekReported
from shockball_desktop.career.news.message import Message, Note
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad.state import Moment
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.links import ClubLink, PlanetLink, PlayerLink
from shockball_desktop.domain.player import ROLE_SKILLS, SKILLS, Player
from shockball_desktop.domain.resources import SHIPPED_STRATEGIES
from shockball_desktop.domain.staff import ORDINARY
from shockball_desktop.domain.tactics import Role, Tactics
from shockball_desktop.galaxy.planets import Way
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.setup import Setup, Team
from shockball_desktop.rules.loading import classic_mod, rules_with, standard_rules
from shockball_desktop.strategy.library import load_folders
from shockball_desktop.strategy.reader import read_strategy

RULES, CLASSIC = standard_rules(), rules_with((classic_mod(),))
SHIPPED = load_folders(SHIPPED_STRATEGIES).strategies
DEFAULT = "<prematch><formation>121</formation></prematch>"


def player(number=1, role=None, level=50.0, **changes):
    """Every skill at `level`, and a point more in those of his role."""
    skills = [level + (role is not None and index in ROLE_SKILLS[role]) for index in range(len(SKILLS))]
    for index, name in enumerate(SKILLS):
        skills[index] = changes.pop(name, skills[index])
    values = {
        "leadership": 50.0,
        "leadership_cap": 100.0,
        "retire_age": 35,
        "morale": 50.0,
        "caps": [100.0] * 6,
    } | changes
    return Player(
        number, f"Player P{number}", "Terran", values.pop("age", 25), skills, potentials=[100.0] * 6, **values
    )


def team(first=1, tactics=None, strategy=None, level=50.0, division=1, **changes):
    tactics = tactics or Tactics()
    roles = (*tactics.formation.roles, *tactics.formation.roles, *Role)
    players = tuple(player(first + place, role, level, **changes) for place, role in enumerate(roles))
    return Team(f"Team {first}", players, tactics, strategy, division)


def match(home=None, away=None, seed=1, rules=RULES, **occasion):
    return Match(
        Setup(rules, home or team(), away or team(101), Occasion(**{"neutral": True} | occasion)), seed, explain=True
    )


def of_kind(played, *kinds, side=None):
    return [event for event in played.events if event.kind in kinds and side in (None, event.side)]


def source(rules="", default=DEFAULT, sid="test"):
    return f"<strategy>\n<sid>{sid}</sid>\n{default}\n{rules}\n</strategy>"


def strategy(rules="", default=DEFAULT):
    return read_strategy(source(rules, default)).require()


def action(condition, body="<style>attack</style>"):
    return f'<match_action cond="{condition}">{body}</match_action>'


def days(world, count):
    for _ in range(count):
        advance_day(world)


def until(world, reached):
    while not reached(world.state):
        advance_day(world)


def rate(career, level):
    """The user's player gets this in every skill, and a little more in those of his role."""
    with career.change() as world:
        skills = [level + 3.0 * (index in ROLE_SKILLS[world.me.role]) for index in range(len(SKILLS))]
        world.me.skills, world.me.caps, world.me.potentials = skills[:], skills[:], skills[:]
        world.me.leadership = world.me.leadership_cap = float(level)


def titles(career):
    """Of the user's letters, the latest first."""
    return [letter.title for letter in career.queries.news.letters()]


def own(world):
    return world.clubs[world.manager.club]


def rows(world, shape):
    return [row for row in world.outbox if isinstance(row, shape)]


def silence_rivals(world):
    """No computer club can afford to bid."""
    for club in world.clubs.values():
        if club is not own(world):
            club.cash = 0
    world.notebook.next_bid = 10**6


def free_agent(world):
    return max((one for one in world.squads[None] if one.retire_age - one.age > 3), key=lambda one: one.overall)


def delegate_all(world):
    world.manager.assistants = [area.value for area in Area]


def colony(world, club, **changes):
    """The best free world near a club, which now follows it."""
    found = max((one.planet for one in openings.settlements(world, club, 4)), key=lambda one: one.population)
    holdings.claim(world, club, found, Way.SETTLE)
    for name, value in ({"following": 3000.0, "discord": 30.0} | changes).items():
        setattr(found, name, value)
    world.boons.clear()
    return found


def said(world, messages=None):
    """The words of the messages that are yet to be saved, or of these ones."""
    gone = {(type(row), row.id): row for row in world.outbox if isinstance(row, Player | Club)}

    def name_of(link):
        living, shape = {
            PlayerLink: (world.players, Player),
            ClubLink: (world.clubs, Club),
            PlanetLink: (world.planets, None),
        }.get(type(link), ({}, None))
        return getattr(living.get(link.id) or gone.get((shape, link.id)), "name", "")

    return [message.words(name_of) for message in (rows(world, Message) if messages is None else messages)]


def tell(world, sender, title, body, *about):
    """A letter of any words."""
    state, letter = world.state, OldLetter(sender, title, body, about)
    world.outbox.append(Message(world.next_id("message"), state.season, state.week, state.day % 7, True, None, letter))


def fund(world, *clubs):
    """Some clubs begin in debt."""
    for club in clubs:
        money.pay(world, world.clubs[club], 50_000_000, Reason.DEBUG)


def doom(world):
    """The user will be sacked when the season is next judged."""
    world.manager.confidence, world.manager.objective = 0, 0
    world.boardrooms[world.manager.club].on_notice = world.state.season


def noted(world):
    """The assistants' notes, whether or not they have been sent yet."""
    weeks = (one.happening for one in rows(world, Message) if isinstance(one.happening, WeekReported))
    return [
        *(note for week in weeks for note in week.happenings()),
        *(one.happening for one in world.in_memory(Note).values()),
    ]


def headlines(world, story):
    """Those that have been printed or remembered, and are yet to be saved."""
    told = (row.happening for row in world.outbox if isinstance(row, Message | Moment))
    return list({id(one): one for one in told if isinstance(one, Headline) and one.story == story}.values())


def ordinary_staff(world):
    """Nobody's staff make a difference."""
    for member in world.staff.values():
        member.talents = (ORDINARY, ORDINARY)


def strike(world, deal):
    """The user agrees to the other club's own price, and no rival steps in. Returns that price."""
    deal.credits = talks.quote(world, deal).asked
    talks.propose(world, deal)
    if deal.status == "open":
        deal.countered = True
        talks.accept(world, deal)
    return deal.credits
