"""A scenario's goal on Home, and how it stands."""

from functools import partial

from shockball_desktop.app.queries.home import ScenarioView
from shockball_desktop.text.formats import sentences
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import theme
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Card, Part, column, label, note, picture, row
from shockball_desktop.ui.widgets.showcase import Showcase


def show_scenario(card: Card, game: Game, scenario: ScenarioView) -> None:
    mark: Part = picture(theme.icon("flag-checkered", "good" if scenario.on_course else "accent").pixmap(28))
    if scenario.won is None:
        title = scenario.goal
        course = tr("As things stand, you will do it.") if scenario.on_course else ""
        detail = sentences(scenario.deadline, scenario.progress, course)
    elif scenario.won:
        mark = trophy = Showcase(partial(game.crest, scenario.club), "warn")
        trophy.setFixedSize(104, 80)
        title, detail = tr("Scenario won: {name}", name=scenario.name), scenario.progress
    else:
        title = tr("Scenario lost: {name}", name=scenario.name)
        detail = tr("You can carry on with this career, and the scenario no longer limits you.")
    card.show_only(
        row(
            mark,
            (column(label(title, "lead" if scenario.won else "strong", wrap=True), note(detail), gap=2), 1),
            gap=12,
        )
    )
