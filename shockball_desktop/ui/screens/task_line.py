"""One line of Home's list of things to do."""

from shockball_desktop.app.queries.to_do import ToDo
from shockball_desktop.ui import theme
from shockball_desktop.ui.game import Game
from shockball_desktop.ui.widgets.kit import Part, linked, picture, row
from shockball_desktop.ui.words import anchor


def task_line(game: Game, task: ToDo) -> Part:
    mark = theme.icon("alert-circle", "warn") if task.pressing else theme.icon("chevron-right-circle-outline", "accent")
    return row(picture(mark.pixmap(18)), (linked(anchor(task.text, task.link, "text"), game.go), 1))
