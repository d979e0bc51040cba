"""The Council sits from the season's review until its last night, and then votes on one or two motions."""

from statistics import fmean

import numpy as np

from shockball_desktop.career.council import interests
from shockball_desktop.career.council.state import Motion
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.news.kinds.council import ClubLobbied, CouncilOpened, MotionDecided
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up, clamp
from shockball_desktop.domain.chance import stream
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.realms import Law
from shockball_desktop.rules.laws import next_step, value_of
from shockball_desktop.text.translate import Phrase, plural, tr

MOST_MOTIONS = 2
_NAMED = 3
_MOODS = (-1.0, -0.5, 0.0, 0.5, 1.0)


def convene(world: World) -> None:
    """Each motion is put by a computer club that would gain from it."""
    rng, others = world.rng("council"), [club for club in world.clubs if not world.is_ours(club)]
    for _ in range(1 + (rng.random() < world.rules.council.second_motion)):
        if choices := possible_motions(world):
            law, higher = rng.choice(choices)
            gains = interests.interests(world, law)
            keenest = max(others, key=lambda club: (gains[club] if higher else -gains[club]) + rng.random())
            _put(world, keenest, law, higher)
    if world.motions:
        world.emit(CouncilOpened(tuple((one.law, one.old, one.new) for one in world.motions.values())))


def possible_motions(world: World) -> list[tuple[Law, bool]]:
    """Each law that may be moved, and whether that is upward."""
    rested = world.state.season - world.rules.council.rest
    open_laws = [
        law
        for law in Law
        if world.campaign.voted.get(law, rested - 1) < rested
        and all(one.law is not law for one in world.motions.values())
    ]
    return [
        (law, up) for law in open_laws for up in (False, True) if next_step(world.rules, law, higher=up) is not None
    ]


def leanings(world: World, law: Law, higher: bool) -> dict[int, float]:
    """The user's club goes by its interest alone, until he says how it is to vote."""
    rules, rng = world.rules.council, stream(world.state.seed, world.state.season, "leanings", law.value)
    found = {}
    for club, gain in interests.interests(world, law).items():
        interest, whim = gain if higher else -gain, rng.uniform(-rules.whim, rules.whim)
        found[club] = (
            (1.0 if interest > 0 else -1.0)
            if world.is_ours(club)
            else round(clamp(interest + whim - rules.caution, -0.99, 0.99), 2)
        )
    return found


def aye_chance(world: World, leaning: float, mood: float = 0.0) -> float:
    """The `mood` of the day, from -1 to 1, moves all of the undecided the same way."""
    rules = world.rules.council
    if abs(leaning) >= rules.undecided:
        return float(leaning > 0)
    return clamp(0.5 + leaning / (2 * rules.undecided) + rules.mood * mood, 0.0, 1.0)


