"""Players side by side."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from shockball_desktop.app.queries.views import PlayerView
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.columns import guess, peak_text
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import label, picture
from shockball_desktop.ui.words import SKILL_NAMES

MOST = 5


def compare(parent: QWidget, game: Game, chosen: Sequence[PlayerView]) -> QDialog:
    players, grid = chosen[:MOST], QGridLayout()
    grid.setHorizontalSpacing(24)
    figures = [(tr("Overall"), [player.overall for player in players])]
    figures += [(tr("As {role}", role=role.label), [player.rating(role) for player in players]) for role in Role]
    figures += [(name(), [player.skills[index] for player in players]) for index, name in enumerate(SKILL_NAMES)]
    figures.append((tr("Leadership"), [player.leadership for player in players]))
    facts: list[tuple[str, Callable[[PlayerView], str]]] = [
        (tr("Age"), lambda player: str(player.age)),
        (tr("Peak"), peak_text),
        (tr("Going rate a season"), lambda player: short_credits(player.going_rate)),
    ]
    for line, name in enumerate([name for name, _ in figures] + [name for name, _ in facts], 2):
        grid.addWidget(label(name, "muted"), line, 0)
    for place, player in enumerate(players):
        cells = [picture(game.player_face(player, 48)), label(player.name, "strong", centred=True)]
        for line, (_, values) in enumerate(figures):
            best = int(values[place]) == int(max(values))
            text = guess(player, values[place]) if 0 < line < len(figures) - 1 else str(int(values[place]))
            cells.append(label(f"{text}{' ▲' if best else ''}", "good" if best else "", centred=True))
        cells += [label(fact(player), centred=True) for _, fact in facts]
        for line, cell in enumerate(cells):
            grid.addWidget(cell, line, place + 1)
    return dialog(parent, tr("Compare") if len(chosen) <= MOST else tr("Compare: the first {most}", most=MOST), grid)
