"""The debug console's commands."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from shockball_desktop.app.running import Goal, goal
from shockball_desktop.app.session import Session
from shockball_desktop.career.finance import money
from shockball_desktop.career.history import Reason
from shockball_desktop.career.world import PROTECTED_FROM, World
from shockball_desktop.domain.credits import parse_credits
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.text.translate import Phrase, plural, tr

HIGHEST_LEVEL = 1000


@dataclass(frozen=True)
class Reply:
    text: str
    run: Goal | None = None
    """Where the caller should fast-forward to."""


def set_level(session: Session, level: int) -> None:
    if not 0 <= level <= HIGHEST_LEVEL:
        raise Refusal(
            tr("There is no debug level {level}.", level=level),
            tr("Choose from 0 to {highest_level}.", highest_level=HIGHEST_LEVEL),
        )
    with session.change() as world:
        world.debug_level = level
        world.state.debug_used |= level > 0


def execute(session: Session, line: str) -> Reply:
    """A command and its number may be written together, as in goto20."""
    typed = re.fullmatch(r"([a-z]*)\s*(.*)", line.strip().lower()[:200], re.DOTALL)
    name, argument = typed.groups() if typed else ("", "")
    if name not in COMMANDS:
        raise Refusal(tr("There is no command {line}.", line=quoted(line.strip())), suggest(name, COMMANDS))
    return COMMANDS[name][0](session, argument)


def _number(text: str, low: int = 0, high: int = 10**6) -> int:
    if not re.fullmatch("[0-9]{1,9}", text) or not low <= int(text) <= high:
        raise Refusal(
            tr("{text} will not do here.", text=quoted(text)) if text else tr("That command needs a number."),
            tr("Give one from {low} to {high}.", low=low, high=high),
        )
    return int(text)


def _cheat(session: Session, apply: Callable[[World], None]) -> None:
    with session.command() as world:
        apply(world)
        world.state.debug_used = True


def _level(session: Session, argument: str) -> Reply:
    set_level(session, _number(argument, 0, HIGHEST_LEVEL))
    if session.world.debug_level >= PROTECTED_FROM:
        return Reply(tr("Debug level {level}. Sids are shown, and your players are protected.", level=argument))
    return Reply(tr("Debug level {level}.", level=argument))


def _fast_forward(unit: str) -> Callable[[Session, str], Reply]:
    def run(session: Session, argument: str) -> Reply:
        until = goal(session.world.state, **{unit: _number(argument)})
        with session.change() as world:
            world.state.debug_used = True
        return Reply(plural("Playing on for {n} day.", "Playing on for {n} days.", until.days_from(world.state)), until)

    return run


def _money(session: Session, argument: str) -> Reply:
    amount = -parse_credits(argument[1:]) if argument.startswith("-") else parse_credits(argument)
    if session.world.as_player:
        _cheat(session, lambda world: setattr(world.manager, "savings", max(0, amount)))
        return Reply(tr("Your savings are now {amount:,}.", amount=max(0, amount)))
    _cheat(session, lambda world: money.pay(world, session.own_club(), amount - session.own_club().cash, Reason.DEBUG))
    return Reply(tr("The Potential Budget is now {amount:,}.", amount=amount))


def _skills(session: Session, argument: str) -> Reply:
    value = float(_number(argument, 0, 100))

    def apply(world: World) -> None:
        for player in world.squads[world.manager.club] if world.manager.club else filter(None, [world.me]):
            player.skills, player.caps, player.potentials = ([value] * len(player.skills) for _ in range(3))

    _cheat(session, apply)
    return Reply(tr("Every skill of your players is now {skill}.", skill=argument))


def _end(session: Session, argument: str) -> Reply:
    state = session.world.state
    week = _number(argument, state.week, state.weeks) if argument else state.week

    def apply(world: World) -> None:
        world.state.season_end = world.state.season_start + 7 * week - 1

    _cheat(session, apply)
    return Reply(tr("The season now ends with week {week}. Later matches will not be played.", week=week))


def _surge(session: Session, _: str) -> Reply:
    def apply(world: World) -> None:
        world.state.forced_surge = True

    _cheat(session, apply)
    return Reply(tr("Your next match will open with a great surge for your side."))


def _help(*_: object) -> Reply:
    return Reply("\n".join(usage() for _, usage in COMMANDS.values()))


COMMANDS: dict[str, tuple[Callable[[Session, str], Reply], Phrase]] = {
    "deb": (_level, Phrase("deb50: set the debug level")),
    "goto": (_fast_forward("to_week"), Phrase("goto20: play on until week 20 of this season")),
    "weeks": (_fast_forward("weeks"), Phrase("weeks4: play on for four weeks")),
    "seasons": (_fast_forward("seasons"), Phrase("seasons2: play on to the start of the season after next")),
    "money": (_money, Phrase("money 250m: set your club's cash")),
    "skills": (_skills, Phrase("skills80: set every skill of your players")),
    "end": (_end, Phrase("end12: end the season with week 12, or with this week if no number is given")),
    "surge": (_surge, Phrase("surge: force a great surge in your next match")),
    "help": (_help, Phrase("help: list these commands")),
}