def chance(world: World, votes: dict[int, int], leaning: dict[int, float]) -> float:
    """That a motion passes, for which it needs more than half of the votes."""
    everyone, passes = add_up(votes.values()), []
    for mood in _MOODS:
        totals = np.zeros(everyone + 1)
        totals[0] = 1.0
        for club, count in votes.items():
            aye = aye_chance(world, leaning[club], mood)
            totals = (1 - aye) * totals + aye * np.roll(totals, count)
        passes.append(float(totals[everyone // 2 + 1 :].sum()))
    return fmean(passes)


def find_motion(world: World, number: int) -> Motion:
    if number not in world.motions:
        raise Refusal(tr("That motion is not before the Council."), tr("It meets in the close season."))
    return world.motions[number]


def check_sitting(world: World, club: Club) -> None:
    if not world.state.reviewed:
        raise Refusal(tr("The Council is not sitting."), tr("It meets in the close season."))
    if any(one.proposer == club.id for one in world.motions.values()):
        raise Refusal(tr("Your club has already put a motion to this meeting."))


def propose(world: World, club: Club, law: Law, higher: bool) -> None:
    """If the agenda is full, it takes the place of the last motion."""
    check_sitting(world, club)
    if (law, higher) not in possible_motions(world):
        raise Refusal(
            tr("That motion cannot be put."),
            tr("The law is before the Council already, has been voted on lately, or can go no further."),
        )
    if len(world.motions) >= MOST_MOTIONS:
        del world.motions[max(world.motions)]
    _put(world, club.id, law, higher)


def cast(club: Club, motion: Motion, aye: bool) -> None:
    if motion.lobbied and aye != (motion.leanings[club.id] > 0):
        raise Refusal(tr("You have lobbied other clubs to vote with you, and cannot change sides now."))
    motion.leanings[club.id] = 1.0 if aye else -1.0


def lobby_price(world: World, motion: Motion, other: int, aye: bool) -> int:
    """It is up to three times as much for a club that leans the other way."""
    rules = world.rules.council
    against = max(0.0, -motion.leanings[other] if aye else motion.leanings[other])
    return int(round(rules.lobby_price * motion.votes[other] * (1 + 2 * against / (rules.firm or 1.0)), -4))


def check_lobby(world: World, club: Club, motion: Motion, other: Club) -> int:
    rules, aye = world.rules.council, motion.leanings[club.id] > 0
    ours = motion.leanings[other.id] if aye else -motion.leanings[other.id]
    if ours >= rules.undecided:
        raise Refusal(tr("{club} will vote with you already.", club=other.name))
    if ours < -rules.firm:
        raise Refusal(tr("{club} will not be moved.", club=other.name))
    if add_up([len(one.lobbied) for one in world.motions.values()]) >= rules.most_lobbied:
        raise Refusal(
            plural(
                "You may lobby only {n} club at a meeting.",
                "You may lobby only {n} clubs at a meeting.",
                rules.most_lobbied,
            )
        )
    price = lobby_price(world, motion, other.id, aye)
    money.check_affordable(world, club, price, Phrase("Lobbying them costs {cost:,}."))
    return price


def lobby(world: World, club: Club, motion: Motion, other: Club) -> None:
    """The other club gives its word to vote as this one does."""
    money.pay(world, club, -check_lobby(world, club, motion, other), Reason.COUNCIL)
    motion.leanings[other.id] = 1.0 if motion.leanings[club.id] > 0 else -1.0
    motion.lobbied.append(other.id)


def vote(world: World) -> None:
    """On the season's last night. What passes is enacted as the season turns."""
    campaign = world.campaign
    for motion in list(world.motions.values()):
        rng = world.rng("vote", motion.law.value)
        mood = rng.choice(_MOODS)
        ayes = [club for club, leaning in motion.leanings.items() if rng.random() < aye_chance(world, leaning, mood)]
        motion.ayes = add_up([motion.votes[club] for club in ayes])
        motion.noes = add_up(motion.votes.values()) - motion.ayes
        motion.decided, campaign.voted[motion.law] = True, motion.season
        if motion.passed:
            campaign.laws[motion.law] = motion.new
        undecided = [club for club, one in motion.leanings.items() if abs(one) < world.rules.council.undecided]
        swung = sorted(
            (club for club in undecided if (club in ayes) == motion.passed), key=lambda club: -motion.votes[club]
        )
        world.outbox.append(world.motions.pop(motion.id))
        world.emit(
            MotionDecided(
                motion.law, motion.old, motion.new, motion.proposer, motion.ayes, motion.noes, tuple(swung[:_NAMED])
            )
        )


def _put(world: World, proposer: int, law: Law, higher: bool) -> None:
    old, new = float(value_of(world.rules, law)), float(next_step(world.rules, law, higher=higher) or 0)
    votes = {club: interests.votes(world, club) for club in world.clubs}
    motion = Motion(
        world.next_id("motion"),
        world.state.season,
        law,
        old,
        new,
        proposer,
        votes,
        leanings(world, law, higher) | {proposer: 1.0},
    )
    world.motions[motion.id] = motion


def run_lobbying(world: World) -> None:
    """Each Sunday but the last, a computer club on the side that is behind wins over the largest of the undecided."""
    for motion in world.motions.values() if world.state.day < world.state.season_end else ():
        side = (
            1.0
            if add_up([(2 * aye_chance(world, one) - 1) * motion.votes[club] for club, one in motion.leanings.items()])
            < 0
            else -1.0
        )
        wavering = [club for club, one in motion.leanings.items() if abs(one) < world.rules.council.undecided]
        keen = [
            world.clubs[club]
            for club, one in motion.leanings.items()
            if one * side > world.rules.council.firm and not world.is_ours(club)
        ]
        if wavering and keen:
            target, payer = max(wavering, key=motion.votes.__getitem__), max(keen, key=lambda one: one.cash)
            if (price := lobby_price(world, motion, target, side > 0)) <= money.available(world, payer):
                money.pay(world, payer, -price, Reason.COUNCIL)
                motion.leanings[target] = side
                world.emit(ClubLobbied(payer.id, target, motion.law, motion.old, motion.new, side > 0))
