"""Your place in the team: the ladder, and what you can ask of the manager."""

from functools import partial

from shockball_desktop.app.queries.life.place import Line, Rung
from shockball_desktop.app.vocabulary import Talk
from shockball_desktop.domain.life import Gauge
from shockball_desktop.domain.links import ClubLink, MessageLink
from shockball_desktop.text.formats import number, sentences
from shockball_desktop.text.translate import plural, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.life.gauges import gauge
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.people.action import action_button
from shockball_desktop.ui.people.actions import talk_action
from shockball_desktop.ui.people.dilemma import effects_markup
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.widgets import marks
from shockball_desktop.ui.widgets.dialogs import ask
from shockball_desktop.ui.widgets.kit import Card, Part, button, column, disable_for, linked, note, picture, row
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.words import anchor

_COLOURS = {Line.STARTER: "good", Line.SECOND: "accent", Line.RESERVE: "warn", Line.OUT: "bad"}


def line_chip(line: Line) -> Part:
    return marks.chip(line.label, _COLOURS[line])


class TeamScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.verdict, self.manager, self.captaincy = (
            Card(tr("For the next match")),
            Card(tr("Your manager")),
            Card(tr("The captaincy")),
        )
        self.ladder: DataTable[Rung] = DataTable(
            tr("The ladder"),
            self._columns(),
            game.go,
            tr("You have no club."),
            ours=lambda one: "accent" if one.player == game.today.player else None,
        )
        self._rungs = Card(tr("The ladder"), (self.ladder, 1))
        left, right = column(self.verdict, (self._rungs, 1), gap=12), column((self.manager, 1), self.captaincy, gap=12)
        self.arrange(tr("My place"), (row((left, 2), (right, 1), gap=12), 1))

    def refresh(self) -> None:
        game, club = self.game, self.game.today.followed
        self.manager.setVisible(club is not None)
        self.captaincy.setVisible(club is not None)
        if club is None:
            self.verdict.show_only(note(tr("You have no club. Offers are listed on Home."), "lead"))
            self.ladder.load([])
            return
        place = game.queries.place.get()
        self.ladder.load(place.ladder)
        self._rungs.retitle(tr("The ladder at {role}", role=game.player(game.today.player).role.label))
        if place.line is None:
            self.verdict.show_only(note(tr("There are no more matches this season."), "lead"))
        else:
            owed = plural(
                "You are promised a place in {n} more match.",
                "You are promised a place in {n} more matches.",
                place.owed_starts,
            )
            task = tr("The manager wants {task} from you.", task=place.task)
            details = sentences(
                task if place.line is not Line.OUT else "", owed if place.owed_starts else "", place.advice
            )
            self.verdict.show_only(row(line_chip(place.line), (note(place.reason, "lead"), 1)), note(details, ""))
        self._show_manager(club)

    def _show_manager(self, club: int) -> None:
        game, requests, character = (
            self.game,
            self.game.queries.place.requests(),
            self.game.queries.lore.character(club),
        )
        trust, mates, *_ = game.queries.life.gauges()
        who: Part = note(tr("The club has no manager at present."))
        if character and (boss := character.manager):
            about = column(
                linked(anchor(boss.name, ClubLink(club, "people"), "text"), game.go, "lead"), note(boss.manner), gap=0
            )
            who = row(picture(game.manager_face(boss, 48)), (about, 1))
        asks = [
            action_button(talk_action(game, Talk.MANAGER, tr("Ask for a word"))),
            disable_for(
                button(tr("Ask for a loan…"), partial(self._request, True, 0), icon="swap-horizontal"),
                requests.cannot_loan,
            ),
            disable_for(
                button(
                    tr("Ask for a transfer…"), partial(self._request, False, requests.transfer_cost), icon="exit-run"
                ),
                requests.cannot_transfer,
            ),
        ]
        self.manager.show_only(
            who, gauge(trust), linked(effects_markup(trust.changes[:4], "<br>"), game.go), None, *asks
        )
        rules = game.queries.rules.standing
        if requests.is_captain:
            said = tr(
                "You are captain, which makes you stronger in every match. You lose the armband if the manager or your "
                "team-mates fall below {level:.0f}.",
                level=rules.deposed,
            )
            self.captaincy.show_only(note(said, ""))
            return
        needs = (
            (Gauge.TRUST.label, trust.level, round(rules.captain)),
            (Gauge.MATES.label, mates.level, round(rules.captain)),
            (tr("Matches for the club"), requests.club_games, rules.captain_matches),
        )
        tip = tr("Reach all three, and you are made captain.")
        self.captaincy.show_only(
            *(
                marks.progress_line(name, tr("{earned} of {all}", earned=has, all=wanted), has / max(1, wanted), tip)
                for name, has, wanted in needs
            )
        )

    def _request(self, loan: bool, cost: int) -> None:
        game = self.game

        def request() -> None:
            if game.attempt(partial(game.commands.ask_to_leave, loan)):
                game.go(MessageLink(game.queries.news.letters(count=1)[0].id))

        about = (
            tr(
                "He will agree only if you are not in his team. You can then choose a club that would play you, or "
                "stay."
            )
            if loan
            else tr(
                "His trust will fall by {cost}, whatever he says. If he agrees, you can choose a club or stay.",
                cost=cost,
            )
        )
        ask(self, tr("Ask for a loan?") if loan else tr("Ask for a transfer?"), about, tr("Ask him"), request)

    def _columns(self) -> list[Column[Rung]]:
        rated = tr(
            "His rating in your role, as it should be on the day of the match. Yours includes what the manager's "
            "trust adds or takes away."
        )
        return [
            columns.player(self.game, lambda one: self.game.player(one.player)),
            Column(
                tr("Picked as"),
                lambda one: one.line.label if one.line else "",
                110,
                Look.CHIP,
                colour=lambda one: _COLOURS[one.line or Line.OUT],
            ),
            Column(
                tr("Promised"),
                lambda one: "✓" * one.promised,
                76,
                Look.CENTRED,
                tr("A player who is promised a place plays before better ones."),
            ),
            columns.number(tr("Rating"), lambda one: one.rating, 64, rated, ".1f"),
            Column(
                tr("His lead"),
                lambda one: one.lead,
                72,
                Look.NUMBER,
                tr("How far he is ahead of you."),
                lambda one: number(one.lead, "+.1f") if one.lead else "",
                lambda one: "bad" if one.lead > 0 else "good",
            ),
            Column(
                tr("Form"),
                lambda one: one.form,
                56,
                Look.NUMBER,
                tr("His recent marks."),
                lambda one: number(one.form, ".1f") if one.form else "–",
            ),
        ]
