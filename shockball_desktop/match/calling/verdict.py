"""What to tell the user about a call that has been played."""

from shockball_desktop.domain.calls import NO_CALL
from shockball_desktop.match.engine.playbook import Playbook, shift
from shockball_desktop.match.events import TURNOVERS, Event, Kind
from shockball_desktop.match.replay.why import Exchange
from shockball_desktop.match.sport import SHOT
from shockball_desktop.text.translate import tr


def verdict(plays: Playbook, exchange: Exchange, outcome: Event, side: int, *, his_own: bool, forced: bool) -> str:
    """A better call only improves the odds, so it tells of the call and of the play. The clock's call earns nothing."""
    attacking = outcome.side == side
    ours, theirs = (exchange.play, exchange.defence) if attacking else (exchange.defence, exchange.play)
    if ours == NO_CALL:
        return tr("✗ You made no call.")
    if not his_own:
        return ""
    if attacking and plays[ours].move == SHOT and forced:
        return (
            tr("✓ You had to shoot, and scored.")
            if outcome.kind is Kind.GOAL
            else tr("✗ You had to shoot, and missed.")
            if outcome.kind is Kind.SHOT_MISSED
            else tr("✗ You had to shoot, and were stopped.")
        )
    if outcome.kind is Kind.SHOT_MISSED:
        return (
            tr("✗ The shot beat their defence, but went wide.")
            if attacking
            else tr("✓ The shot got through, but went wide.")
        )
    gain, went_well = shift(plays, ours, theirs), attacking != (outcome.kind in TURNOVERS)
    if gain > 0:
        return tr("✓ You outguessed them.") if went_well else tr("✗ The right call, but they won the play.")
    if gain < 0:
        return tr("✓ The wrong call, but you won the play.") if went_well else tr("✗ They outguessed you.")
    return tr("✓ Even calls, and you won the play.") if went_well else tr("✗ Even calls, and they won the play.")
