"""Answering a dilemma: by the user, by his assistant or a computer manager, or by letting its deadline pass."""

from contextlib import suppress

from shockball_desktop.career.ai.budget import price_limit, within_limits
from shockball_desktop.career.ai.market import renewals
from shockball_desktop.career.dilemmas import effects
from shockball_desktop.career.dilemmas.facts import Scene
from shockball_desktop.career.dilemmas.model import Answer, Dilemma, Outcome
from shockball_desktop.career.dilemmas.state import Decider
from shockball_desktop.career.news.kinds.dilemmas import DeadlinePassed, Decided, DilemmaPut
from shockball_desktop.career.people import achievements
from shockball_desktop.career.people.achievements import Feat
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.squad.timeline import remember
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.chance import stable_hash
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.rules.sections.people import WEIGHED
from shockball_desktop.text.translate import tr

_NEEDY = 2.0
"""What multiplies the worth of something that the club is short of."""
_POCKET_MONEY = 0.15
"""A hundredth of a player's pay matters less to him than a hundredth of its income does to a club."""


def open_letter(world: World, number: int) -> tuple[DilemmaPut, Dilemma]:
    letter = world.decisions[number].happening if number in world.decisions else None
    if not isinstance(letter, DilemmaPut) or letter.written is None:
        raise Refusal(tr("That dilemma is not waiting for an answer."), tr("Home lists those that are."))
    return letter, letter.written


def answer(world: World, number: int, choice: int) -> None:
    """The user's own. `choice` counts from 0."""
    letter, dilemma = open_letter(world, number)
    if not 0 <= choice < len(dilemma.answers):
        raise Refusal(
            tr("It has no answer {choice}.", choice=choice),
            tr("Choose from 0 to {last}.", last=len(dilemma.answers) - 1),
        )
    if not dilemma.answers[choice].default and (refusal := effects.obstacle(world, letter, dilemma.answers[choice])):
        raise refusal
    _close(world, number, choice, Decider.USER)
    achievements.count(world, letter.club, Feat.DECISIONS)


def leave_to_assistant(world: World, number: int) -> None:
    _close(world, number, best_answer(world, open_letter(world, number)[0]), Decider.ASSISTANT)


def run_deadlines(world: World) -> None:
    """Before the day's match, so that an answer about it still counts."""
    for number, decision in list(world.decisions.items()):
        if isinstance(decision.happening, DilemmaPut) and decision.happening.is_delegated(world):
            with suppress(Refusal):
                leave_to_assistant(world, number)
        if number in world.decisions and decision.deadline <= world.state.day:
            _lapse(world, number)


def let_all_lapse(world: World) -> None:
    for number in list(world.decisions):
        _lapse(world, number)


def carry_out(world: World, letter: DilemmaPut, choice: int) -> bool:
    """Returns whether its gamble came about. That is settled by the letter, so answering on another day cannot help."""
    dilemma = letter.script
    chosen, state = dilemma.answers[choice], world.state
    luck = stable_hash(state.seed % 2**64, letter.club, letter.decision or state.day)
    befell = chosen.gamble is not None and 100 * luck < chosen.gamble.chance
    for outcome in chosen.outcomes[: 1 + befell]:
        effects.apply(world, letter, dilemma.topic, outcome)
    return befell


def best_answer(world: World, letter: DilemmaPut) -> int:
    """As an assistant sees it. The user's keeps to the limits that he was given."""
    dilemma, club, rng = letter.script, world.clubs[letter.club], world.rng("answer", letter.club)
    scene = Scene(world, club, world.players.get(letter.player or 0))
    worths = {}
    for number, one in enumerate(dilemma.answers):
        cost = max(0, -letter.credits(one))
        allowed = not cost or letter.own or cost <= price_limit(world, club, within_limits(world, club, cost))
        may_sell = not one.sell or (world.delegated(club, Area.DEALS) and len(scene.squad) > STACKED + 1)
        may_sell = may_sell and (not one.cede or world.delegated(club, Area.DEALS))
        # It promises a contract only if it will be the one to offer it.
        leaving = (
            one.promise is Pledge.CONTRACT
            and scene.player
            and (renewals.is_let_go(world, scene.player) or not world.delegated(club, Area.CONTRACTS))
        )
        if one.default or (allowed and may_sell and not leaving and not effects.obstacle(world, letter, one)):
            worths[number] = worth(world.rules, one, scene, own=letter.own) + rng.gauss(0, world.rules.dilemmas.whim)
    return max(worths, key=worths.__getitem__)


def worth(rules: Ruleset, answer: Answer, scene: Scene | None = None, *, own: bool = False) -> float:
    """Without a scene, it is the worth to a club that is short of nothing."""
    weights = dict(rules.dilemmas.worth)
    if own:
        weights |= {"money": _POCKET_MONEY * weights["money"], "promise": -weights["promise"]}
    elif scene is not None:
        for name, short in (
            ("money", scene["_CASH_"] < 5),
            ("board", scene["_CONFIDENCE_"] < 40),
            ("fans", scene["_FANS_"] < 35),
            ("mood", scene["_UNREST_"] > 0),
        ):
            weights[name] *= _NEEDY if short else 1.0
    chances = (1.0, answer.gamble.chance / 100 if answer.gamble else 0.0)
    return add_up(
        [
            chance * weights[name] * amount
            for chance, outcome in zip(chances, answer.outcomes, strict=False)
            for name, amount in _amounts(rules, outcome).items()
        ]
    )


def _amounts(rules: Ruleset, outcome: Outcome) -> dict[str, float]:
    def merit(trait: str) -> int:
        return 0 if trait not in rules.traits else -1 if rules.traits[trait].flaw else 1

    return {name: getattr(outcome, name, 0) for name in WEIGHED} | {
        "mood": outcome.mood + outcome.other_mood + rules.promises.broken * outcome.settles,
        "away": outcome.away + outcome.other_away + outcome.hurt,
        "skill": add_up(outcome.skills.values()),
        "trait": merit(outcome.gains) - merit(outcome.loses),
        "bond": -1 if outcome.bond == "feud" else bool(outcome.bond),
        "promise": outcome.promise is not None,
        "builds": outcome.builds is not None,
    }


def _lapse(world: World, number: int) -> None:
    try:
        _close(world, number, open_letter(world, number)[1].default, Decider.DEADLINE)
    except Refusal:
        decision = world.decisions.pop(number)
        decision.answer, decision.decider = 0, Decider.DEADLINE
        world.outbox.append(decision)


def _close(world: World, number: int, choice: int, decider: Decider) -> None:
    letter, _ = open_letter(world, number)
    decision = world.decisions.pop(number)
    decision.answer, decision.decider, decision.befell = choice, decider, carry_out(world, letter, choice)
    world.outbox.append(decision)
    decided = Decided(letter, choice, decision.befell)
    remember(world, decided)
    if decider is Decider.DEADLINE:
        world.emit(DeadlinePassed(letter, choice, decision.befell))
