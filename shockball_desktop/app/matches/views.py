"""A match in progress as a coach or a caller may see it. The window and scripts are given the same views."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from shockball_desktop.career.life.matches import deeds_of
from shockball_desktop.domain.calls import DEFENCES
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.domain.instructions import Post
from shockball_desktop.domain.life import Deed
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.player import PASSING, SKILLS, THROWING
from shockball_desktop.domain.tactics import Role, Tactics, posts_of
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.calling.caller import calls_behind
from shockball_desktop.match.calling.habits import Guess
from shockball_desktop.match.calling.predictability import Predictability, Verdict
from shockball_desktop.match.calling.situation import Situation
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.match import Match
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.places import lanes_of
from shockball_desktop.match.engine.playbook import own_playbook, playbook, shift
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.match.sport import PASS, SHOT
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.formats import listed


@dataclass(frozen=True, slots=True)
class LivePlayer:
    number: int
    """In this match. An order names him by it."""
    name: str
    role: Role
    rating: float
    energy: float


@dataclass(frozen=True, slots=True)
class StackView:
    post: Post
    role: Role
    names: str


@dataclass(frozen=True, slots=True)
class LiveMatch:
    """As one side sees it."""

    tick: int
    minute: int
    over: bool
    scored: int
    conceded: int
    tactics: Tactics
    playing: tuple[LivePlayer, ...]
    bench: tuple[LivePlayer, ...]
    reserves: tuple[LivePlayer, ...]
    substitutions_left: int
    has_strategy: bool
    delegated: bool
    """Whether the assistant is coaching by that strategy."""
    cannot_order: str
    their_tactics: Tactics
    their_stacks: tuple[StackView, ...]
    chances: tuple[float, float, float]
    """Of a win, a draw and a defeat, with the orders that have been given."""


@dataclass(frozen=True, slots=True)
class PlayView:
    call: str
    move: int
    """An index of `match.sport.MOVES`."""
    steps: int
    skill: str
    against: str


@dataclass(frozen=True, slots=True)
class Aimed:
    slot: int
    chance: float
    bluff_chance: float | None


@dataclass(frozen=True, slots=True)
class CallChoice:
    call: str
    count: int
    """How often it has been called."""
    chance: float
    bluff_chance: float | None
    """The chance that it comes off if their look is a bluff; `chance` is for an honest look. A forced shot has none."""
    steps: int
    """Those that a play would gain from here."""
    by_defence: tuple[tuple[str, float], ...]
    """For a play, its chance against each defence."""
    stops: tuple[str, ...]
    open_to: tuple[str, ...]
    """These two are the plays that a defence is good and bad against."""
    against_look: float
    """The outcomes of the roll that it gains if their look is honest."""
    verdict: Verdict
    refusal: str
    receiver: int | None
    """The slot that a pass goes to if none is named; None if that is left to chance."""
    aimed: tuple[Aimed, ...]
    """For a pass, each team-mate that it can reach."""


@dataclass(frozen=True, slots=True)
class Receiver:
    slot: int
    name: str
    role: Role
    lane: int
    throwing: float
    passing: float
    marked: bool


@dataclass(frozen=True, slots=True)
class CallMenu:
    attacking: bool
    holder: str
    """Who will have the ball, once any tired player has changed."""
    distance: int
    """Steps from the ball to the goal that is being attacked."""
    look: str
    """What the other side seems about to call; nothing, if a person is calling for it."""
    looks: int
    bluffs: int
    choices: tuple[CallChoice, ...]
    lane: int
    """The ball's, as the side that has it sees it: -1 is the left."""
    on_break: bool
    must_shoot: bool
    receivers: tuple[Receiver, ...]
    """The ballhandler's team-mates from left to right, if he is the caller's."""


@dataclass(frozen=True, slots=True)
class CallerStanding:
    """How predictable a side has been."""

    indicators: tuple[tuple[str, Verdict], ...]
    matrix: str


@dataclass(frozen=True, slots=True)
class OwnPart:
    """The user's, as a player."""

    picked: bool
    """Whether he is one of the eight."""
    on_field: bool
    mark: float | None
    task: str
    done: int
    wanted: int
    """What the manager wants from him, and how much of it he has done."""


def own_part(match: Match, side: int, task: tuple[Deed, int] | None) -> OwnPart:
    ours, (deed, wanted) = match.sides[side], task or (Deed.MATCHES, 1)
    hero = ours.team.hero.id if ours.team.hero else None
    box, number = BoxScore(match.record()), next((one.number for one in ours.roster if one.player.id == hero), None)
    picked = any(one.number == number for one in ours.field + ours.bench)
    done = 0 if number is None else deeds_of(box.lines[side][number]).get(deed, 0)
    return OwnPart(
        picked,
        ours.hero_slot() is not None,
        None if number is None else box.marks(side).get(number),
        deed.counted(wanted),
        done,
        wanted,
    )


