"""One team during a match: its stacks, its tactics and its strength."""

from copy import copy
from dataclasses import replace
from functools import lru_cache
from math import prod
from operator import attrgetter, is_
from random import Random

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import NO_INSTRUCTIONS, Duty, Post, Shooting
from shockball_desktop.domain.player import BLOCKING, PASSING, SKILLS, THROWING, TOUGHNESS
from shockball_desktop.domain.rigs import Wardrobe
from shockball_desktop.domain.tactics import SLOTS, STACKED, Formation, Role, Style, Tactics, posts_of
from shockball_desktop.match.engine.athlete import Athlete, make_bot, traits_in_match
from shockball_desktop.match.engine.choosing.choices import shapes_shown
from shockball_desktop.match.engine.matchups import Stacked, lane_edges, marked_edges, stacked
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.events import BOT, HOME, NOBODY, Event, Kind, direction, quick_event
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.rigs import edge, knacks, suitability
from shockball_desktop.match.setup import UNTAUGHT, Setup
from shockball_desktop.match.sport import SCRAMBLE
from shockball_desktop.match.stacks import Stacks
from shockball_desktop.rules.ruleset import Ruleset

NEVER = 10_000
_ROTATION, _FREE, _NOBODY = Kind.ROTATION, Duty.FREE, Post.NOBODY
_leadership = attrgetter("captaincy")
_FORMATIONS = {formation: index for index, formation in enumerate(Formation)}


@lru_cache(maxsize=256)
def styled(rules: Ruleset, style: Style, role: Role) -> tuple[float, ...]:
    """What a style multiplies each skill by, for a role."""
    shares = [1.0] * len(SKILLS)
    if role is not Role.GUARD:
        shares[THROWING] = shares[PASSING] = 1.0 + rules.styles[style].craft
    if role is not Role.CENTER:
        shares[TOUGHNESS] = shares[BLOCKING] = 1.0 + rules.styles[style].grit
    return tuple(shares)


@lru_cache(maxsize=1024)
def _by_slot(
    rules: Ruleset, roles: tuple[Role, ...], style: Style, shooting: Shooting
) -> tuple[list[tuple[float, ...]], list[float], list[float]]:
    """What the style does to each slot's skills, how far it leans to a run, and the steps from which it will shoot."""
    places, early = [rules.places[role] for role in roles], rules.instructions.shooting[shooting]
    ranges = [rules.perception.range + place.range + early for place in places]
    return [styled(rules, style, role) for role in roles], [place.lean for place in places], ranges


@lru_cache(maxsize=1024)
def _emphasis(rules: Ruleset, formation: Formation, coaching: float) -> tuple[float, ...]:
    """A coach adds to what a formation is good at, and not to its cost."""
    shape = rules.formations[formation.name.lower()]
    parts = (shape.build_up, shape.finishing, shape.defence, 0.0)
    return tuple([1.0 + share * (1.0 + coaching if share > 0 else 1.0) for share in parts])


@lru_cache(maxsize=1024)
def _knacks(rules: Ruleset, ours: Wardrobe) -> dict[Role, list[float]]:
    return {role: [1.0 + share for share in knacks(rules, rig)] for role, rig in zip(Role, ours, strict=True)}


@lru_cache(maxsize=4096)
def _rigged(rules: Ruleset, ours: Wardrobe, theirs: Wardrobe) -> tuple[dict[Role, dict[Role, float]], float]:
    table = {
        role: {other: 1.0 + edge(rules, rig, opposing) for other, opposing in zip(Role, theirs, strict=True)}
        for role, rig in zip(Role, ours, strict=True)
    }
    suited = add_up([suitability(rules, rig, role) for role, rig in zip(Role, ours, strict=True)]) / len(Role)
    return table, add_up([add_up(row.values()) for row in table.values()]) / len(Role) ** 2 + suited


