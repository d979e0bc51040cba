"""One team during a match: its stacks, its tactics and its strength."""

from copy import copy
from functools import lru_cache
from math import prod
from random import Random

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.player import BLOCKING, PASSING, SKILLS, THROWING, TOUGHNESS, VISION
from shockball_desktop.domain.rigs import Wardrobe
from shockball_desktop.domain.tactics import SLOTS, STACKED, Formation, Role, Style, Tactics
from shockball_desktop.match.engine.athlete import Athlete, make_bot
from shockball_desktop.match.engine.terms import terms_of
from shockball_desktop.match.events import HOME, NOBODY, Event, Kind, quick_event
from shockball_desktop.match.rigs import edge
from shockball_desktop.match.setup import Setup
from shockball_desktop.match.sport import SCRAMBLE
from shockball_desktop.match.stacks import Stacks
from shockball_desktop.rules.ruleset import Ruleset

NEVER = 10_000
_ROTATION = Kind.ROTATION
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
def _emphasis(rules: Ruleset, formation: Formation, coaching: float) -> tuple[float, ...]:
    """A coach adds to what a formation is good at, and not to its cost."""
    shape = rules.formations[formation.name.lower()]
    parts = (shape.build_up, shape.finishing, shape.defence, 0.0)
    return tuple([1.0 + share * (1.0 + coaching if share > 0 else 1.0) for share in parts])


@lru_cache(maxsize=4096)
def _rigged(rules: Ruleset, ours: Wardrobe, theirs: Wardrobe) -> tuple[dict[Role, dict[Role, float]], float]:
    table = {
        role: {other: 1.0 + edge(rules, rig, opposing) for other, opposing in zip(Role, theirs, strict=True)}
        for role, rig in zip(Role, ours, strict=True)
    }
    return table, add_up([add_up(row.values()) for row in table.values()]) / len(Role) ** 2


class Side(Stacks[Athlete]):
    # With more than thirty attributes and no slots, Python reads each of them slowly.
    __slots__ = (
        "_against",
        "at_home",
        "blockers",
        "boost",
        "brought",
        "consulted",
        "direction",
        "due",
        "emphasis",
        "events",
        "factors",
        "goals",
        "index",
        "injured",
        "mean_rigged",
        "modifiers",
        "next_change",
        "penalties",
        "rating",
        "reserves",
        "revision",
        "rigged",
        "roles",
        "roster",
        "rules",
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
        self.events = events
        self.direction = 1 if index == HOME else -1
        self.at_home = occasion.home_advantage(index) == 1
        stacked = [player or make_bot(rules, rng) for player in team.players[:STACKED]]
        reserves = [player for player in team.players[STACKED:] if player]
        rates = terms_of(rules).energy
        self.roster = [Athlete(rules, rates, number, player) for number, player in enumerate(stacked + reserves)]
        self.reserves = self.roster[STACKED:]
        self.tactics = team.tactics
        self.roles = team.tactics.formation.roles
        super().__init__(self.roster, self.pace_for(team.tactics))
        self.rating = add_up(athlete.player.rating(self.roles[athlete.number]) for athlete in self.field) / SLOTS
        """The starters' mean rating."""
        self.goals = 0
        self.brought = occasion.first_leg[index]
        self.penalties = 0
        self.subs_left = rules.match.substitutions
        self.surge = 1.0
        self.surge_ends = NEVER
        self.consulted = False
        """Whether its coach is asked who replaces an injured player."""
        self.injured: Athlete | None = None
        """One whose replacement waits for that answer, until the next tick."""
        self.revision = 0
        """Counts the changes that a strategy's conditions can see."""
        self.due = [0] * SLOTS
        self.next_change = 0
        self.schedule_changes()

    def pace_for(self, tactics: Tactics) -> float:
        return 0.0 if self.team.protected else self.rules.boosts[tactics.boost].drain

    def weigh(self, against: Formation) -> None:
        """Work out all that holds until the next change of tactics, players or surge, on either side."""
        tactics, self._against = self.tactics, against
        rules, modifiers = self.rules, self.rules.modifiers
        self.boost = rules.boosts[tactics.boost]
        leadership = max([athlete.player.leadership for athlete in self.field + self.bench])
        coaching = self.team.coaching[_FORMATIONS[tactics.formation]]
        self.modifiers = {
            "captain": 1.0 + modifiers.captain * (leadership - 50.0),
            "home": 1.0 + modifiers.home if self.at_home else 1.0,
            "boost": 1.0 + self.boost.strength,
            "counter": 1.0 + modifiers.counter if tactics.formation.counters is against else 1.0,
            "coach": 1.0 + modifiers.drilled * coaching,
            "gravity": self.team.gravity,
            "surge": self.surge,
        }
        overall = prod(self.modifiers.values())
        self.emphasis = _emphasis(rules, tactics.formation, coaching)
        self.factors = [overall * share for share in self.emphasis]
        self.styles = [styled(rules, tactics.style, role) for role in self.roles]
        self.blockers = tuple([rules.roll.blockers[role] for role in self.roles])

    def strength(self, slot: int, skill: int, part: int, minute: int) -> float:
        """A skill plus vision (in a scramble, the skill alone), with every modifier but his rig's."""
        athlete = self.field[slot]
        points = athlete.skills[skill] * self.styles[slot][skill]
        if part != SCRAMBLE:
            points += athlete.skills[VISION]
        # Even a player with no skill at all has something for a surge to multiply.
        points = (points or 1.0) * athlete.morale * athlete.freshness(minute) * self.factors[part]
        return points if athlete.role is self.roles[slot] else points * (1.0 + self.rules.modifiers.out_of_role)

    def shares(self, slot: int, part: int, minute: int) -> dict[str, float]:
        """All that `strength` multiplies his styled skills by, each under its name."""
        athlete = self.field[slot]
        return {
            "energy": athlete.freshness(minute),
            "morale": athlete.morale,
            "out_of_role": 1.0 if athlete.role is self.roles[slot] else 1.0 + self.rules.modifiers.out_of_role,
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

    def looking_ahead(self, minute: int) -> "Side":
        """As it will be in the coming minute, when the tired have changed. It is a copy if anything differs."""
        if minute < self.next_change and minute < self.surge_ends:
            return self
        later = copy(self)
        later.events, later.due = [], self.due[:]
        later.field, later.bench = list(map(copy, self.field)), list(map(copy, self.bench))
        later.change_tired(minute)
        if minute >= self.surge_ends:
            later.surge = 1.0
            later.weigh(self._against)
        return later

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
            quick_event((minute, _ROTATION, self.index, coming.number, self.bench[slot].number, NOBODY, 0, slot))
        )

    def bring_on(self, coming: Athlete, going: Athlete, minute: int) -> None:
        """A reserve uses up a substitution; a bot does not."""
        if coming in self.reserves:
            self.reserves.remove(coming)
            self.subs_left -= 1
        if going is self.injured:
            self.injured = None
        self.replace(going, coming, minute)
        self.schedule_changes()
        self.revision += 1
