"""All that a match starts from, apart from its seed."""

from dataclasses import dataclass
from typing import NamedTuple

from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.instructions import Duty
from shockball_desktop.domain.player import SKILLS, Player
from shockball_desktop.domain.rigs import BARE, Wardrobe
from shockball_desktop.domain.tactics import PLACES, Formation, Tactics
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.rules.ruleset import Ruleset
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.text.translate import tr

NOBODY_PICKED = (None,) * PLACES
UNCOACHED = (0.0,) * len(Formation)
UNTAUGHT = (0.0,) * len(SKILLS)


class Hero(NamedTuple):
    """The user's player, in a career as one. Whoever calls for his side calls only his own moments."""

    id: int
    favour: float
    """Added to his rating when the team is picked."""
    sought: float
    """The chance that a pass which could reach him is sent to him."""
    rig: float
    """The share of strength that his own rig adds."""


@dataclass(frozen=True, slots=True)
class Team:
    name: str
    players: tuple[Player | None, ...]
    """By place, as in a `Lineup`. A bot takes each empty place in the stacks."""
    tactics: Tactics = Tactics()  # noqa: RUF009 - frozen
    strategy: Strategy | None = None
    """Coaches the team during the match."""
    division: int = 1
    offence: float = 0.0
    """Outcomes of the roll that the difficulty level adds to its runs, passes and shots."""
    protected: bool = False
    """Debug mode: no injury, ban or loss of energy."""
    rigs: Wardrobe = BARE
    coaching: tuple[float, ...] = UNCOACHED
    """Its head coach's bonus in each formation."""
    gravity: float = 1.0
    """At the Core it multiplies both sides' strength, so that skill tells more against the roll."""
    duties: tuple[tuple[int, Duty], ...] = ()
    """Players' ids, and what each is told."""
    captain: int | None = None
    """A player's id. Unless he is one of the eight, the best leader among them is captain."""
    adjusts: tuple[str, ...] = ()
    """The instructions that its coach chooses by the opponent, before the match and again at half-time."""
    keeps_plan: bool = False
    """Whether its strategy leaves the formation and the instructions as its manager set them."""
    derby: bool = False
    bonds: tuple[tuple[int, int, float], ...] = ()
    """Two players' ids, and the share that each gains if they start in the same stack."""
    backing: float = 1.0
    """What its fans' mood multiplies the advantage of its own ground by."""
    hero: Hero | None = None
    taught: tuple[float, ...] = UNTAUGHT
    """By skill, the points that its worlds add to each of its players."""

    def __post_init__(self) -> None:
        ids = [player.id for player in self.players if player]
        if len(self.players) != PLACES or len(set(ids)) != len(ids):
            raise Refusal(
                tr("{name} needs {places} places with no player in two.", name=self.name, places=PLACES),
                tr("Leave spare places empty."),
            )


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Ruleset
    home: Team
    away: Team
    occasion: Occasion = Occasion()  # noqa: RUF009 - frozen
    two_callers: bool = False
    """Whether two people call the plays against each other, and not one against the computer."""
