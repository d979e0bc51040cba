"""Assistants, staff, tickets, buildings, the club's look and the inbox."""

from collections.abc import Mapping

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.commands.identity import checked_identity
from shockball_desktop.app.queries.preview import team_sheet
from shockball_desktop.career.backroom import posts
from shockball_desktop.career.finance import debt, facilities
from shockball_desktop.career.founder import founding
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.history import Picture
from shockball_desktop.career.people import conduct
from shockball_desktop.career.people.state import Area
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.staff import StaffPost
from shockball_desktop.text.translate import tr


class OfficeCommands(CommandGroup):
    def delegate(self, area: Area | str, on: bool = True) -> None:
        area = as_a(Area, "area", area)
        with self._command() as world:
            if area is Area.MATCH_DAY and not on and world.manager.club:
                self._club().lineup, self._club().tactics = team_sheet(world, self._club())
            others = set(world.manager.assistants) - {area.value}
            world.manager.assistants = sorted(others | {area.value} if on else others)

    def limit_assistants(self, most_price: int | None, least_cash: int) -> None:
        with self._command() as world:
            if least_cash < 0 or (most_price or 0) < 0:
                raise Refusal(tr("A limit cannot be negative."), tr("Use 0 or more."))
            world.manager.most_price, world.manager.least_cash = most_price, least_cash

    def set_ticket(self, price: int) -> None:
        with self._command() as world:
            facilities.set_ticket(world.rules, self._club(), price)

    def build(self, facility: Facility | str) -> None:
        facility = as_a(Facility, "facility", facility)
        with self._command() as world:
            facilities.build(world, self._club(), facility)

    def sell(self, facility: Facility | str) -> None:
        facility = as_a(Facility, "facility", facility)
        with self._command() as world:
            conduct.sell_facility(world, self._club(), facility)

    def hire(self, candidate: int) -> None:
        with self._command() as world:
            if candidate not in world.staff:
                raise Refusal(tr("Nobody with the id {id} is looking for a post.", id=candidate))
            conduct.hire(world, self._club(), world.staff[candidate])

    def renew_staff(self, post: StaffPost) -> None:
        """It also matches a rival's offer."""
        with self._command() as world:
            if (member := world.posts.get((self._club().id, post))) is None:
                raise Refusal(tr("A head coach needs no new contract."))
            posts.extend(world, self._club(), member)

    def ask_rescue(self) -> None:
        with self._command() as world:
            debt.rescue(world, self._club())

    def restyle(self, identity: Identity | Mapping[str, object] | str) -> None:
        """Rename the user's club, or change its look. With no crest picture, any that it had is dropped."""
        identity = checked_identity(identity)
        with self._command() as world:
            founding.dress(world, self._club(), identity)
            if not identity.crest_picture:
                world.delete(Picture, (self._club().id, "crest"))

    def mark_read(self, message: int | None = None) -> None:
        """One letter of the inbox, or all."""
        self._session.archive.mark_read(message)
