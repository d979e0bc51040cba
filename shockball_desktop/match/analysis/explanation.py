"""Why a tick went as it did, in one plain sentence."""

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.calls import title
from shockball_desktop.match.events import CAME_OFF, NOBODY, Event, Kind
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.replay.why import Reckoning, Why
from shockball_desktop.text.translate import Phrase, tr

_SKILL, _MATCHUP = "skill", "matchup"
_LEAST_SHARE = 0.2
"""A cause that made less of the winner's edge than this is not named."""
_ATTACKER_WON = CAME_OFF | {Kind.PENALTY_SCORED}
_SCRAMBLE = Phrase("{player} won the scramble, because his toughness and his roll came to the most.")
_UNCHALLENGED = Phrase("No defender who could reach {player} guessed his move, so nobody challenged him.")
_CAUSES = {
    _SKILL: Phrase("{winner} won, helped most by being more skilful than {loser}."),
    "energy": Phrase("{winner} won, helped most by {loser} being tired or cold."),
    "support": Phrase("{winner} won, helped most by team-mates who read his move."),
    "cover": Phrase("{winner} won, helped most by other defenders who read the move."),
    "surge": Phrase("{winner} won because his side had a shock surge."),
    "fast_break": Phrase("{winner} won, helped most by a fast break that caught the defence out."),
    "lane": Phrase("{winner} won, helped most by his side being the stronger in that lane."),
    "marking": Phrase("{winner} won, helped most by the way that the stacks were marked."),
    "range": Phrase("{winner} won, helped most by the distance that the shot came from."),
    # Only the first release's replays have this cause.
    "long_shot": Phrase("{winner} won because {loser} misjudged his range."),
    "play": Phrase("{winner} won, helped most by the risk in a {play}."),
    "flank": Phrase("{winner} won, helped most by the play coming from a flank."),
    "rig": Phrase("{winner} won, helped most by his rig."),
    "difficulty": Phrase("{winner} won, helped most by the difficulty level."),
}


def explain(record: Record, frame: Frame, why: Why) -> str:
    outcome = next(event for event in frame.events if event.kind.is_outcome)
    player = record.short_name(outcome.side, outcome.actor)
    if why.move is None:
        return _SCRAMBLE(player=player)
    if outcome.kind is Kind.SHOT_MISSED:
        return tr(
            "Nobody stopped the shot, but {player} missed, as he does with {miss:.0%} of such shots.",
            player=player,
            miss=why.miss,
        )
    if not why.reckonings:
        return _UNCHALLENGED(player=player)
    attacker, challenger = why.reckonings
    attacker_won = outcome.kind in _ATTACKER_WON
    winner, loser = (attacker, challenger) if attacker_won else (challenger, attacker)
    names = {
        "winner": record.short_name(winner.side, winner.number),
        "loser": record.short_name(loser.side, loser.number),
    }
    if outcome.kind is Kind.FOUL:
        return tr("{winner} stopped {loser}, but only by a foul, so the ball stays with the attack.", **names)
    if _edge(winner) < _edge(loser):
        return tr(
            "It was luck: {loser} had the edge, but {winner} outrolled him, {high} to {low}.",
            high=winner.roll,
            low=loser.roll,
            **names,
        )
    play, defence = (title(call) if call else "" for call in frame.calls)
    cause = _main_cause(winner, loser)
    if cause == _MATCHUP and attacker_won:
        return tr(
            "{winner} won, helped most by his choice: {play} beats {defence}.", play=play, defence=defence, **names
        )
    if cause == _MATCHUP:
        return tr(
            "{winner} won, helped most by his side's defence: {defence} stops {play}.",
            play=play,
            defence=defence,
            **names,
        )
    if cause and not (cause == "play" and attacker_won):
        return _CAUSES[cause](play=play, **names)
    if attacker_won and winner.modifiers.get("initiative", 0) > 0:
        return tr("{winner} won, as the ballhandler usually does: he knows what he is going to do.", **names)
    return tr("There was little between them, and {winner} had just enough.", **names)


def explain_without_workings(record: Record, outcome: Event) -> str:
    """As far as the event itself tells."""
    player = record.short_name(outcome.side, outcome.actor)
    if outcome.kind is Kind.KICKOFF:
        return _SCRAMBLE(player=player)
    if outcome.kind is Kind.SHOT_MISSED:
        return tr("Nobody stopped the shot, but {player} missed.", player=player)
    if outcome.rival == NOBODY:
        return _UNCHALLENGED(player=player)
    names = player, record.short_name(1 - outcome.side, outcome.rival)
    winner, loser = names if outcome.kind in _ATTACKER_WON else names[::-1]
    return tr("{winner} won a challenge with {loser}.", winner=winner, loser=loser)


def matchup(frame: Frame) -> str:
    """What the choice of play did for the ballhandler. It is empty if there was no such choice."""
    if not (all(frame.calls) and frame.outcome):
        return ""
    wordings = {
        1: Phrase("{play} met {defence}, which it beats."),
        0: Phrase("{play} met {defence}."),
        -1: Phrase("{play} met {defence}, which is the defence that stops it."),
    }
    return wordings[frame.outcome.matchup](play=title(frame.calls[0]), defence=title(frame.calls[1]))


def _edge(one: Reckoning) -> float:
    return one.total - one.roll_points


def _main_cause(winner: Reckoning, loser: Reckoning) -> str:
    """Leaving aside the ballhandler's head start, which every run and pass has."""
    gains = {key: winner.modifiers.get(key, 0) - loser.modifiers.get(key, 0) for key in (*_CAUSES, _MATCHUP)}
    gains[_SKILL] = add_up(winner.skills.values()) - add_up(loser.skills.values())
    cause = max(gains, key=gains.__getitem__)
    return cause if gains[cause] > _LEAST_SHARE * (_edge(winner) - _edge(loser)) else ""
