"""What other systems do about a happening. The rule that emitted it knows nothing of them."""

from collections.abc import Callable
from typing import Any

from shockball_desktop.career.competitions import records
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.news.kinds.competitions import (
    DivisionWon,
    GreatSurge,
    HatTrick,
    MatchPlayed,
    SeasonReviewed,
)
from shockball_desktop.career.news.kinds.contracts import Signed
from shockball_desktop.career.world import World

REACTIONS: dict[type[Happening], tuple[Callable[[World, Any], None], ...]] = {
    MatchPlayed: (records.note_match,),
    HatTrick: (records.note_hat_trick,),
    GreatSurge: (records.note_surge,),
    Signed: (records.note_contract,),
    DivisionWon: (records.note_title,),
    SeasonReviewed: (records.note_scorers,),
}


def react(world: World) -> None:
    """Runs after each job and each command, so a reaction never sees a rule's work half done. It may emit too."""
    while world.happened:
        happening = world.happened.popleft()
        for reaction in REACTIONS.get(type(happening), ()):
            reaction(world, happening)
