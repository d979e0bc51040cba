"""The next opponent's likely eight, and whom each of them will meet."""

from shockball_desktop.app.queries.club.opponent import OpponentReport
from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.instructions import Post
from shockball_desktop.domain.tactics import SLOTS
from shockball_desktop.text.translate import Phrase, tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models import columns
from shockball_desktop.ui.models.table import Column
from shockball_desktop.ui.widgets.kit import Card
from shockball_desktop.ui.widgets.table import DataTable

_MEETS = {
    Post.FRONT: Phrase("Middle, in front"),
    Post.LEFT: Phrase("Faces your right"),
    Post.RIGHT: Phrase("Faces your left"),
    Post.BACK: Phrase("Middle, at the back"),
}


class TheirTeam(Card):
    def __init__(self, game: Game) -> None:
        super().__init__("")
        self._game = game
        self._posts: dict[int, Post] = {}
        self._goals: dict[int, int] = {}
        who: list[Column[PlayerView]] = columns.who(game)
        name, role, _, overall = who
        listed: list[Column[PlayerView]] = [
            name,
            Column(tr("Where"), lambda one: _MEETS[self._posts[one.id]](), 170),
            role,
            overall,
            *columns.skills(),
            columns.number(
                tr("Threat"),
                lambda one: self._goals.get(one.id, 0),
                64,
                tr("The goals that he scored or made in their latest matches."),
            ),
        ]
        self.table = DataTable(tr("Their likely eight"), listed, game.go, tr("There is no match to plan for."))
        self.show_only((self.table, 1))

    def refresh(self, report: OpponentReport | None) -> None:
        self._posts, self._goals = {}, dict(report.goals_through if report else ())
        for slot, stack in enumerate(report.theirs if report else ()):
            self._posts |= dict.fromkeys(filter(None, report.eight[slot::SLOTS] if report else ()), stack.post)
        self.table.load([self._game.player(player) for player in self._posts])
