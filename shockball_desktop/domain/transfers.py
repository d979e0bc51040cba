"""What a club is trying to do in the market, and why it buys or sells a player."""

from enum import StrEnum

from shockball_desktop.text.translate import Phrase


class ClubPlan(StrEnum):
    CONTEND = "contend"
    BUILD = "build"
    CUT_COSTS = "cut costs"

    @property
    def label(self) -> str:
        return _PLANS[self][0]()

    @property
    def about(self) -> str:
        return _PLANS[self][1]()


class MoveReason(StrEnum):
    """Saves hold these words, so they never change."""

    HOLE = "hole"
    UPGRADE = "upgrade"
    TITLE_PUSH = "title push"
    PROSPECT = "prospect"
    """These four are a buyer's, and the rest a seller's."""
    AGEING = "ageing"
    DEBT = "debt"
    RELEGATION = "relegation"
    UNHAPPY = "unhappy"
    SURPLUS = "surplus"
    STEP_UP = "step up"
    GOOD_PRICE = "good price"
    MINUTES = "minutes"
    """He is to be lent, and not sold."""

    @property
    def label(self) -> str:
        return _REASONS[self][0]()

    def about(self, club: str, player: str) -> str:
        return _REASONS[self][1](club=club, player=player)


_PLANS = {
    ClubPlan.CONTEND: (
        Phrase("Contend"),
        Phrase("It wants to win now. It pays well for a better starter, and asks a lot for its own."),
    ),
    ClubPlan.BUILD: (
        Phrase("Build", "a club's plan"),
        Phrase("It is building for later seasons. It prizes young players, and will part with older ones."),
    ),
    ClubPlan.CUT_COSTS: (
        Phrase("Cut costs"),
        Phrase("It cannot afford its squad. It buys nobody, and sells its dearest players cheaply."),
    ),
}
_REASONS = {
    MoveReason.HOLE: (Phrase("A hole in a stack"), Phrase("{club} are short of players in his role.")),
    MoveReason.UPGRADE: (
        Phrase("A better starter"),
        Phrase("{club} think that {player} is better than a starter of theirs."),
    ),
    MoveReason.TITLE_PUSH: (Phrase("A title push"), Phrase("{club} are going for the top of their division.")),
    MoveReason.PROSPECT: (Phrase("One for the future"), Phrase("The scout of {club} expects {player} to grow.")),
    MoveReason.AGEING: (Phrase("Past his best"), Phrase("{club} think that {player} is past his best.")),
    MoveReason.DEBT: (Phrase("Short of money"), Phrase("{club} need the money.")),
    MoveReason.RELEGATION: (Phrase("Relegated"), Phrase("{club} were relegated, and can no longer afford {player}.")),
    MoveReason.UNHAPPY: (Phrase("Wants to leave"), Phrase("{player} had demanded a transfer.")),
    MoveReason.SURPLUS: (Phrase("Not needed"), Phrase("{club} have no place for {player}.")),
    MoveReason.STEP_UP: (Phrase("A step up"), Phrase("{club} would not keep {player} from a higher division.")),
    MoveReason.GOOD_PRICE: (Phrase("A good price"), Phrase("{club} thought the price too good to refuse.")),
    MoveReason.MINUTES: (Phrase("Needs matches"), Phrase("{club} want {player} to get matches.")),
}
