"""Dilemmas, promises, injuries, job applications and holidays."""

from collections.abc import Sequence

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.holiday import Holiday, HolidaySummary, Until
from shockball_desktop.career.competitions import plans
from shockball_desktop.career.dilemmas import answering, talks
from shockball_desktop.career.dilemmas.model import Talk
from shockball_desktop.career.news.happening import Concern
from shockball_desktop.career.people import jobs
from shockball_desktop.career.squad import injuries, promises
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.player import Player


class PeopleCommands(CommandGroup):
    def answer_dilemma(self, dilemma: int, answer: int | None) -> None:
        """Its answers count from 0. None leaves this one to the assistant."""
        with self._command() as world:
            if answer is None:
                answering.leave_to_assistant(world, dilemma)
            else:
                answering.answer(world, dilemma, answer)

    def talk_to(self, whom: Talk | str, player: int | None = None) -> int:
        """`whom` is "player", "board" or "press"; or for a player, "manager". Returns the dilemma that comes of it."""
        whom = as_a(Talk, "whom", whom)
        with self._command() as world:
            called = self._member(player) if whom is Talk.PLAYER and player is not None else None
            return talks.hold_talk(world, self._session.club_to_talk_at(), whom, called)

    def promise(self, player: int, pledge: Pledge | str) -> None:
        pledge = as_a(Pledge, "pledge", pledge)
        with self._command() as world:
            promises.promise(world, self._member(player), pledge)

    def break_promise(self, player: int) -> None:
        with self._command() as world:
            promises.go_back_on(world, self._member(player))

    def rush_back(self, player: int) -> None:
        with self._command() as world:
            injuries.rush_back(world.rules, self._member(player))

    def apply_for_job(self, club: int) -> None:
        with self._command() as world:
            jobs.apply(world, self._rival(club))

    def decline_job(self, club: int) -> None:
        with self._command() as world:
            jobs.decline(world, club)

    def go_on_holiday(
        self,
        until: Until | str | int = Until.SEASON_END,
        interruptions: Sequence[Concern] = (),
        *,
        contracts: bool = False,
    ) -> HolidaySummary:
        """`until` is "final", "season end" or a week. With `contracts`, an assistant looks after those too."""
        holiday = Holiday(
            self._session,
            until if type(until) is int else as_a(Until, "until", until),
            interruptions,
            contracts=contracts,
        )
        holiday.complete()
        return holiday.summary()

    def _member(self, player: int) -> Player:
        found = self._player(player)
        plans.check_member(self._club(), found)
        return found
