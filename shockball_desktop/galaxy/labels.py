"""What the player reads for the keys that describe a star or a planet."""

from shockball_desktop.domain.realms import Perks
from shockball_desktop.text.translate import Phrase, tr

_STARS = {
    "red": Phrase("Red star"),
    "orange": Phrase("Orange star"),
    "yellow": Phrase("Yellow star"),
    "white": Phrase("White star"),
    "blue": Phrase("Blue star"),
    "binary": Phrase("Binary star"),
}
_BIOSPHERES = {
    "barren": Phrase("Barren world"),
    "frozen": Phrase("Frozen world"),
    "desert": Phrase("Desert world"),
    "ocean": Phrase("Ocean world"),
    "jungle": Phrase("Jungle world"),
    "garden": Phrase("Garden world"),
}
_RESOURCES = {"poor": Phrase("Poor"), "ordinary": Phrase("Ordinary"), "rich": Phrase("Rich")}
_TRAITS = {
    "none": Phrase("No trait"),
    "heavy gravity": Phrase("Heavy gravity"),
    "low gravity": Phrase("Low gravity"),
    "long nights": Phrase("Long nights"),
    "thin air": Phrase("Thin air"),
    "storms": Phrase("Storms"),
    "trade hub": Phrase("Trade hub"),
    "ancient arenas": Phrase("Ancient arenas"),
}
_CAUSES = {
    "base": Phrase("Ordinary grumbling"),
    "results": Phrase("Results"),
    "tickets": Phrase("Ticket prices"),
    "distance": Phrase("Distance"),
    "size": Phrase("A large realm"),
    "calm": Phrase("Your perks"),
    "presence": Phrase("Presence"),
    "sway": Phrase("Rivals' sway"),
    "agents": Phrase("Agents"),
}


def star_label(kind: str) -> str:
    return _STARS[kind]()


def biosphere_label(biosphere: str) -> str:
    return _BIOSPHERES[biosphere]()


def resources_label(resources: str) -> str:
    return _RESOURCES[resources]()


def trait_label(trait: str) -> str:
    return _TRAITS[trait]()


def cause_label(cause: str) -> str:
    """Of discord."""
    return _CAUSES[cause]()


def benefits_label(perks: Perks, takings: float = 0.0) -> str:
    """`takings` is the share that is added to what a world pays."""
    pays = [tr("The world pays +{share:.0%}", share=takings)] if takings else []
    return "; ".join(pays + [perk.describe(amount) for perk, amount in perks.items() if amount])
