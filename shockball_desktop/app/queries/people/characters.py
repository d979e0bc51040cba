"""Players as people: what they are like, how they feel and why, and what has happened to them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, partial

from shockball_desktop.app.queries.people.views import FactorView, factor_views
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.session import Session
from shockball_desktop.career.market.prices import renewal_share
from shockball_desktop.career.news.message import as_news
from shockball_desktop.career.people import conduct
from shockball_desktop.career.people.factors import Factor
from shockball_desktop.career.scouting.fog import own_sight
from shockball_desktop.career.squad import bonds, injuries, morale, promises
from shockball_desktop.career.squad.character import captain_of, visible_traits
from shockball_desktop.career.squad.state import Bond, Moment, Promise, Tie
from shockball_desktop.career.world import World
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.links import Link
from shockball_desktop.domain.player import SKILLS, Player, skill_label
from shockball_desktop.domain.wants import Want
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.traits import trait_effects, trait_name
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import Phrase, plural, tr

_STATES = {-2: Phrase("Unhappy"), -1: Phrase("Uneasy"), 0: Phrase("Settled"), 1: Phrase("Happy")}


@dataclass(frozen=True, slots=True)
class TraitView:
    key: str
    name: str
    effects: str
    flaw: bool


@dataclass(frozen=True, slots=True)
class BondView:
    other: int
    text: str
    """What the other player is to him."""
    effects: str
    strength: int
    is_feud: bool


@dataclass(frozen=True, slots=True)
class PromiseView:
    player: int
    pledge: Pledge
    text: str
    """What is still to be done, and by when."""


@dataclass(frozen=True, slots=True)
class Character:
    player: int
    traits: tuple[TraitView, ...]
    """Those that the user can see."""
    known: bool
    """If not, he may have more."""
    species: str
    """How his species differs, in words."""
    want: Want
    home_club: int | None
    home_world: str
    morale: float
    level: int | None
    """What his morale is pulled toward. It is None, as what follows is empty, unless he is at the user's club."""
    factors: tuple[FactorView, ...] = ()
    state: str = ""
    """In a word or two."""
    outlook: str = ""
    """What will come of it."""
    tone: int = 0
    """1 if he is happy, 0 if settled, -1 if uneasy, and -2 if he is unhappy or wants to leave."""
    bonds: tuple[BondView, ...] = ()
    promise: PromiseView | None = None

    @property
    def troubled(self) -> bool:
        return self.tone == -2


@dataclass(frozen=True, slots=True)
class PlayerOptions:
    """Each is the reason why something cannot be done with one of the user's players, or nothing."""

    promises: tuple[tuple[Pledge, str, str], ...]
    """Each pledge, its words, and that reason."""
    cannot_rush: str
    relapse_days: int
    cannot_release: str
    release_costs: int
    """In the board's confidence."""
    is_captain: bool


@dataclass(frozen=True, slots=True)
class TimelineEntry:
    id: int
    season: int
    """0 is before the career began."""
    week: int
    title: str
    text: str
    links: tuple[Link, ...]


class CharacterQueries(Subject):
    def of(self, player: int) -> Character:
        world, found = self._world, self._session.player(player)
        ours = found.club is not None and found.club == world.followed
        return _character(self._session, found, morale.factors_of(world, world.clubs[found.club or 0]) if ours else {})

    def dressing_room(self) -> tuple[Character, ...]:
        """Of the club that the user follows, the least happy first."""
        world = self._world
        if not world.followed:
            return ()
        factors = morale.factors_of(world, world.clubs[world.followed])
        found = (_character(self._session, player, factors) for player in world.squads[world.followed])
        return tuple(sorted(found, key=lambda one: (not one.troubled, one.level)))

    def options(self, player: int) -> PlayerOptions | None:
        """None unless he plays for the club that the user manages."""
        world, found = self._world, self._session.player(player)
        if (club := self._own_club) is None or found.club != club.id:
            return None
        pledges = tuple(
            (
                one,
                promises.pledge_words(world.rules, one, club.division),
                refusal_of(partial(promises.check_promise, world, found, one)),
            )
            for one in Pledge
        )
        return PlayerOptions(
            pledges,
            refusal_of(partial(injuries.check_rush, world.rules, found)),
            injuries.relapse_days(world.rules, found.injury_days),
            refusal_of(partial(conduct.check_release, world, club, found)),
            conduct.confidence_cost(world, club, conduct.harm_of_release(world, found)),
            captain_of(world, club) is found,
        )

    def timeline(self, player: int) -> tuple[TimelineEntry, ...]:
        """The latest first."""
        name_of, entries = cache(self._archive.name_of), []
        for moment in self._archive.rows(Moment, player=self._session.player(player).id):
            _, title, body = as_news(moment.happening, name_of)
            entries.append(
                TimelineEntry(moment.id, moment.season, moment.week, title, body, tuple(moment.happening.links()))
            )
        return tuple(sorted(entries, key=lambda entry: (entry.season, entry.week, entry.id), reverse=True))


