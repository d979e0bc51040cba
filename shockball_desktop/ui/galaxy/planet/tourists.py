"""Picking the players who go on tour."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from shockball_desktop.app.queries.galaxy.ventures import TourOutlook, TourQuote
from shockball_desktop.domain.tactics import STACKED
from shockball_desktop.text.translate import tr
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.dialogs import dialog
from shockball_desktop.ui.widgets.kit import button, checkbox, column, disable_for, label, note, row


def pick_tourists(
    game: Game,
    parent: QWidget,
    quote: Callable[[list[int] | None], TourQuote | TourOutlook],
    keep: Callable[[list[int]], object],
) -> None:
    """`quote` is given those who are ticked, or None for those who were picked before."""
    squad = sorted(game.queries.team.squad(), key=lambda one: -one.overall)
    odds, boxes = note(kind="strong"), dict[int, QCheckBox]()

    def ticked() -> list[int]:
        return [player for player, box in boxes.items() if box.isChecked()]

    def show(*_: object) -> None:
        terms, full = quote(ticked()), len(ticked()) >= STACKED
        said = tr("Each match: {match:.0%}. The world: {chance:.0%}.", match=terms.match, chance=terms.chance)
        odds.setText(said if ticked() else tr("With nobody ticked, all but your best four will go."))
        for player in squad:
            crowded = tr("A tour takes {most} players.", most=STACKED) * (full and not boxes[player.id].isChecked())
            disable_for(boxes[player.id], tr("He cannot travel.") if player.injury_days else crowded)

    def tick(players: list[int]) -> None:
        for player, box in boxes.items():
            box.setChecked(player in players)
        show()

    boxes |= {one.id: checkbox(one.name, False, show) for one in squad}
    lines = [
        row(
            boxes[one.id],
            None,
            label(
                tr("{role} {overall}, aged {age}", role=one.role.label, overall=int(one.overall), age=one.age), "muted"
            ),
        )
        for one in squad
    ]
    cost = tr(
        "Each match costs those who play {energy:g} energy, which your league side may miss. It also counts as playing "
        "time, so young players grow by it. Bots fill any empty places.",
        energy=game.queries.rules.touring.energy,
    )
    best = button(tr("The best eight"), lambda: tick([one.id for one in squad if not one.injury_days][:STACKED]))
    tick(list(quote(None).tourists))
    dialog(
        parent,
        tr("Who goes on tour?"),
        note(cost),
        column(*lines, gap=2),
        row((odds, 1), best),
        confirm=(tr("Take these"), lambda: keep(ticked())),
    )
