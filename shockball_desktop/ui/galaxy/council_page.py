"""The Council: the motions before it, your vote and your lobbying, and the laws that it has made."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from shockball_desktop.app.queries.galaxy.council import Delegate, MotionView, PastMotion, Proposal
from shockball_desktop.text.formats import number, sentences, short_credits
from shockball_desktop.text.translate import Phrase, plural, tr, tr_in
from shockball_desktop.ui import words
from shockball_desktop.ui.galaxy.chamber import Chamber
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import (
    Card,
    Part,
    Picker,
    Segments,
    button,
    column,
    disable_for,
    label,
    note,
    panel,
    refill,
    row,
)
from shockball_desktop.ui.widgets.side_panel import ScrollingDown
from shockball_desktop.ui.widgets.spending import CashNote
from shockball_desktop.ui.widgets.table import DataTable

_SLIGHT = 0.2


def _stance(delegate: Delegate) -> tuple[str, str]:
    if delegate.aye in (0, 1):
        return (tr_in("a vote", "For"), "good") if delegate.aye else (tr_in("a vote", "Against"), "bad")
    return tr("Undecided"), "warn"


def _terms(proposal: Proposal) -> list[Part]:
    if abs(proposal.interest) < _SLIGHT:
        bearing, tone = tr("It would matter about as much to you as to your rivals."), ""
    elif proposal.interest > 0:
        bearing, tone = tr("It would suit you better than most clubs."), "good"
    else:
        bearing, tone = tr("It would suit most clubs better than you."), "warn"
    change = (
        Phrase("You would gain about {sum} a season.")
        if (proposal.credits or 0) > 0
        else Phrase("You would lose about {sum} a season.")
    )
    money = change(sum=short_credits(round(abs(proposal.credits), -4))) if proposal.credits else ""
    return [
        note(tr("Now: {rule}", rule=proposal.before)),
        note(tr("If it passes: {rule}", rule=proposal.after), ""),
        note(proposal.sides),
        note(sentences(money, bearing), tone),
    ]


class CouncilPage(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._chosen = game, 0
        self._motions: tuple[MotionView, ...] = ()
        self._agenda, self._about, self._laws = row(), column(gap=4), column(gap=6)
        self.chamber = Chamber(game)
        self.propose = button(tr("Put a motion…"), self._propose, icon="gavel")
        voters: list[Column[Delegate]] = [
            columns.club(game, lambda one: one.club),
            columns.number(tr("Votes"), lambda one: one.votes, 48, tr("One for each million followers.")),
            Column(
                tr("Stance"),
                lambda one: _stance(one)[0],
                92,
                Look.CHIP,
                colour=lambda one: _stance(one)[1],
                rank=lambda one: one.aye,
            ),
            columns.money(tr("Price"), lambda one: None if one.cannot_lobby else one.price, tr("To win its vote."), 56),
        ]
        self.delegates: DataTable[Delegate] = DataTable(
            tr("Delegates"), voters, game.go, key=lambda one: one.club, ours=lambda one: game.mark_of(one.club)
        )
        self.delegates.click_follows = False
        self.delegates.picked.connect(self._show_price)
        self.lobby, self._barred = button(tr("Lobby them"), self._lobby, "primary", "glass-flute"), note()
        decided: list[Column[PastMotion]] = [
            columns.number(tr("Season"), lambda one: one.season, 60, tr("It was voted on as this season ended.")),
            Column(tr("Motion"), lambda one: one.title),
            Column(
                tr("Result"),
                lambda one: tr("Passed") if one.passed else tr("Defeated"),
                84,
                Look.CHIP,
                colour=lambda one: "good" if one.passed else "muted",
                detail=lambda one: tr("{ayes:,} for, and {noes:,} against.", ayes=one.ayes, noes=one.noes),
            ),
        ]
        self.past: DataTable[PastMotion] = DataTable(
            tr("Past votes"), decided, game.go, tr("The Council first meets when this season ends.")
        )
        self.past.expected_rows, self.past.symbol = 6, "gavel"
        self._sides = QStackedWidget()
        self._sides.addWidget(
            panel(
                column(
                    (Card(tr("The laws today"), (ScrollingDown(panel(self._laws)), 1)), 3),
                    (Card("", (self.past, 1)), 2),
                    gap=12,
                )
            )
        )
        self._sides.addWidget(Card("", (self.delegates, 1), row((self._barred, 1), self.lobby)))
        floor = Card("", row((self._agenda, 1), self.propose), self._about, (self.chamber, 1))
        self.setLayout(row((floor, 6), (self._sides, 5), gap=12))

    @property
    def motion(self) -> MotionView | None:
        return next((one for one in self._motions if one.id == self._chosen), None)

    def refresh(self) -> None:
        council = self._game.queries.council
        self._motions = council.motions()
        if self.motion is None:
            self._chosen = self._motions[0].id if self._motions else 0
        disable_for(self.propose, council.cannot_propose())
        self._sides.setCurrentIndex(bool(self.motion))
        self._show_motion(self.motion) if self.motion else self._show_recess()

    def _show_recess(self) -> None:
        game, council = self._game, self._game.queries.council
        ours, everyone = council.votes()
        refill(self._agenda, label(tr("The Council"), "title"))
        about = tr(
            "Each close season, the clubs vote on one or two changes to the rules. You can choose your side, lobby "
            "other clubs, and put a motion of your own. A club has one vote for each million followers on its worlds."
        )
        refill(self._about, note(about, ""))
        seats = [
            (one.club, "accent" if one.club == game.today.club else "faint")
            for one in game.queries.galaxy.territories()
        ]
        self.chamber.seat(seats, number(ours), tr("of {all:,} votes are yours", all=everyone))
        laws = sorted(council.laws(), key=lambda one: not one.changed)
        refill(
            self._laws,
            *(
                column(
                    label(
                        tr("{law} (changed)", law=one.name) if one.changed else one.name,
                        "warn" if one.changed else "strong",
                    ),
                    note(one.means),
                    gap=0,
                )
                for one in laws
            ),
            None,
        )
        self.past.load(council.past())

    def _show_motion(self, motion: MotionView) -> None:
        game, proposal = self._game, motion.proposal
        agenda = [(one.id, tr("Motion {n}", n=place)) for place, one in enumerate(self._motions, 1)]
        refill(self._agenda, Segments(agenda, self._choose, motion.id), None)
        vote = Segments(
            [(True, tr_in("a vote", "For")), (False, tr_in("a vote", "Against"))],
            lambda aye: game.attempt(lambda: game.commands.vote(motion.id, aye)),
            bool(motion.aye),
        )
        days = plural("The vote is in {n} day.", "The vote is in {n} days.", game.today.days_left)
        put = note(sentences(tr("Put by {club}.", club=game.club_name(motion.proposer)), days))
        refill(
            self._about,
            label(proposal.title, "lead", wrap=True),
            *_terms(proposal),
            row((put, 1), label(tr("Your vote")), vote),
        )
        sure = {side: sum(one.votes for one in motion.delegates if one.aye == side) for side in (0, 1)}
        seats = [(one.club, _stance(one)[1]) for one in sorted(motion.delegates, key=lambda one: -one.aye)]
        self.chamber.seat(seats, words.chance(proposal.chance), tr("to pass"))
        count = tr(
            "For: {ayes:,}. Against: {noes:,}. Undecided: {rest:,}.",
            ayes=sure[1],
            noes=sure[0],
            rest=sum(one.votes for one in motion.delegates) - sum(sure.values()),
        )
        self._about.addWidget(note(count, "strong"))
        self.delegates.load(sorted(motion.delegates, key=lambda one: (not one.lobbied, bool(one.cannot_lobby))))
        self._show_price()

    def _choose(self, motion: int) -> None:
        self._chosen = motion
        self.refresh()

    def _show_price(self) -> None:
        delegate, most = self.delegates.current, self._game.queries.rules.council.most_lobbied
        pick = plural(
            "Pick a club to win over. You may lobby {n} at each meeting, and rivals lobby every Sunday.",
            "Pick a club to win over. You may lobby {n} at each meeting, and rivals lobby every Sunday.",
            most,
        )
        barred = delegate.cannot_lobby if delegate else pick
        self._barred.setText(
            barred
            or tr("For {price}, they will vote as you do.", price=short_credits(delegate.price if delegate else 0))
        )
        disable_for(self.lobby, barred)

    def _lobby(self) -> None:
        game, delegate, motion = self._game, self.delegates.current, self._chosen
        if delegate:
            lobby = partial(
                game.attempt, partial(game.commands.lobby, motion, delegate.club), tr("They have given their word.")
            )
            cash = CashNote(game).count(delegate.price)
            cash.setParent(self)
            cash.go_ahead(lobby)
            cash.deleteLater()

    def _propose(self) -> None:
        game, terms = self._game, column(gap=4)
        proposals = game.queries.council.proposals()
        if not proposals:
            game.said.emit(tr("Every law has been voted on lately."))
            return

        def describe(one: Proposal) -> None:
            odds = note(tr("Its chance before any lobbying: {chance}", chance=words.chance(one.chance)), "strong")
            refill(terms, *_terms(one), odds)

        def put() -> None:
            if game.attempt(lambda: game.commands.put_motion(choice.value.law, choice.value.higher)):
                self._choose(game.queries.council.motions()[-1].id)

        choice = Picker(tr("Motion"), [(one, one.title) for one in proposals], describe)
        describe(proposals[0])
        full = (
            [
                note(
                    tr(
                        "The agenda has two places, so yours would replace “{motion}”.",
                        motion=self._motions[-1].proposal.title,
                    ),
                    "warn",
                )
            ]
            if self._motions[1:]
            else []
        )
        dialog(self, tr("Put a motion"), choice, terms, *full, confirm=(tr("Put it"), put)).setMinimumSize(560, 400)