def promise_view(world: World, promise: Promise) -> PromiseView:
    player, state = world.players[promise.player], world.state
    week = state.week_of(min(promise.due, state.season_end))
    if promise.pledge is Pledge.PLACE and world.as_player and player is world.me:
        text = plural(
            "You have been promised a place among the eight in {n} more match by week {week}.",
            "You have been promised a place among the eight in {n} more matches by week {week}.",
            player.owed_starts,
            week=week,
        )
    elif promise.pledge is Pledge.PLACE:
        text = plural(
            "{player} must be one of the eight who play in {n} more match by week {week}.",
            "{player} must be one of the eight who play in {n} more matches by week {week}.",
            player.owed_starts,
            player=player.name,
            week=week,
        )
    elif promise.pledge is Pledge.CONTRACT:
        text = tr("{player} must have signed a new contract by week {week}.", player=player.name, week=week)
    elif world.clubs[player.club or 0].division == 1:
        text = tr("{player} has been promised the title this season.", player=player.name)
    else:
        text = tr("{player} has been promised promotion this season.", player=player.name)
    return PromiseView(player.id, promise.pledge, text)


def _character(session: Session, player: Player, factors: Mapping[int, list[Factor]]) -> Character:
    world, rules = session.world, session.world.rules
    traits = tuple(
        TraitView(key, trait_name(rules, key), trait_effects(rules, key), rules.traits[key].flaw)
        for key in visible_traits(world, own_sight(world), player)
    )
    home = session.club(player.home_club).home_name if player.home_club else ""
    known, species = player.known or bool(player.retired), _species_words(rules, player.species)
    character = Character(player.id, traits, known, species, player.want, player.home_club, home, player.morale, None)
    if player.id not in factors:
        return replace(character, state=tr("Wants to leave") if player.wants_out else "", tone=-2 * player.wants_out)
    room, level = world.rooms[player.club or 0], morale.level_from(rules, factors[player.id])
    promise, tone = room.promise_to(player.id), _tone(world, player, level)
    ties = sorted(room.bonds_of(player.id), key=lambda bond: (bond.tie is Tie.PARTNERS, -bond.strength))
    return replace(
        character,
        level=round(level),
        factors=factor_views(factors[player.id]),
        state=tr("Wants to leave") if player.wants_out else _STATES[tone](),
        outlook="" if player.id == world.manager.player else _outlook(rules, player, tone),
        tone=tone,
        bonds=tuple(_bond(world, player, bond) for bond in ties),
        promise=promise_view(world, promise) if promise else None,
    )


def is_unhappy(world: World, player: Player, level: float) -> bool:
    """With his morale being pulled toward this level."""
    return level < world.rules.morale.unhappy and player.id != world.manager.player


def _tone(world: World, player: Player, level: float) -> int:
    rules = world.rules.morale
    span = rules.level - rules.unhappy
    if player.wants_out or is_unhappy(world, player, level):
        return -2
    return 1 if level >= rules.level + span else 0 if level >= rules.level - span / 2 else -1


def _outlook(rules: Ruleset, player: Player, tone: int) -> str:
    if player.wants_out:
        return tr("He has demanded a transfer, and will not renew until he has been happier for some weeks.")
    if tone == -2:
        return plural(
            "If nothing changes, he will demand a transfer in {n} week.",
            "If nothing changes, he will demand a transfer in {n} weeks.",
            max(1, morale.patience(rules, player) - player.unrest),
        )
    share = renewal_share(rules, player) - 1
    less, more = (
        Phrase("He would renew for {share:.0%} less than usual."),
        Phrase("He would ask {share:.0%} more than usual to renew."),
    )
    return (less if share < 0 else more)(share=abs(share)) if abs(share) >= 0.01 else ""


def _bond(world: World, player: Player, bond: Bond) -> BondView:
    rules = world.rules
    mentor = tr("Pupil") if bond.first == player.id else tr("Mentor")
    text = {Tie.PARTNERS: tr("Partner"), Tie.FRIENDS: tr("Friend"), Tie.FEUD: tr("Enemy")}.get(bond.tie, mentor)
    effects = tr(
        "Strength {share:+.1%} for both if they start in the same stack.", share=bonds.match_share(rules, bond)
    )
    if bond.tie is Tie.MENTOR:
        effects = tr("The pupil's growth is {share:+.0%}.", share=bonds.mentor_share(rules, world.players[bond.first]))
    return BondView(bond.other(player.id), text, effects, round(bond.strength), bond.tie is Tie.FEUD)


def _species_words(rules: Ruleset, species: str) -> str:
    breed = rules.species[species]
    best, worst = (skill_label(SKILLS[breed.shape.index(pick(breed.shape))]) for pick in (max, min))
    return sentences(
        tr("This species is strong in {best} and weak in {worst}.", best=best, worst=worst) if any(breed.shape) else "",
        plural("It ages {n} year later than most.", "It ages {n} years later than most.", breed.ageing)
        if breed.ageing > 0
        else "",
        plural("It ages {n} year sooner than most.", "It ages {n} years sooner than most.", -breed.ageing)
        if breed.ageing < 0
        else "",
    )
