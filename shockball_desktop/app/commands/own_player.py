"""The user's own offers, money and jobs."""

from collections.abc import Mapping

from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.commands.identity import checked_identity
from shockball_desktop.career.people import jobs, ownership
from shockball_desktop.career.people.ownership import Identity


class OwnPlayerCommands(CommandGroup):
    def answer_offer(self, contract: int, accepted: bool) -> None:
        with self._command() as world:
            ownership.answer_offer(world, world.contracts.get(contract), accepted)

    def cash_out(self) -> None:
        with self._command() as world:
            ownership.cash_out(world)

    def invest(self) -> None:
        with self._command() as world:
            ownership.invest(world, self._club())

    def found_club(self, identity: Identity | Mapping[str, object] | str) -> None:
        identity = checked_identity(identity)
        with self._command() as world:
            ownership.found_club(world, identity)

    def take_job(self, club: int) -> None:
        with self._command() as world:
            jobs.take_job(world, club)
