"""The user's own offers, money and jobs."""

from collections.abc import Mapping, Sequence

from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.commands.identity import checked_identity
from shockball_desktop.career.founder import advice, founding
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.life import bargaining
from shockball_desktop.career.people import jobs, ownership


class OwnPlayerCommands(CommandGroup):
    def answer_offer(self, contract: int, accepted: bool) -> None:
        with self._command() as world:
            ownership.answer_offer(world, bargaining.open_offer(world, contract), accepted)

    def cash_out(self) -> None:
        with self._command() as world:
            ownership.cash_out(world)

    def invest(self) -> None:
        with self._command() as world:
            ownership.invest(world, self._club())

    def found_club(self, identity: Identity | Mapping[str, object] | str) -> None:
        identity = checked_identity(identity)
        with self._command() as world:
            founding.found_club(world, identity)

    def follow_advice(self, player: int | None = None, without: Sequence[int] = ()) -> None:
        """Make the offers that are advised for a new club's first squad, or only the one to this player."""
        with self._command() as world:
            advice.follow(world, self._club(), player, without)

    def take_job(self, club: int) -> None:
        with self._command() as world:
            jobs.take_job(world, club)
