"""A dilemma's answers, each with what it costs; or, once it is settled, what came of it."""

from collections.abc import Iterable
from functools import partial
from html import escape

from shockball_desktop.app.queries.people.dilemmas import AnswerView, DilemmaView, EffectView
from shockball_desktop.app.vocabulary import Decider
from shockball_desktop.text.formats import weekday_name
from shockball_desktop.text.translate import Phrase, plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.life.gauges import gauge_row
from shockball_desktop.ui.theme import hex_of
from shockball_desktop.ui.widgets.kit import Part, button, column, disable_for, give_key, linked, note, panel, row

_TONES = {1: "good", -1: "bad", 0: "muted"}
_DECIDERS = {
    Decider.USER: Phrase("You chose: {answer}"),
    Decider.ASSISTANT: Phrase("Your assistant chose: {answer}"),
    Decider.DEADLINE: Phrase("You did not answer, so: {answer}"),
}
_BY_AGENT = Phrase("Your agent chose: {answer}")


def dilemma_parts(game: Game, dilemma: DilemmaView) -> list[Part]:
    about = [
        note(text) for text in (dilemma.earlier, tr("Why now? {why}", why=dilemma.why) if dilemma.why else "") if text
    ]
    if dilemma.decider is not None:
        outcome = _outcome(game, dilemma)
        return [*about, *([panel(column(*outcome, gap=4, margin=12), "inset")] if outcome else [])]
    answers = [_answer(game, dilemma, number, one) for number, one in enumerate(dilemma.answers)]
    default = next((one.text for one in dilemma.answers if one.is_default), "")
    today, later = (
        Phrase("Answer today, or it will be “{answer}”."),
        Phrase("Answer by {day}, or it will be “{answer}”."),
    )
    deadline = (today if dilemma.deadline <= game.today.day else later)(
        day=weekday_name(dilemma.deadline), answer=default
    )
    lasting = plural(
        "Changes to morale and to the fans' mood last for {n} week.",
        "Changes to morale and to the fans' mood last for {n} weeks.",
        game.queries.rules.morale.weeks,
    )
    helper = tr("Let my agent decide") if game.today.as_player else tr("Let my assistant decide")
    delegate = button(helper, partial(_give, game, dilemma, None), "flat", "account-tie")
    ending = gauge_row(game) if game.today.as_player else note(lasting)
    return [*about, *answers, row((note(deadline, "warn"), 1), delegate), ending]


def _outcome(game: Game, dilemma: DilemmaView) -> list[Part]:
    if dilemma.chosen is None or dilemma.decider is None:
        return []
    answer = dilemma.answers[dilemma.chosen]
    by_agent = dilemma.decider is Decider.ASSISTANT and game.today.player in dilemma.cast
    spared = (
        [note(tr("There was a {chance:.0%} chance that more would follow, but nothing did.", chance=answer.chance))]
        if answer.gamble and not dilemma.befell
        else []
    )
    return [
        note((_BY_AGENT if by_agent else _DECIDERS[dilemma.decider])(answer=answer.text), "strong"),
        note(dilemma.result, ""),
        linked(effects_markup(dilemma.effects), game.go),
        *spared,
    ]


def _answer(game: Game, dilemma: DilemmaView, number: int, answer: AnswerView) -> Part:
    lines = [effects_markup(answer.effects)] if answer.effects else []
    if answer.gamble:
        lines.append(
            tr("With a {chance:.0%} chance: {effects}", chance=answer.chance, effects=effects_markup(answer.gamble))
        )
    if answer.cannot:
        lines.append(escape(answer.cannot))
    choose = button(tr("{key}  Choose", key=number + 1), partial(_give, game, dilemma, number), "primary")
    give_key(choose, number + 1)
    choose.setAccessibleName(answer.text)
    words_ = column(note(answer.text, "strong"), linked("<br>".join(lines), game.go), gap=2)
    layout = row((words_, 1), disable_for(choose, answer.cannot), gap=12)
    layout.setContentsMargins(12, 8, 12, 8)
    return panel(layout, "inset")


def effects_markup(effects: Iterable[EffectView], between: str = " · ") -> str:
    """The gains first."""
    ordered = sorted(effects, key=lambda one: (one.tone == 0, -one.tone))
    return between.join(f"<span style='color: {hex_of(_TONES[one.tone])}'>{escape(one.text)}</span>" for one in ordered)


def _give(game: Game, dilemma: DilemmaView, answer: int | None) -> None:
    game.attempt(lambda: game.commands.answer_dilemma(dilemma.id, answer))
