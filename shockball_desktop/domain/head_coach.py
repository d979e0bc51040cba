"""A head coach, and what he has learned."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.names import Species
from shockball_desktop.domain.ranges import Age, Id, Name, Percent, SeasonOrZero, Share
from shockball_desktop.domain.tactics import Formation, Role

_ROLES, _FORMATIONS = ({member: index for index, member in enumerate(kind)} for kind in (Role, Formation))


@dataclass(slots=True)
class HeadCoach:
    id: Id
    name: Name
    species: Species
    age: Age
    retire_age: Age
    aptitude: Annotated[float, Meta(ge=0, le=100)]
    """Multiplies how fast he learns."""
    loyalty: Percent
    roles: list[Share]
    formations: list[Share]
    """In the order of `Role` and of `Formation`: how far he has come to his peak, from 0 to 1."""
    club: Id | None
    """None once he has left the league."""
    joined: SeasonOrZero
    pressure: Percent = 0.0
    on_tour: bool = False
    player: Id | None = None
    """Who he was, if he played in this career."""

    def role_skill(self, role: Role) -> float:
        return self.roles[_ROLES[role]]

    def formation_skill(self, formation: Formation) -> float:
        return self.formations[_FORMATIONS[formation]]

    @property
    def ability(self) -> float:
        """From 0 to 1: half for his best formation, and half for the roles."""
        return (max(self.formations) + add_up(self.roles) / len(self.roles)) / 2

    def learn(self, formation: Formation, share: float) -> None:
        """From one match. A role that he fields twice teaches him half as much again."""
        step, index = share * self.aptitude, _FORMATIONS[formation]
        self.formations[index] = min(1.0, self.formations[index] + step)
        for role, index in _ROLES.items():
            if count := formation.roles.count(role):
                self.roles[index] = min(1.0, self.roles[index] + step * (count + 1) / 2)
