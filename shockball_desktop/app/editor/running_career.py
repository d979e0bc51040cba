"""The editor in a running career. Only the cells that have been changed are applied."""

from msgspec.structs import replace

from shockball_desktop.app.editor.draft import ID, PICTURE, Draft, check_tables, in_columns
from shockball_desktop.app.editor.files import draft_of_world, picture_in
from shockball_desktop.app.editor.rules import rules_of
from shockball_desktop.app.session import Session
from shockball_desktop.career.mods import editing
from shockball_desktop.career.mods.columns import read_cell
from shockball_desktop.career.mods.editing import SETTLED, Placing, is_edits
from shockball_desktop.career.mods.roster import Given
from shockball_desktop.career.mods.roster_file import Cells
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.text.translate import tr


class CareerEditing:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.under = tuple(mod for mod in session.world.mods if not is_edits(mod))
        """The mods that the draft's rules are laid over."""
        self.hidden_rules = SETTLED

    def draft(self) -> Draft:
        world = self._session.world
        rules = next((mod.rules for mod in world.mods if is_edits(mod)), "")
        return replace(draft_of_world(world, self._session.archive, ids=True), rules=rules)

    def check(self, draft: Draft) -> None:
        check_tables(rules_of(draft, self.under), draft)
        if sorted(one.get(ID, "") for one in draft.clubs if one) != sorted(map(str, self._session.world.clubs)):
            raise Refusal(
                tr("A running career cannot gain or lose a club."), tr("Give each player one of the clubs that it has.")
            )

    def apply(self, draft: Draft) -> None:
        self.check(draft)
        rules, before = rules_of(draft, self.under), self.draft()
        old_clubs, old_players = ({one[ID]: one for one in rows} for rows in (before.clubs, before.players))
        clubs = {int(one[ID]): _changes(rules, old_clubs[one[ID]], one) for one in draft.clubs if one}
        ids = {one["club"].casefold(): int(one[ID]) for one in draft.clubs if one}
        placings = []
        for one in filter(None, draft.players):
            old = old_players.get(one.get(ID, ""), {})
            placings.append(
                Placing(int(old[ID]) if old else None, ids[one["club"].casefold()], _changes(rules, old, one))
            )
        with self._session.command() as world:
            editing.edit_rules(world, draft.rules)
            editing.edit_clubs(world, clubs)
            editing.edit_squads(world, placings)
            editing.finish_editing(world)


def _changes(rules: Ruleset, old: Cells, new: Cells) -> Given:
    """A cell that has been emptied keeps its value, unless it held traits or a picture."""
    given = {key: read_cell(rules, key, text) for key, text in in_columns(new).items() if text != old.get(key)}
    if old.get("division") == str(given.get("division")):
        del given["division"]
    if "traits" in old and "traits" not in new:
        given["traits"] = ()
    if old.get(PICTURE) != new.get(PICTURE):
        given["picture"] = picture_in(new)
    return given
