"""The cup, round by round."""

from collections.abc import Callable
from dataclasses import replace

from shockball_desktop.app.queries.competitions.cup import Tie
from shockball_desktop.app.queries.views import FixtureView
from shockball_desktop.domain.links import Link, MatchLink
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.competitions.bracket import Bracket
from shockball_desktop.ui.widgets.kit import Card, Segments, note, row
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.widgets.table import DataTable
from shockball_desktop.ui.widgets.tabs import SeasonPicker


def _leg_of(tie: Tie, index: int) -> FixtureView | None:
    """With the score always read from the first leg's home side."""
    if index >= len(tie.legs):
        return None
    leg = tie.legs[index]
    if not index:
        return leg
    turned = replace(leg, home_goals=leg.away_goals, away_goals=leg.home_goals)
    return replace(turned, home_penalties=leg.away_penalties, away_penalties=leg.home_penalties)


class CupScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._follow = True
        self.season = SeasonPicker(tr("Season"), [], lambda _: self.refresh())
        self.round = Segments([(one.number, one.name) for one in game.queries.cup.rounds()], self._turn)
        listed: list[Column[Tie]] = [
            columns.club(game, lambda tie: tie.legs[0].home, tr("First at home")),
            self._leg(0, tr("First leg")),
            self._leg(1, tr("Second leg")),
            columns.club(game, lambda tie: tie.legs[0].away, tr("Second at home")),
            columns.club(game, lambda tie: tie.winner, tr("Winner")),
        ]
        self.table: DataTable[Tie] = DataTable(
            tr("Ties"),
            listed,
            game.go,
            tr("This round is drawn when the one before it ends."),
            key=lambda tie: tie.legs[0].id,
            ours=lambda tie: game.mark_of(*tie.clubs),
        )
        self.about = note()
        self.table.symbol, self.table.expected_rows = "trophy", 8
        self.bracket = Bracket(game.club_name, game.crest)
        self.bracket.chosen.connect(game.go)
        tree, trophy = self.extras = [Card("", (self.bracket, 1)), Showcase(symbol("trophy", "warn"), "warn")]
        for extra in self.extras:
            extra.hide()
        ties = Card("", row(self.round, None), self.about, (self.table, 3), (trophy, 2))
        self.arrange(tr("Cup"), (row((ties, 4), (tree, 5), gap=12), 1), tools=(self.season,))

    def open(self, link: Link) -> None:
        self._follow = True

    def keep_choices(self) -> Callable[[], None]:
        season, number, follow = self.season.value, self.round.value, self._follow

        def restore() -> None:
            self.season.return_to(season, self.game.today.season)
            self.round.choose(number)
            self._follow = follow

        return restore

    def refresh(self) -> None:
        self.season.catch_up(self.game.today.season)
        rounds = self.game.queries.cup.rounds(self.season.value)
        if self._follow:
            self.round.choose(min(one.number for one in rounds if one.ties))
        shown = next(one for one in rounds if one.number == self.round.value)
        self.table.load(shown.ties)
        self.bracket.show_rounds(rounds[::-1], self.game.today.followed)
        rule = (
            tr("Two legs, then extra time and a shoot-out if they are level.")
            if self.round.value
            else tr("One match, on neutral ground.")
        )
        prize = tr("The winner gets {prize}.", prize=short_credits(shown.prize))
        byes = tr("The other clubs join in the next round.") if shown.has_byes else ""
        self.about.setText(sentences(rule, prize, byes))

    def _turn(self, _: int) -> None:
        self._follow = False
        self.refresh()

    def _leg(self, index: int, title: str) -> Column[Tie]:
        def text(tie: Tie) -> str:
            leg = _leg_of(tie, index)
            return "" if leg is None else words.score(leg) if leg.played else tr("Week {week}", week=leg.week)

        def link(tie: Tie) -> Link | None:
            return MatchLink(leg.id) if (leg := _leg_of(tie, index)) and leg.played and not leg.forfeit else None

        return Column(
            title,
            text,
            88,
            Look.CENTRED,
            tr("The left-hand club's goals come first. Click a score to watch the replay."),
            link=link,
        )
