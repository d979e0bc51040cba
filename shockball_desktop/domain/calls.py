"""The names of the plays and defences that can be called."""

from shockball_desktop.text.translate import Phrase

DEFENCES = ("press", "zone", "wall", "rush")
CAUTIOUS_DEFENCE = "zone"
FINISHES = ("placed", "blast", "dummy", "chip")
"""The shots of the user's own player."""
NO_CALL = "no-call"
"""What a side is left with when its turn is taken from it."""

_TITLES = {
    "flick": Phrase("Flick"),
    "give-and-go": Phrase("Give and go"),
    "cross": Phrase("Cross"),
    "threader": Phrase("Threader"),
    "lob": Phrase("Lob"),
    "comet": Phrase("Comet"),
    "drive": Phrase("Drive"),
    "sweep": Phrase("Sweep"),
    "convoy": Phrase("Convoy"),
    "breakaway": Phrase("Breakaway"),
    "shot": Phrase("Shot"),
    "placed": Phrase("Place it"),
    "blast": Phrase("Blast it"),
    "dummy": Phrase("Dummy and shoot"),
    "chip": Phrase("Chip it"),
    "press": Phrase("Press"),
    "zone": Phrase("Zone"),
    "wall": Phrase("Wall"),
    "rush": Phrase("Rush"),
    NO_CALL: Phrase("No call"),
}
PLAYS = tuple(call for call in _TITLES if call not in (*DEFENCES, *FINISHES, NO_CALL))


def title(call: str) -> str:
    """Anything that is not a call, such as the empty string before one is made, is returned as it is."""
    return _TITLES[call]() if call in _TITLES else call


def cautious_play(possible: list[str], distance: int) -> str:
    """The automatic call with the ball. A player's own moment may offer neither of the usual two."""
    wanted = ("flick", "shot") if distance > 1 else ("shot", "flick")
    return next((play for play in wanted if play in possible), possible[0])
