"""How shots and penalties are acted out, and the celebration of a goal."""

from shockball_desktop.match.events import NOBODY, PENALTIES, Event, Kind, direction
from shockball_desktop.match.staging.act import MOMENT
from shockball_desktop.match.staging.poses import GOAL, LANE, RING, RING_HEIGHT, STEP, Who
from shockball_desktop.match.staging.stage import Stage

WOUND_UP = 0.3
"""The phase at which a shooter has left the floor."""
SCORED = (Kind.GOAL, Kind.PENALTY_SCORED)
_RELEASED, _LOST = 0.44, 0.93
_RAISED = 0.16
"""The height of a leaping player's hand."""


def direct_shot(stage: Stage, event: Event, challenger: int) -> None:
    """Until the ball reaches the challenger, every shot looks the same."""
    forward, actor = direction(event.side), (event.side, event.actor)
    rival = (1 - event.side, challenger) if challenger != NOBODY else None
    here, goal = stage.start[actor], complex(forward * GOAL, 0)
    penalty = event.kind in PENALTIES
    here = stage.go(
        actor,
        _RELEASED,
        complex(event.ball * STEP) if penalty else here + forward * (0.07 if abs(here.real) > 0.55 else 0.01),
    )
    stage.go(actor, 0.8, here + forward * 0.03)
    stage.do(actor, "throw", 0.1, 0.76, forward)
    stage.carry(actor, _RELEASED, _RAISED - 0.02)
    stage.act.stars = [actor, *filter(None, [rival])]
    post = here + (goal - here) * (0.68 if penalty else 0.56)
    if rival:
        stage.go(rival, 0.4, post - (0 if event.kind in (Kind.SHOT_BLOCKED, Kind.PENALTY_SAVED) else 0.05j))
        stage.go(rival, 0.7, stage.where(rival))
        stage.do(rival, "leap", 0.32, 0.82, -forward)
    if event.kind in SCORED:
        stage.fly(MOMENT, goal, RING_HEIGHT)
        stage.fly(0.7, goal + forward * 0.035, RING_HEIGHT - 0.01)
        stage.fly(0.9, goal + forward * 0.03, 0.012, 0.03)
        stage.settle(actor)
    elif event.kind is Kind.SHOT_MISSED:
        _miss(stage, event)
    elif rival:
        _block(stage, event, rival, post - forward * 0.02)


def _miss(stage: Stage, event: Event) -> None:
    """It comes back off the end wall, to where the other side restarts."""
    forward, collector = direction(event.side), (1 - event.side, event.rival)
    wall = complex(forward * 0.99, 2.2 * RING * (1 if event.tick % 2 else -1))
    stage.fly(MOMENT, wall, RING_HEIGHT + 1.2 * RING)
    stage.hit(MOMENT, wall, RING_HEIGHT + 1.2 * RING, 0.8)
    stage.go(collector, 1.0, complex(event.ball * STEP, event.lane * LANE))
    stage.throw_to(collector, 0.97, 0.1)
    stage.carry(collector, 1.0)
    stage.do((event.side, event.actor), "slump", 0.76, 1.2, forward)
    stage.settle(collector)


def _block(stage: Stage, event: Event, rival: Who, post: complex) -> None:
    spot = complex(event.ball * STEP, event.lane * LANE)
    holder = next(((one.side, one.actor) for one in stage.frame.events if one.kind is Kind.REBOUND), rival)
    stage.fly(0.57, post, _RAISED)
    stage.hit(0.57, post, _RAISED, 1.3)
    if event.kind is Kind.SHOT_BLOCKED:
        stage.go(holder, 1.0, spot + (direction(event.side) * 0.06 if holder == rival else 0.04j))
    if holder != rival:
        stage.throw_to(holder, 0.96, 0.12)
        stage.act.stars.insert(1, holder)
    stage.carry(holder, 1.0)
    stage.settle(holder)


def celebrate(stage: Stage, event: Event) -> None:
    """The scorer heads for the crowd, and his team-mates chase him. Nobody cheers a mere consolation."""
    forward, scorer = direction(event.side), (event.side, event.actor)
    here = stage.where(scorer)
    end = stage.go(scorer, 1.7, complex(here.real - forward * 0.2, here.imag / 4 - 0.1))
    consolation = stage.frame.chances[2 * (1 - event.side)] > _LOST
    if not consolation:
        stage.do(scorer, ("slide", "cheer", "raise")[event.tick % 3], 1.05, 2.0, -forward, lasts=True)
    places = (forward * 0.1 - 0.08j, -forward * 0.1 - 0.06j, -forward * 0.19 - 0.14j)
    for late, (who, place) in enumerate(zip(stage.team(event.side, end, but=(scorer,)), places, strict=True)):
        stage.go(who, 1.6 + 0.1 * late, end + place)
        if not consolation:
            stage.do(who, "cheer", 1.35 + 0.1 * late, 2.0, -place.real, lasts=True)
    for rank, who in enumerate(stage.team(1 - event.side, end)):
        stage.go(who, 1.5, complex(end.real + forward * (0.22 + 0.05 * rank), stage.where(who).imag))
        if not consolation:
            stage.do(who, "slump", 0.9, 1.7, forward, lasts=True)
    stage.act.last_phase = 2.0