class Side(Stacks[Athlete]):
    # With more than thirty attributes and no slots, Python reads each of them slowly.
    __slots__ = (
        "_stacked",
        "_weighed",
        "at_home",
        "boost",
        "brought",
        "captain",
        "consulted",
        "direction",
        "due",
        "emphasis",
        "events",
        "factors",
        "first_tactics",
        "goals",
        "index",
        "injured",
        "involved",
        "knacks",
        "lane",
        "lane_edges",
        "leans",
        "marking",
        "mean_rigged",
        "modifiers",
        "next_change",
        "penalties",
        "ranges",
        "rating",
        "reserves",
        "revision",
        "rigged",
        "roles",
        "roster",
        "rules",
        "shapes",
        "styles",
        "subs_left",
        "surge",
        "surge_ends",
        "tactics",
        "team",
    )

    def __init__(self, index: int, setup: Setup, events: list[Event], rng: Random) -> None:
        team, other = (setup.home, setup.away) if index == HOME else (setup.away, setup.home)
        rules, occasion = setup.rules, setup.occasion
        self.index = index
        self.rules = rules
        self.team = team
        self.rigged, self.mean_rigged = _rigged(rules, team.rigs, other.rigs)
        """What its rigs multiply a player's strength by, by his slot's role and his opponent's; and the mean."""
        self.knacks = _knacks(rules, team.rigs)
        """What they multiply it by as well, by his slot's role: in each move, and then against each."""
        self.events = events
        self.direction = direction(index)
        self.at_home = occasion.home_advantage(index) == 1
        eight = [player or make_bot(rules, rng) for player in team.players[:STACKED]]
        reserves = [player for player in team.players[STACKED:] if player]
        rates = terms_of(rules).energy
        heeded = rules.instructions.heeded
        duties = dict(team.duties if heeded else ())
        self.roster = [
            Athlete(
                rules,
                rates,
                number,
                player,
                duties.get(player.id, _FREE),
                UNTAUGHT if player.id == BOT else team.taught,
            )
            for number, player in enumerate(eight + reserves)
        ]
        self.reserves = self.roster[STACKED:]
        self._inspire(occasion)
        self.tactics = self.first_tactics = team.tactics if heeded else replace(team.tactics, **NO_INSTRUCTIONS)  # type: ignore[arg-type]
        self.roles = team.tactics.formation.roles
        for athlete in self.roster[:STACKED]:
            athlete.cast_as = self.roles[athlete.number % SLOTS]
        super().__init__(self.roster, self.pace_for(team.tactics))
        self.rating = add_up(athlete.player.rating(self.roles[athlete.number]) for athlete in self.field) / SLOTS
        """The starters' mean rating."""
        self._stacked: Stacked | None = None
        self._weighed: tuple[Tactics, float, Stacked, Stacked] | None = None
        self.goals = 0
        self.brought = occasion.first_leg[index]
        self.penalties = 0
        self.subs_left = rules.match.substitutions
        self.surge = 1.0
        self.surge_ends = NEVER
        self.consulted = False
        """Whether its coach is asked who replaces an injured player."""
        self.involved = False
        """Whether the user is playing the moments of one of its players."""
        self.injured: Athlete | None = None
        """One whose replacement waits for that answer, until the next tick."""
        self.revision = 0
        """Counts the changes that a strategy's conditions can see."""
        self.due = [0] * SLOTS
        self.next_change = 0
        self.schedule_changes()

    def _inspire(self, occasion: Occasion) -> None:
        big, away = occasion.cup or self.team.derby, occasion.home_advantage(self.index) < 0
        bonds, hero = {(first, second): share for first, second, share in self.team.bonds}, self.team.hero
        for athlete in self.roster:
            traits, bond = traits_in_match(self.rules, athlete.player), 0.0
            if bonds and athlete.number < STACKED:
                own, other = athlete.player.id, self.roster[(athlete.number + SLOTS) % STACKED].player.id
                bond = bonds.get((own, other)) or bonds.get((other, own), 0.0)
            athlete.inspire(
                max(-0.9, big * traits.big_match + away * traits.away),
                bond,
                hero.rig if hero and hero.id == athlete.player.id else 0.0,
            )

    def lead_over(self, other: "Side") -> int:
        """In goals, with those of a first leg."""
        return self.goals + self.brought - other.goals - other.brought

    def hero_slot(self) -> int | None:
        """Where the user's player is, if he is on the field."""
        hero = self.team.hero
        return next((slot for slot, one in enumerate(self.field) if hero and one.player.id == hero.id), None)

    def pace_for(self, tactics: Tactics) -> float:
        return 0.0 if self.team.protected else self.rules.boosts[tactics.boost].drain

    def weigh(self, against: "Side") -> None:
        """Work out all that holds until the next change of tactics, players or surge, on either side."""
        own, theirs = self.stacked(), against.stacked()
        weighed = self.tactics, self.surge, own, theirs
        if self._weighed and all(map(is_, weighed, self._weighed)):
            return
        if not (self._weighed and own is self._weighed[2] and theirs is self._weighed[3]):
            self.captain = self._captain()
            self.lane_edges = lane_edges(self.rules, own, theirs)
        self._weighed = weighed
        tactics, rules, modifiers = self.tactics, self.rules, self.rules.modifiers
        self.boost = rules.boosts[tactics.boost]
        coaching = self.team.coaching[_FORMATIONS[tactics.formation]]
        self.modifiers = {
            "captain": 1.0 + modifiers.captain * (self.captain.captaincy - 50.0),
            "home": 1.0 + modifiers.home * self.team.backing if self.at_home else 1.0,
            "boost": 1.0 + self.boost.strength,
            "counter": 1.0 + modifiers.counter if tactics.formation.counters is against.tactics.formation else 1.0,
            "coach": 1.0 + modifiers.drilled * coaching,
            "gravity": self.team.gravity,
            "surge": self.surge,
        }
        overall = prod(self.modifiers.values())
        self.emphasis = _emphasis(rules, tactics.formation, coaching)
        self.factors = [overall * share for share in self.emphasis]
        self.styles, self.leans, self.ranges = _by_slot(rules, self.roles, tactics.style, tactics.shooting)
        self.lane = tactics.lane.number if rules.lanes.used else None
        """The one that it attacks."""
        self.shapes = shapes_shown(rules, tactics.defence)
        self.marking = self._marking(against)
        """What a challenger adds to his roll against each of their slots."""

    def stacked(self) -> Stacked:
        if self._stacked is None or self._stacked.roles is not self.roles:
            self._stacked = stacked(self.rules, self.roles, [athlete.player for athlete in self.field + self.bench])
        return self._stacked

    def _marking(self, against: "Side") -> list[float]:
        if self.tactics.mark is _NOBODY:
            return [0.0] * SLOTS
        edges = zip(posts_of(against.roles), marked_edges(self.rules, against.stacked()), strict=True)
        return [edge if post is self.tactics.mark else -self.rules.instructions.unmarked for post, edge in edges]

    def _captain(self) -> Athlete:
        eight = self.field + self.bench
        if self.team.captain is not None and self.rules.instructions.heeded:
            for athlete in eight:
                if athlete.player.id == self.team.captain:
                    return athlete
        return max(eight, key=_leadership)

    def strength(self, slot: int, skill: int, part: int, minute: int) -> float:
        """A skill plus vision (in a scramble, the skill alone), with every modifier but his rig's."""
        athlete = self.field[slot]
        points = athlete.skills[skill] * self.styles[slot][skill]
        if part != SCRAMBLE:
            points += athlete.sight
        # Even a player with no skill at all has something for a surge to multiply.
        points = (points or 1.0) * athlete.spirit * athlete.freshness(minute) * self.factors[part]
        if athlete is self.captain:
            points *= 1.0 + self.rules.instructions.pride
        return points if athlete.role is self.roles[slot] else points * (1.0 + self.rules.modifiers.out_of_role)

    def shares(self, slot: int, part: int, minute: int) -> dict[str, float]:
        """All that `strength` multiplies his styled skills by, each under its name."""
        athlete = self.field[slot]
        return {
            "energy": athlete.freshness(minute),
            "morale": athlete.morale,
            "occasion": athlete.flair,
            "bond": athlete.bond,
            "own_rig": athlete.own_rig,
            "out_of_role": 1.0 if athlete.role is self.roles[slot] else 1.0 + self.rules.modifiers.out_of_role,
            "pride": 1.0 + self.rules.instructions.pride * (athlete is self.captain),
            "formation": self.emphasis[part],
            **self.modifiers,
        }

    def energy(self, minute: int) -> float:
        """The mean of the four on the field."""
        return add_up([athlete.energy(minute) for athlete in self.field]) / SLOTS

    def enlist_bot(self, rng: Random) -> Athlete:
        self.roster.append(
            Athlete(self.rules, terms_of(self.rules).energy, len(self.roster), make_bot(self.rules, rng))
        )
        return self.roster[-1]

    def looking_ahead(self, minute: int, against: "Side") -> "Side":
        """As it will be in the coming minute, when the tired have changed. It is a copy if anything differs."""
        if minute < self.next_change and minute < self.surge_ends:
            return self
        later = self.copy()
        later.change_tired(minute)
        if minute >= self.surge_ends:
            later.surge = 1.0
        later.weigh(against)
        return later

    def copy(self) -> "Side":
        """Its tactics can be changed and its stacks turned, and the match will not know. Weigh it before use."""
        other = copy(self)
        other.events, other.due, other._weighed = [], self.due[:], None
        other.field, other.bench = list(map(copy, self.field)), list(map(copy, self.bench))
        return other

    def copy_with_reserves(self) -> "Side":
        """As `copy`, but a substitution can be tried in it too."""
        other = self.copy()
        other.reserves = list(map(copy, self.reserves))
        copies = {one.number: one for one in other.field + other.bench + other.reserves}
        other.roster = [copies.get(one.number, one) for one in self.roster]
        return other

    def schedule_changes(self) -> None:
        self.due = [self._tires(athlete) for athlete in self.field]
        self.next_change = min(self.due)

    def _tires(self, athlete: Athlete) -> int:
        """The first minute in which his energy is below the threshold."""
        spare = athlete.level - self.tactics.threshold
        if spare < 0.0:
            return athlete.since
        return athlete.since + int(spare / -athlete.rate) + 1 if athlete.rate else NEVER

    def change_tired(self, minute: int) -> None:
        """Each tired player changes, alone, with the other of his stack, as soon as that one is fresher."""
        for slot, due in enumerate(self.due):
            if due <= minute and self.bench[slot].energy(minute) > self.field[slot].energy(minute):
                self.change(slot, minute)
        self.next_change = min(self.due)

    def change(self, slot: int, minute: int) -> None:
        self.rotate(slot, minute)
        coming = self.field[slot]
        coming.cold_until = minute + self.rules.energy.cold_minutes
        self.due[slot] = self._tires(coming)
        self.events.append(
            quick_event(
                (minute, _ROTATION, self.index, coming.number, self.bench[slot].number, NOBODY, 0, slot, 0, "", "", 0)
            )
        )

    def bring_on(self, coming: Athlete, going: Athlete, minute: int) -> None:
        """A reserve uses up a substitution; a bot does not."""
        if coming in self.reserves:
            self.reserves.remove(coming)
            self.subs_left -= 1
        if going is self.injured:
            self.injured = None
        coming.cast_as = self.roles[self.slot_of(going)]
        self.replace(going, coming, minute)
        self._stacked = None
        self.schedule_changes()
        self.revision += 1
