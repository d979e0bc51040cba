"""Players side by side."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from shockball_desktop.career.market.prices import going_rate
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.tactics import Role
from shockball_desktop.match.balance import RULES
from shockball_desktop.text.formats import short_credits
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.models.columns import peak_text
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import label, picture

MOST = 5


def compare(parent: QWidget, game: Game, chosen: list[Player]) -> QDialog:
    players, grid = chosen[:MOST], QGridLayout()
    grid.setHorizontalSpacing(24)
    figures: dict[str, list[float]] = {"Overall": [player.overall for player in players]}
    figures |= {tr("As {role}", role=role.label): [player.rating(role) for player in players] for role in Role}
    figures |= {name.title(): [player.skills[index] for player in players] for index, name in enumerate(SKILLS)}
    figures["Leadership"] = [player.leadership for player in players]
    facts: dict[str, Callable[[Player], str]] = {
        "Age": lambda player: str(player.age),
        "Peak": lambda player: peak_text(game, player),
        "Going rate a season": lambda player: short_credits(going_rate(RULES, player.overall)),
    }
    for line, name in enumerate([*figures, *facts], 2):
        grid.addWidget(label(tr(name), "muted"), line, 0)
    for place, player in enumerate(players):
        cells = [picture(game.portrait(player, 48)), label(player.name, "strong", centred=True)]
        for values in figures.values():
            best = int(values[place]) == int(max(values))
            cells.append(label(f"{int(values[place])}{' ▲' if best else ''}", "good" if best else "", centred=True))
        cells += [label(fact(player), centred=True) for fact in facts.values()]
        for line, cell in enumerate(cells):
            grid.addWidget(cell, line, place + 1)
    return dialog(parent, tr("Compare") if len(chosen) <= MOST else tr("Compare: the first {most}", most=MOST), grid)
