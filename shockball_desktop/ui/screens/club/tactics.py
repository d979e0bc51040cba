"""The plan for the next match and the lineup, under odds that move as either changes."""

from shockball_desktop.app.files import strategy_files
from shockball_desktop.app.vocabulary import Area
from shockball_desktop.domain.links import Link, tab_of
from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import Phrase, from_data, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.screens.base import Screen
from shockball_desktop.ui.screens.club.lineup import LineupPage
from shockball_desktop.ui.screens.club.match_plan import MatchPlan
from shockball_desktop.ui.screens.club.their_team import TheirTeam
from shockball_desktop.ui.widgets.kit import Picker, checkbox
from shockball_desktop.ui.widgets.odds_bar import OddsBar
from shockball_desktop.ui.widgets.tabs import Tabs
from shockball_desktop.ui.words import as_tip


class TacticsScreen(Screen):
    hint = Phrase("Read the report, answer it with the choices beside it, and watch your chance of winning move.")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.plan, self.lineup = MatchPlan(game, self._change), LineupPage(game)
        self.their_team = TheirTeam(game)
        self.odds = OddsBar(
            tr(
                "Your chances in the next match. They know the lineups, tactics, rigs, coaches and ground, "
                "but not what a strategy will change during the match."
            )
        )
        self.odds.setMinimumWidth(400)
        self.assistant = checkbox(
            tr("Assistant picks, by strategy"),
            True,
            self._delegate,
            tr("He picks the players and coaches during the match, by this strategy. The Lab shows its rules."),
        )
        self.strategy: Picker[Strategy] = Picker(
            tr("Strategy"), [], lambda chosen: game.attempt(lambda: game.commands.adopt_strategy(chosen))
        )
        self.tabs = Tabs(
            plan=(tr("Match plan"), self.plan),
            lineup=(tr("Lineup"), self.lineup),
            theirs=(tr("Their team"), self.their_team),
        )
        self.arrange(tr("Tactics"), (self.tabs, 1), tools=((self.odds, 6), None, self.assistant, self.strategy))

    def open(self, link: Link) -> None:
        self.tabs.turn_to(tab_of(link))

    def refresh(self) -> None:
        team = self.game.queries.team
        sheet, own, odds = team.sheet(), team.strategy(), team.odds()
        self.assistant.setChecked(sheet.by_assistant)
        files = (
            strategy_files.strategy_library().strategies | {one.sid: one for one in team.mods_strategies()}
        ).values()
        options = [(own, own.sid)] + [
            (one, tr("{sid} (edited file)", sid=one.sid) if one.sid == own.sid else one.sid)
            for one in files
            if one.source != own.source
        ]
        self.strategy.offer(options, own)
        self.strategy.describe(from_data(one.description) for one, _ in options)
        self.strategy.setToolTip(as_tip(from_data(own.description)))
        self.odds.show_odds((odds.win, odds.draw, odds.lose) if odds else None, self.game.today.day)
        report = team.opponent()
        self.plan.refresh(sheet, odds, report)
        self.their_team.refresh(report)
        self.lineup.refresh(sheet)

    def _change(self, tactics: Tactics) -> None:
        """The assistant goes on picking the players. A lineup that the user made is his to change."""
        commands = self.game.commands
        if self.assistant.isChecked() and self.odds.chances:
            self.game.attempt(lambda: commands.plan_match(tactics))
        else:
            self.lineup.pick(tactics)

    def _delegate(self, on: bool) -> None:
        if on:
            self.game.attempt(lambda: self.game.commands.delegate(Area.MATCH_DAY, True))
        else:
            self.lineup.pick()
