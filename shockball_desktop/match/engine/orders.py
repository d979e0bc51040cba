"""What a coach can tell a side between ticks. People and strategies give the same orders."""

from itertools import permutations

from msgspec import Struct

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import INSTRUCTIONS, Defence, Lane, Length, Post, Shooting
from shockball_desktop.domain.tactics import Boost, Formation, Role, Style, Tactics
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.events import Event, Kind, instruction_code, roles_code
from shockball_desktop.text.translate import plural, tr

_STYLES, _BOOSTS = list(Style), list(Boost)


class Order(Struct, frozen=True):
    """Whatever is left as None stays as it is."""

    side: int
    going: int | None = None
    coming: int | None = None
    """A substitution, by roster numbers. It is made first."""
    formation: Formation | None = None
    style: Style | None = None
    boost: Boost | None = None
    threshold: int | None = None
    delegate: bool | None = None
    """Whether the team's strategy coaches it from now on."""
    consult: bool | None = None
    """Whether an injured player waits a tick for his coach to name the replacement."""
    call: str | None = None
    """A play or a defence, for the next tick."""
    forfeit: bool | None = None
    receiver: int | None = None
    """The slot that a called pass is for."""
    lane: Lane | None = None
    length: Length | None = None
    shooting: Shooting | None = None
    defence: Defence | None = None
    mark: Post | None = None
    involved: bool | None = None
    """Whether the user is playing his own player's moments, and so is calling for the ball."""


def check(order: Order, side: Side) -> None:
    """Raises the reason why an order cannot be obeyed, if there is one."""
    if order.threshold is not None:
        Tactics(threshold=order.threshold)
    if order.going is None and order.coming is None:
        return
    if not side.subs_left:
        raise Refusal(
            plural(
                "The {n} substitution has been made.",
                "All {n} substitutions have been made.",
                side.rules.match.substitutions,
            ),
            tr("Change the tactics instead."),
        )
    if order.going not in [athlete.number for athlete in side.field + side.bench]:
        raise Refusal(tr("The player to take off is not in the match."), tr("Choose one from the four stacks."))
    if order.coming not in [athlete.number for athlete in side.reserves]:
        raise Refusal(
            tr("The player to bring on is not a waiting reserve."), tr("A player who was taken off stays off.")
        )


def obey(order: Order, side: Side, played: int) -> None:
    """Carry out a checked order after so many minutes. Its events belong to the next tick."""

    def record(kind: Kind, value: int) -> None:
        side.events.append(Event(played + 1, kind, side.index, value=value))

    if order.consult is not None:
        side.consulted = order.consult
    if order.involved is not None:
        side.involved = order.involved
    before, roles = side.tactics, side.roles
    if order.going is not None and order.coming is not None:
        roles = _substitute(side, order.going, order.coming, played)
    formation = Formation.of(roles) if roles != side.roles else before.formation
    if order.formation and order.formation is not formation:
        formation, roles = order.formation, _best_fit(side, order.formation)
    told = {
        name: choice
        for name in (INSTRUCTIONS if side.rules.instructions.heeded else ())
        if (choice := getattr(order, name)) and choice is not getattr(before, name)
    }
    side.tactics = after = Tactics(
        formation or before.formation,
        order.style or before.style,
        order.boost or before.boost,
        order.threshold or before.threshold,
        *[told.get(name) or getattr(before, name) for name in INSTRUCTIONS],
    )
    if roles != side.roles:
        side.roles = roles
        record(Kind.SHAPE, roles_code(roles))
    if after.style is not before.style:
        record(Kind.STYLE, _STYLES.index(after.style))
    if after.boost is not before.boost:
        side.set_pace(side.pace_for(after), played)
        record(Kind.BOOST, _BOOSTS.index(after.boost))
    if after.threshold != before.threshold:
        record(Kind.THRESHOLD, after.threshold)
    for name, choice in told.items():
        record(Kind.INSTRUCTION, instruction_code(name, choice))
    if after.boost is not before.boost or after.threshold != before.threshold:
        side.schedule_changes()
    side.revision += 1


def _substitute(side: Side, going: int, coming: int, played: int) -> tuple[Role, ...]:
    """Returns the slots' roles: the newcomer's slot takes his own, if that gives a legal formation by choice."""
    leaver, newcomer = side.roster[going], side.roster[coming]
    slot, forced = side.slot_of(leaver), leaver is side.injured
    side.bring_on(newcomer, leaver, played)
    side.events.append(Event(played + 1, Kind.SUBSTITUTION, side.index, coming, going))
    roles = (*side.roles[:slot], newcomer.role, *side.roles[slot + 1 :])
    if forced or not newcomer.playing or not Formation.of(roles):
        return side.roles
    newcomer.cast_as = newcomer.role
    return roles


def _best_fit(side: Side, formation: Formation) -> tuple[Role, ...]:
    """Hands out a formation's roles so that the fewest stacks change theirs, and the best suited do."""

    def merit(roles: tuple[Role, ...]) -> float:
        stacks = zip(roles, side.roles, side.field, side.bench, strict=True)
        return add_up(
            1000 if new is old else on.player.rating(new) + off.player.rating(new) for new, old, on, off in stacks
        )

    return max(dict.fromkeys(permutations(formation.roles)), key=merit)
