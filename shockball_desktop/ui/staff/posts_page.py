"""The five who work for you, and those who could take their places."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from shockball_desktop.app.queries.club.posts import Candidate, Holder
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.text.formats import number, sentences, short_credits
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    Segments,
    button,
    column,
    disable_for,
    fact,
    note,
    picture,
    refill,
    row,
)
from shockball_desktop.ui.widgets.spending import CashNote, ask_to_spend, benefit_words
from shockball_desktop.ui.widgets.table import DataTable


class PostsPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._holders = row(gap=12)
        self.post = Segments([(one, one.label) for one in StaffPost], lambda _: self._show_candidates())
        self.table: DataTable[Candidate] = DataTable(
            tr("Candidates"), [], game.go, tr("Nobody is looking for this post. Try again next season.")
        )
        self.table.expected_rows = 5
        self.table.picked.connect(self._show_candidate)
        self.effect, self.hire = note(kind=""), button(tr("Hire…"), self._hire, "primary", "account-plus")
        pool = Card(tr("Candidates"), (self.table, 1), row((self.effect, 1), self.hire), tools=(self.post,))
        self.setLayout(column(self._holders, (pool, 1), gap=12))

    def refresh(self) -> None:
        refill(self._holders, *((self._card(one), 1) for one in self._game.queries.posts.holders()))
        self._show_candidates()

    def _card(self, holder: Holder) -> Card:
        game = self._game
        if holder.post is StaffPost.HEAD_COACH:
            face = game.coach_face(game.queries.staff.coach().coach, 40)
        else:
            face = game.staff_face(holder, 40)
        wage = short_credits(holder.wage)
        terms = (
            tr("{wage} a season, to season {last}", wage=wage, last=holder.until)
            if holder.until
            else tr("{price} a season", price=wage)
        )
        parts: list[Part] = [row(picture(face), (note(holder.name, "strong"), 1)), note(terms)]
        for talent, level, effect in zip(holder.post.talents, holder.talents, holder.effects, strict=True):
            parts += [fact(talent.label, number(level, ".0f"), effect), note(effect)]
        parts.append(None)
        if not holder.cannot_renew:
            wording = Phrase("Match {wage}") if holder.suitor else Phrase("Renew at {wage}")
            parts.append(
                button(
                    wording(wage=short_credits(holder.wage_to_stay)),
                    partial(self._renew, holder),
                    "primary" if holder.suitor else "",
                )
            )
        card = Card(holder.post.label, *parts)
        card.body.setSpacing(3)
        return card

    def _show_candidates(self) -> None:
        game, post = self._game, self.post.value

        def talent(place: int) -> Column[Candidate]:
            shown: Column[Candidate] = columns.bar(
                post.talents[place].label, lambda one: one.talents[place], "", 100, (40, 60)
            )
            return replace(shown, detail=lambda one: one.effects[place])

        self.table.set_columns(
            [
                Column(tr("Name"), lambda one: one.name, 200, picture=game.staff_face),
                columns.number(tr("Age"), lambda one: one.age, 40),
                talent(0),
                talent(1),
                Column(tr("What he does"), lambda one: sentences(*one.effects), colour=lambda _: "muted"),
                columns.money(tr("A season"), lambda one: one.wage, tr("His wage.")),
                columns.money(
                    tr("To hire"),
                    lambda one: one.cost,
                    tr("Paid once. It is a head coach's fee, or else what you owe the man who leaves."),
                ),
            ]
        )
        self.table.load(game.queries.posts.candidates(post))
        self.table.select_first()
        self._show_candidate()

    def _show_candidate(self) -> None:
        chosen = self.table.current
        disable_for(self.hire, chosen.refusal if chosen else tr("Select a candidate."))
        self.effect.setText(self._change(chosen) if chosen else "")

    def _holder(self, post: StaffPost) -> Holder:
        return next(one for one in self._game.queries.posts.holders() if one.post is post)

    def _change(self, candidate: Candidate) -> str:
        holder = self._holder(candidate.post)
        more = candidate.wage - holder.wage
        wage = (
            Phrase("In place of {name}, he costs {sum} more a season.")
            if more >= 0
            else Phrase("In place of {name}, he costs {sum} less a season.")
        )
        return sentences(
            wage(name=holder.name, sum=short_credits(abs(more))),
            benefit_words(candidate.benefit) or sentences(*candidate.effects),
        )

    def _hire(self) -> None:
        if chosen := self.table.current:
            game = self._game
            cash = CashNote(game).count(chosen.cost, running=chosen.wage - self._holder(chosen.post).wage)
            terms = sentences(
                self._change(chosen),
                tr("You pay {cost:,} today.", cost=chosen.cost),
                words.board_cost(chosen.confidence_cost),
            )
            hire = partial(
                game.attempt, partial(game.commands.hire, chosen.id), tr("{name} starts today.", name=chosen.name)
            )
            ask_to_spend(self, tr("Hire {name}?", name=chosen.name), terms, cash, tr("Hire"), hire)

    def _renew(self, holder: Holder) -> None:
        game = self._game
        last = game.today.season + game.queries.rules.posts.seasons
        terms = tr(
            "He would stay until season {last}, at {wage:,} a season from today.", last=last, wage=holder.wage_to_stay
        )
        cash = CashNote(game).count(running=holder.wage_to_stay - holder.wage)
        renew = partial(game.attempt, partial(game.commands.renew_staff, holder.post))
        ask_to_spend(self, tr("Keep {name}?", name=holder.name), terms, cash, tr("Keep him"), renew)
