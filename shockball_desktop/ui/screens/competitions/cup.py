"""The cup, round by round."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from shockball_desktop.app.queries import seasons
from shockball_desktop.career.competitions import cup
from shockball_desktop.career.state import CUP, Fixture, round_name
from shockball_desktop.domain.links import Link
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column, Look
from shockball_desktop.ui.screens.base import Screen, SeasonPicker
from shockball_desktop.ui.screens.competitions.bracket import Bracket, Pairing
from shockball_desktop.ui.widgets.kit import Card, Segments, note, row
from shockball_desktop.ui.widgets.showcase import Showcase, symbol
from shockball_desktop.ui.widgets.table import DataTable


@dataclass(frozen=True)
class _Tie:
    legs: list[Fixture]

    @property
    def pairing(self) -> Pairing:
        scores = [leg.score for leg in map(self.leg, (0, 1)) if leg and leg.played]
        goals = (sum(score[0] for score in scores), sum(score[1] for score in scores))
        return Pairing(self.legs[0].clubs, goals if scores else None, self.legs[-1].winner)

    def leg(self, index: int) -> Fixture | None:
        """With the score always read from the first leg's home side."""
        if index >= len(self.legs):
            return None
        leg = self.legs[index]
        turned = {
            "home_goals": leg.away_goals,
            "away_goals": leg.home_goals,
            "home_penalties": leg.away_penalties,
            "away_penalties": leg.home_penalties,
        }
        return replace(leg, **turned) if index else leg  # type: ignore[arg-type]


def _ties(fixtures: list[Fixture], number: int) -> list[_Tie]:
    ties: dict[frozenset[int], _Tie] = {}
    for fixture in fixtures:
        if fixture.round == number:
            ties.setdefault(frozenset(fixture.clubs), _Tie([])).legs.append(fixture)
    return list(ties.values())


class CupScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._follow = True
        self.season = SeasonPicker(tr("Season"), [], lambda _: self.refresh())
        rounds = range(cup.first_round(game.world.state), -1, -1)
        clubs = len(game.world.clubs)
        self.round = Segments(
            [(number, round_name(number, clubs < 2 ** (number + 1))) for number in rounds], self._turn
        )
        listed: list[Column[_Tie]] = [
            columns.club(game, lambda tie: tie.legs[0].home, "First at home"),
            self._leg(0, tr("First leg")),
            self._leg(1, tr("Second leg")),
            columns.club(game, lambda tie: tie.legs[0].away, "Second at home"),
            columns.club(game, lambda tie: tie.legs[-1].winner, "Winner"),
        ]
        self.table: DataTable[_Tie] = DataTable(
            tr("Ties"),
            listed,
            game.go,
            tr("This round is drawn when the one before it ends."),
            key=lambda tie: tie.legs[0].id,
            ours=lambda tie: game.mark_of(*tie.legs[0].clubs),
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
            self.season.return_to(season, self.game.career.season)
            self.round.choose(number)
            self._follow = follow

        return restore

    def refresh(self) -> None:
        self.season.catch_up(self.game.career.season)
        fixtures = [
            fixture for fixture in seasons.fixtures(self.game.career, self.season.value) if fixture.competition == CUP
        ]
        if self._follow:
            self.round.choose(min(fixture.round for fixture in fixtures))
        ties = _ties(fixtures, self.round.value)
        self.table.load(ties)
        rounds = [
            (made.text(), [tie.pairing for tie in _ties(fixtures, number)])
            for number, made in self.round.buttons.items()
        ]
        self.bracket.show_rounds(rounds[::-1], self.game.world.followed)
        rule = (
            tr("Two legs, then extra time and a shoot-out if they are level.")
            if self.round.value
            else tr("One match, on neutral ground.")
        )
        byes = tr(" The other clubs join in the next round.") if 0 < len(ties) < 2**self.round.value else ""
        self.about.setText(
            tr(
                "{rule} The winner gets {prize}.{byes}",
                rule=rule,
                prize=short_credits(cup.prize(RULES, self.round.value)),
                byes=byes,
            )
        )

    def _turn(self, _: int) -> None:
        self._follow = False
        self.refresh()

    def _leg(self, index: int, title: str) -> Column[_Tie]:
        def text(tie: _Tie) -> str:
            leg = tie.leg(index)
            return "" if leg is None else words.score(leg) if leg.played else tr("Week {week}", week=leg.week)

        def link(tie: _Tie) -> str | None:
            return f"match/{leg.id}" if (leg := tie.leg(index)) and leg.played and not leg.forfeit else None

        return Column(
            title,
            text,
            88,
            Look.CENTRED,
            tr("The left-hand club's goals come first. Click a score to watch the replay."),
            link=link,
        )
