"""The user's orders in the galaxy. As with the rest, each is saved whole, or refused and changes nothing."""

from collections.abc import Mapping, Sequence

from shockball_desktop.app.checked import as_a
from shockball_desktop.app.commands.group import CommandGroup
from shockball_desktop.career.backroom import agents, coaches, workshop
from shockball_desktop.career.backroom.state import Assignment, CoachAnswer
from shockball_desktop.career.council import meeting
from shockball_desktop.career.galaxy import core, developing, diplomacy, holdings, machines
from shockball_desktop.career.galaxy.state import Tour
from shockball_desktop.career.galaxy.ways import settling, touring
from shockball_desktop.career.people import conduct
from shockball_desktop.domain.errors import Refusal, quoted, suggest
from shockball_desktop.domain.names import clean_name
from shockball_desktop.domain.realms import Development, Law
from shockball_desktop.domain.rigs import MODULES, Design
from shockball_desktop.domain.tactics import Role
from shockball_desktop.text.translate import tr


class GalaxyCommands(CommandGroup):
    def settle(self, planet: int, modules: int) -> None:
        with self._command() as world:
            settling.launch(world, self._club(), holdings.find_planet(world, planet), modules)

    def tour(
        self, planet: int, promoters: int, with_coach: bool = False, tourists: Sequence[int] = (), attend: bool = False
    ) -> None:
        """With no `tourists`, the second string goes."""
        with self._command() as world:
            tour = touring.launch(
                world, self._club(), holdings.find_planet(world, planet), promoters, with_coach, tourists
            )
            tour.attended = attend

    def attend_tour(self, planet: int, on: bool) -> None:
        """Whether the calendar stops for its matches. It can be the user's own tour, or one against him."""
        with self._session.change():
            tour = self._tour(planet)
            if self._club().id not in (tour.club, tour.holder):
                raise Refusal(tr("You can coach only the club that you manage."))
            tour.attended = on

    def change_tourists(self, planet: int, tourists: Sequence[int]) -> None:
        """For the rest of the user's tour."""
        with self._command() as world:
            tour = self._own_tour(planet)
            touring.check_tourists(world, self._club(), tourists)
            tour.tourists = list(tourists)

    def reinforce_tour(self, planet: int) -> None:
        """With one more promoter in each wave that has yet to land."""
        with self._command() as world:
            touring.reinforce(world, self._own_tour(planet))

    def call_off_tour(self, planet: int) -> None:
        """Promoters who have not landed come home. No money does."""
        with self._command() as world:
            touring.end(world, self._own_tour(planet))

    def challenge_arena(self, planet: int) -> None:
        with self._command() as world:
            touring.challenge(world, self._club(), self._tour(planet))

    def develop(self, planet: int, building: Development) -> None:
        """Starts the building, or its next level."""
        with self._command() as world:
            developing.build(world, self._club(), holdings.find_planet(world, planet), building)

    def pull_down(self, planet: int, building: Development) -> None:
        with self._command() as world:
            developing.pull_down(world, self._club(), holdings.find_planet(world, planet), building)

    def make_truce(self, club: int) -> None:
        with self._command() as world:
            diplomacy.buy_truce(world, self._club(), self._rival(club))
            conduct.favour(world, club)

    def join_pact(self) -> None:
        with self._command() as world:
            diplomacy.join_pact(world, self._club())

    def put_motion(self, law: Law, higher: bool) -> None:
        with self._command() as world:
            meeting.propose(world, self._club(), law, higher)

    def vote(self, motion: int, aye: bool) -> None:
        with self._command() as world:
            meeting.cast(self._club(), meeting.find_motion(world, motion), aye)

    def lobby(self, motion: int, club: int) -> None:
        with self._command() as world:
            meeting.lobby(world, self._club(), meeting.find_motion(world, motion), self._rival(club))

    def station(self, planet: int, stewards: int) -> None:
        with self._command() as world:
            holdings.station(world, self._club(), holdings.find_planet(world, planet), stewards)

    def abandon(self, planet: int) -> None:
        with self._command() as world:
            conduct.abandon_world(world, self._club(), holdings.find_planet(world, planet))

    def assign_agent(self, task: Assignment | str, target: int | None = None) -> None:
        """From next Monday."""
        task = as_a(Assignment, "task", task)
        with self._command() as world:
            agents.order(world, self._club(), task, target)

    def send_coach(self, on_tour: bool) -> None:
        with self._command() as world:
            coaches.send_on_tour(world, self._club(), on_tour)

    def approach(self, club: int) -> CoachAnswer:
        with self._command() as world:
            return coaches.approach(world, self._club(), self._rival(club))

    def fit(self, roles: Sequence[Role | str], design: Design | Mapping[str, object] | str) -> None:
        """Choosing by hand stops the assistant from changing rigs for a match."""
        wearers, design = [as_a(Role, "roles", role) for role in roles], self._design(design)
        with self._command() as world:
            for role in wearers:
                workshop.fit(world, self._club(), role, design)
            world.manager.own_rigs = True

    def delegate_rigs(self, on: bool) -> None:
        with self._command() as world:
            world.manager.own_rigs = not on

    def keep_design(self, design: Design | Mapping[str, object]) -> None:
        design = self._design(design)
        with self._command() as world:
            workshop.keep_design(world, self._club(), design)

    def delete_design(self, name: str) -> None:
        """A role that wears it goes on doing so."""
        with self._command() as world:
            workshop.delete_design(world, name)

    def research(self, module: str) -> None:
        with self._command() as world:
            workshop.research(world, self._club(), module)

    def study_machines(self) -> None:
        with self._command() as world:
            machines.study(world, self._club())

    def challenge_core(self) -> None:
        """The next match of the voyage then waits, as a fixture does."""
        with self._command() as world:
            core.begin(world, self._club())

    def _tour(self, planet: int) -> Tour:
        world = self._session.world
        if (tour := touring.tour_of(world, holdings.find_planet(world, planet))) is None:
            raise Refusal(tr("Nobody is touring that world."))
        return tour

    def _own_tour(self, planet: int) -> Tour:
        if (tour := self._tour(planet)).club != self._club().id:
            raise Refusal(tr("That is another club's tour."))
        return tour

    def _design(self, given: object) -> Design:
        """A name stands for a ready-made rig or one of the user's own."""
        if isinstance(given, str):
            world = self._session.world
            known = {**world.rules.ready_designs, **{design.name: design for design in world.manager.designs}}
            if given not in known:
                raise Refusal(tr("There is no rig called {name}.", name=quoted(given)), suggest(given, known))
            return known[given]
        name, counts = as_a(Design, "design", given)
        if len(counts) != len(MODULES):
            raise Refusal(
                tr("A design needs a count for each module."),
                tr("Give them in this order: {names}.", names=", ".join(MODULES)),
            )
        return Design(clean_name(name, tr("Rig's name")), counts)
