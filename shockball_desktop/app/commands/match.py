"""The user's own match, for a script. The window keeps one broadcast open instead, and gives it the same orders."""

from typing import Any

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.app.matches.broadcast import finish_day, has_left_the_match, waiting_match
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.domain.instructions import INSTRUCTIONS, Defence, Lane, Length, Post, Shooting
from shockball_desktop.domain.tactics import Boost, Formation, Style
from shockball_desktop.match.engine.orders import Order


class MatchCommands(CommandGroup):
    def go_to_match(self) -> bool:
        """Run on to the next kickoff, with only the assistants that are switched on. False if the season ends first."""
        session, until = self._session, Goal(season=self._session.world.state.season + 1)
        if has_left_the_match(session.world):
            finish_day(session)
        while not (session.world.state.waiting or session.world.state.challenging):
            if until.reached(session.world.state):
                return False
            Run(session, until, attended=True).complete()
        return True

    def play_to(self, tick: int) -> None:
        """A tick is a minute, or a throw of a shoot-out."""
        live = waiting_match(self._session)
        while live.match.tick < tick and not live.match.over:
            live.reach(live.match.tick + 1)

    def give_order(
        self,
        *,
        formation: Formation | str | int | None = None,
        style: Style | str | None = None,
        boost: Boost | str | None = None,
        threshold: int | None = None,
        going: int | None = None,
        coming: int | None = None,
        delegate: bool = False,
        lane: Lane | str | None = None,
        length: Length | str | None = None,
        shooting: Shooting | str | None = None,
        defence: Defence | str | None = None,
        mark: Post | str | None = None,
    ) -> None:
        """From the next minute. It takes the match over from the assistant, unless `delegate` hands it back."""
        live = waiting_match(self._session)
        given = zip(INSTRUCTIONS.items(), (lane, length, shooting, defence, mark), strict=True)
        told: dict[str, Any] = {name: as_a(kind, name, value) for (name, kind), value in given if value is not None}
        live.give(
            Order(
                live.side or 0,
                going,
                coming,
                None if formation is None else as_a(Formation, "formation", formation),
                None if style is None else as_a(Style, "style", style),
                None if boost is None else as_a(Boost, "boost", boost),
                threshold,
                delegate,
                **told,
            )
        )

    def call_play(self, call: str, receiver: int | None = None) -> None:
        """Call a play or a defence, and play that minute. A pass can be aimed at one of the `receivers`' slots."""
        live = waiting_match(self._session)
        live.give(Order(live.side or 0, call=call, receiver=receiver))
        live.reach(live.tick + 1)

    def go_to_moment(self) -> bool:
        """Play on until there is a call to make. False if the match ends first."""
        live = waiting_match(self._session)
        if (
            live.side is not None
            and live.match.open
            and (ours := live.match.sides[live.side]).team.hero
            and not ours.involved
        ):
            live.give(Order(live.side, involved=True))
        while live.side is not None and not live.match.over:
            if live.match.situation(live.side):
                return True
            live.reach(live.tick + 1)
        return False

    def finish_match(self) -> None:
        """Play the rest of it, and of its day."""
        waiting_match(self._session).finish()