def live_players(match: Match, athletes: Iterable[Athlete]) -> tuple[LivePlayer, ...]:
    return tuple(
        LivePlayer(one.number, one.player.name, one.role, one.player.rating(one.role), one.energy(match.minute))
        for one in athletes
    )


def live_match(match: ForecastMatch, side: int) -> LiveMatch:
    ours, theirs = match.sides[side], match.sides[1 - side]
    stacks = zip(posts_of(theirs.roles), theirs.roles, theirs.field, theirs.bench, strict=True)
    return LiveMatch(
        match.tick,
        match.minute,
        match.over,
        ours.goals,
        theirs.goals,
        ours.tactics,
        live_players(match, ours.field),
        live_players(match, ours.bench),
        live_players(match, ours.reserves),
        ours.subs_left,
        ours.team.strategy is not None,
        match.delegated[side],
        refusal_of(partial(match.check, Order(side))),
        theirs.tactics,
        tuple(
            StackView(post, role, listed(surnames([one.player.name for one in pair]))) for post, role, *pair in stacks
        ),
        match.chances().for_side(side),
    )


def play_views(rules: Ruleset, *, own: bool = False) -> tuple[PlayView, ...]:
    return tuple(
        PlayView(key, play.move, play.steps, SKILLS[play.skill], SKILLS[play.against])
        for key, play in (own_playbook if own else playbook)(rules).items()
    )


def call_menu(match: Match, side: int, situation: Situation) -> CallMenu:
    duel, attacking = match.duel(side), situation.attack.index == side
    intent, team, marking = duel.intent(situation), situation.attack, situation.defence.marking
    look = intent.shown if intent else ""
    behind = calls_behind(situation, 1 - side, look) if look else {}
    mates = [
        Receiver(
            slot,
            athlete.player.name,
            team.roles[slot],
            lane,
            athlete.skills[THROWING],
            athlete.skills[PASSING],
            marking[slot] > 0,
        )
        for slot, (athlete, lane) in enumerate(zip(team.field, lanes_of(match.rules, team.roles), strict=True))
        if attacking and slot != situation.holder
    ]
    offered = situation.plays if team.team.hero else situation.playbook
    choices = tuple(
        _choice(match, side, situation, call, look, behind) for call in (offered if attacking else DEFENCES)
    )
    return CallMenu(
        attacking,
        situation.attack.field[situation.holder].player.name,
        situation.distance,
        look,
        duel.caller.looks if duel.caller else 0,
        duel.caller.bluffs if duel.caller else 0,
        choices,
        situation.lane,
        situation.on_break,
        all(situation.playbook[play].move == SHOT for play in situation.plays),
        tuple(sorted(mates, key=lambda mate: mate.lane)),
    )


def caller_standing(match: Match, side: int) -> CallerStanding:
    standing = Predictability(match.rules, match.duel(side).counts[side])
    return CallerStanding(tuple(standing.indicators.items()), standing.matrix)


def _choice(match: Match, side: int, situation: Situation, call: str, look: str, behind: Guess) -> CallChoice:
    plays, duel = situation.playbook, match.duel(side)
    refusal, is_play = refusal_of(partial(match.check, Order(side, call=call))), call in plays
    theirs = situation.calls_for(1 - side)
    expected = {look: 1.0} if look else dict.fromkeys(theirs, 1 / len(theirs))
    is_pass = is_play and not refusal and plays[call].move == PASS
    likeliest = situation.aimed(plays[call], None).items if is_pass else []
    reached = {target.slot for target in situation.targets(plays[call]).items} if is_pass else set()

    def chances(receiver: int | None) -> tuple[float, float | None]:
        honest = situation.chance_against(side, call, expected, receiver)
        return honest, situation.chance_against(side, call, behind, receiver) if behind else None

    return CallChoice(
        call,
        (duel.counts[side] if is_play else duel.defences[side])[call],
        *((0.0, None) if refusal else chances(None)),
        steps=situation.steps(plays[call]) if is_play else 0,
        by_defence=tuple(situation.chances(call).items()) if is_play and not refusal else (),
        stops=() if is_play else tuple(play for play in plays if shift(plays, call, play) > 0),
        open_to=() if is_play else tuple(play for play in plays if shift(plays, call, play) < 0),
        against_look=0.0 if refusal or not look else shift(plays, call, look),
        verdict=situation.verdict(call) if is_play else Verdict.NEUTRAL,
        refusal=refusal,
        receiver=likeliest[0].slot if len(likeliest) == 1 else None,
        aimed=tuple(Aimed(slot, *chances(slot)) for slot in sorted(reached)),
    )
