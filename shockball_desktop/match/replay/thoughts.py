"""What the computer's caller says after a call. It is kept as a motive and its calls, and worded when shown."""

from enum import StrEnum, auto
from typing import NamedTuple

from shockball_desktop.domain.calls import title
from shockball_desktop.text.translate import Phrase


class Motive(StrEnum):
    """Replays hold these names, so they never change."""

    WORDED = auto()
    """From a replay that kept the words themselves."""
    BLUFF = auto()
    TRUSTED = auto()
    FAVOURITE = auto()
    PLACE = auto()
    SEQUENCE = auto()
    NEGLECTED = auto()
    THREATENED = auto()
    CHASED = auto()
    IN_RANGE = auto()
    HURRIED = auto()
    AHEAD = auto()
    VARIED = auto()
    FAR_OUT = auto()
    SUITED = auto()
    GUESS = auto()


_WORDINGS = {
    Motive.BLUFF: Phrase("A bluff: I showed {look} and called {call}."),
    Motive.TRUSTED: Phrase("You keep trusting my look, so I showed {look} and called {call}."),
    Motive.FAVOURITE: Phrase("You like {guess}, so I called {call}."),
    Motive.PLACE: Phrase("You tend to call {guess} from there, so I called {call}."),
    Motive.SEQUENCE: Phrase("After {last} you tend to call {guess}, so I called {call}."),
    Motive.NEGLECTED: Phrase("You take turns, and {guess} was due, so I called {call}."),
    Motive.THREATENED: Phrase("You were in range, so I called {call}."),
    Motive.CHASED: Phrase("You were behind and had to go long, so I called {call}."),
    Motive.IN_RANGE: Phrase("We were in range, so I called {call}."),
    Motive.HURRIED: Phrase("Time was short, so I called {call}."),
    Motive.AHEAD: Phrase("We had a lead to keep, so I called {call}."),
    Motive.VARIED: Phrase("We had kept you guessing, so I called {call}."),
    Motive.FAR_OUT: Phrase("We had a long way to go, so I called {call}."),
    Motive.SUITED: Phrase("It suited our ballhandler, so I called {call}."),
    Motive.GUESS: Phrase("{call} was a guess."),
}


class Thought(NamedTuple):
    motive: Motive
    values: dict[str, str]
    """The calls that it speaks of; or its `text`, if it is already worded."""

    @property
    def tells_something(self) -> bool:
        """About the caller's habits or his opponent's."""
        return self.motive not in (Motive.SUITED, Motive.GUESS, Motive.FAR_OUT, Motive.IN_RANGE)

    def words(self) -> str:
        if self.motive is Motive.WORDED:
            return self.values["text"]
        return _WORDINGS[self.motive](**{name: title(call) for name, call in self.values.items()})


SILENCE = Thought(Motive.WORDED, {"text": ""})
"""When two people call, the computer has nothing to say."""
