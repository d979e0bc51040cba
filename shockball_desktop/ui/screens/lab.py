"""The Strategy Lab within a career, where a strategy can be adopted."""

from functools import partial

from shockball_desktop.app.lab.real_squads import rivals
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.lab.workbench import Workbench
from shockball_desktop.ui.screens.base import Screen


class LabScreen(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.bench = Workbench(game.settings, self._adopt, game.queries.mods, partial(rivals, game.career))
        self.bench.watch.connect(game.watched)
        self.arrange("", (self.bench, 1))

    def refresh(self) -> None:
        self.bench.refresh(self.game.queries.team.strategy() if self.game.today.club else None)

    def _adopt(self, strategy: Strategy) -> None:
        done = tr('Your match-day assistant now follows "{sid}".', sid=strategy.sid)
        self.game.attempt(lambda: self.game.commands.adopt_strategy(strategy), done)
