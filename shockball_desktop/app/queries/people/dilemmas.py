"""The dilemmas that have been put to the user, each with what its answers cost."""

from dataclasses import dataclass
from functools import partial
from typing import cast

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.queries.subject import Subject, view_of
from shockball_desktop.app.session import Session
from shockball_desktop.career.dilemmas import effects, talks
from shockball_desktop.career.dilemmas.effect_words import effects_in_words
from shockball_desktop.career.dilemmas.model import Outcome, Talk
from shockball_desktop.career.dilemmas.state import Decider, Decision
from shockball_desktop.career.news.fields import shown_values
from shockball_desktop.career.news.kinds.dilemmas import Decided, DilemmaPut
from shockball_desktop.career.news.message import as_news
from shockball_desktop.career.news.stories import filled
from shockball_desktop.domain.errors import refusal_of
from shockball_desktop.text.translate import from_data, tr


@dataclass(frozen=True, slots=True)
class EffectView:
    text: str
    tone: int
    """1 for a gain, -1 for a cost, and 0 for neither."""


@dataclass(frozen=True, slots=True)
class AnswerView:
    text: str
    effects: tuple[EffectView, ...]
    chance: float
    """That the effects of its `gamble` follow as well."""
    gamble: tuple[EffectView, ...]
    is_default: bool
    cannot: str
    """The reason why it cannot be given, or nothing."""


@dataclass(frozen=True, slots=True)
class DilemmaView:
    id: int
    season: int
    week: int
    topic: str
    """It is given as the reason for whatever morale or confidence an answer changes."""
    title: str
    body: str
    why: str
    earlier: str
    """What it is a sequel to, in a sentence; or nothing."""
    cast: tuple[int, ...]
    """Its players."""
    rival: int | None
    """The other club in it."""
    deadline: int
    """The last day on which it can be answered."""
    answers: tuple[AnswerView, ...]
    chosen: int | None
    decider: Decider | None
    befell: bool
    result: str

    @property
    def effects(self) -> tuple[EffectView, ...]:
        """Of the answer that was given, and of its gamble if that came about."""
        answer = None if self.chosen is None else self.answers[self.chosen]
        return answer.effects + (answer.gamble if self.befell else ()) if answer else ()


class DilemmaQueries(Subject):
    def waiting(self) -> tuple[DilemmaView, ...]:
        return tuple(dilemma_view(self._session, one) for one in self._world.decisions.values())

    def get(self, dilemma: int) -> DilemmaView | None:
        decision = _decision(self._session, dilemma)
        return dilemma_view(self._session, decision) if decision else None

    def cannot_talk(self, whom: Talk | str, player: int | None = None) -> str:
        """The reason, or nothing."""
        session = self._session
        called = session.active_player(player) if player else None
        return refusal_of(
            partial(talks.check_talk, self._world, session.club_to_talk_at(), as_a(Talk, "whom", whom), called)
        )

    def letter_of(self, dilemma: int) -> int:
        return self._archive.letter_of(dilemma)

    def decided(self, season: int | None = None) -> tuple[DilemmaView, ...]:
        """In this season, or in another. The earliest first."""
        decisions = self._archive.rows(Decision, season=season or self._world.state.season)
        return tuple(dilemma_view(self._session, one) for one in decisions if one.answer is not None)


def dilemma_view(session: Session, decision: Decision) -> DilemmaView:
    world, letter, name_of = session.world, cast(DilemmaPut, decision.happening), session.archive.name_of
    _, title, body = as_news(letter, name_of)
    dilemma, values, is_open = letter.written, letter.values(shown_values(letter, name_of)), decision.answer is None

    def described(outcome: Outcome | None) -> tuple[EffectView, ...]:
        return tuple(EffectView(*one) for one in effects_in_words(world, letter, outcome, values)) if outcome else ()

    answers = tuple(
        AnswerView(
            filled(one.text, values),
            described(one),
            one.gamble.chance / 100 if one.gamble else 0.0,
            described(one.gamble),
            one.default,
            str(effects.obstacle(world, letter, one) or "") if is_open and not one.default else "",
        )
        for one in (dilemma.answers if dilemma else ())
    )
    chosen = decision.answer if decision.answer is not None and decision.answer < len(answers) else None
    return view_of(
        DilemmaView,
        decision,
        topic=from_data(dilemma.topic) if dilemma else "",
        title=title,
        body=body,
        why=filled(dilemma.why, values) if dilemma else "",
        earlier=_earlier(session, _decision(session, letter.after)),
        cast=tuple(filter(None, (letter.player, letter.other))),
        rival=letter.rival,
        answers=answers,
        chosen=chosen,
        result="" if chosen is None else Decided(letter, chosen, decision.befell).outcome(name_of)[1],
    )


def _decision(session: Session, number: int | None) -> Decision | None:
    return session.world.decisions.get(number or 0) or next(iter(session.archive.rows(Decision, id=number or 0)), None)


def _earlier(session: Session, decision: Decision | None) -> str:
    earlier = dilemma_view(session, decision) if decision else None
    if earlier is None or earlier.chosen is None:
        return ""
    return tr(
        "This follows from “{title}”, in week {week} of season {season}. The answer was “{answer}”.",
        title=earlier.title,
        week=earlier.week,
        season=earlier.season,
        answer=earlier.answers[earlier.chosen].text,
    )
