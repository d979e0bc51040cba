"""What the user can do in a career as a player."""

from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.career.life import bargaining, beginning, farewell, moves, purse, week
from shockball_desktop.domain.contract import Pledge
from shockball_desktop.domain.life import AgentKind, Luxury, Pastime


class LifeCommands(CommandGroup):
    def spend_week(self, pastime: Pastime, skill: str | None = None, companion: int | None = None) -> None:
        """The skill to work on, and the team-mate to see, stay as they were if they are left out."""
        with self._command() as world:
            week.spend(world, pastime, skill, companion)

    def keep_routine(self, on: bool = True, skill: str | None = None, companion: int | None = None) -> None:
        """Whether to repeat your last pastime, in any week for which you choose none; and on what, or with whom."""
        with self._command() as world:
            week.set_aims(world, skill, companion)
            world.life.routine = on

    def ask_for_terms(self, contract: int, price: int, seasons: int, promise: bool = False) -> bool:
        """Answer an offer with terms of your own. Returns whether the club agrees, and you sign."""
        with self._command() as world:
            offer = bargaining.open_offer(world, contract)
            return bargaining.ask_for(world, offer, price, seasons, Pledge.PLACE if promise else offer.pledge)

    def ask_to_leave(self, loan: bool = False) -> bool:
        """Returns whether the manager agrees. If he does, clubs approach you."""
        with self._command() as world:
            return moves.request(world, loan=loan)

    def answer_approach(self, club: int, accepted: bool) -> None:
        with self._command() as world:
            moves.answer(world, club, accepted)

    def buy(self, luxury: Luxury) -> None:
        with self._command() as world:
            purse.buy(world, luxury)

    def hire_agent(self, agent: AgentKind) -> None:
        with self._command() as world:
            purse.hire_agent(world, agent)

    def return_to_playing(self) -> None:
        """For a manager who has lost his job."""
        with self._command() as world:
            beginning.return_to_playing(world)

    def announce_retirement(self) -> None:
        """This season becomes your last."""
        with self._command() as world:
            farewell.announce_retirement(world)
