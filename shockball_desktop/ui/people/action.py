"""Something that the user can do, as a button or as a line of a menu."""

from collections.abc import Callable
from typing import NamedTuple

from shockball_desktop.ui.widgets.kit import Part, button, disable_for


class Action(NamedTuple):
    text: str
    run: Callable[[], object]
    icon: str
    refusal: str = ""
    tip: str = ""


def action_button(action: Action) -> Part:
    return disable_for(button(action.text, action.run, icon=action.icon, tip=action.tip), action.refusal)
