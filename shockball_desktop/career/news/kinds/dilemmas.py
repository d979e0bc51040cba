"""A dilemma's letter, and what came of it."""

from collections.abc import Iterable, Mapping
from typing import Any

from shockball_desktop.career.dilemmas.library import dilemmas
from shockball_desktop.career.dilemmas.model import Dilemma, Outcome, Sender
from shockball_desktop.career.news.fields import ClubId, Money, Namer, OwnClubId, PlanetId, PlayerId, shown_values
from shockball_desktop.career.news.happening import (
    ALREADY_READ,
    NOTE,
    URGENT,
    Concern,
    Filing,
    Happening,
    Viewpoint,
    Words,
)
from shockball_desktop.career.news.message import as_news
from shockball_desktop.career.news.senders import THE_ACADEMY, THE_BOARD, THE_LEAGUE, THE_PHYSIO, YOUR_AGENT
from shockball_desktop.career.news.stories import filled
from shockball_desktop.career.people.state import Area
from shockball_desktop.career.world import World
from shockball_desktop.domain.links import Link
from shockball_desktop.domain.names import surname
from shockball_desktop.domain.ranges import Credits, Few, Id
from shockball_desktop.domain.realms import Region
from shockball_desktop.text.formats import sentences, short_credits
from shockball_desktop.text.translate import Phrase, from_data, tr

_SENDERS = {
    Sender.PLAYER: Phrase("{player}"),
    Sender.OTHER: Phrase("{other}"),
    Sender.MANAGER: Phrase("{manager}"),
    Sender.COACH: Phrase("Your head coach"),
    Sender.AGENT: YOUR_AGENT,
    Sender.BOARD: THE_BOARD,
    Sender.PHYSIO: THE_PHYSIO,
    Sender.ACADEMY: THE_ACADEMY,
    Sender.LEAGUE: THE_LEAGUE,
    Sender.FANS: Phrase("The supporters' club"),
    Sender.PRESS: Phrase("A reporter"),
    Sender.SPONSOR: Phrase("A sponsor"),
    Sender.GROUND: Phrase("The groundskeeper"),
    Sender.WORLD: Phrase("The governor's office"),
    Sender.COLONY: Phrase("The people of {colony}"),
    Sender.CORE: Phrase("The Core"),
    Sender.BOSS: Phrase("Your manager"),
    Sender.FAMILY: Phrase("Your family"),
    Sender.NEMESIS: Phrase("Your rival"),
    Sender.NEIGHBOUR: Phrase("Someone who knows you"),
    Sender.STRANGER: Phrase("A stranger"),
}


class DilemmaPut(Happening):
    dilemma: str
    club: OwnClubId
    income: Money
    """The season's income, of which its sums of money are shares."""
    player: PlayerId | None = None
    other: PlayerId | None = None
    rival: ClubId | None = None
    fee: Money = 0
    names: dict[str, str] = {}  # noqa: RUF012
    facts: dict[str, Credits] = {}  # noqa: RUF012
    """These two hold what else its words show, as it was on the day."""
    traits: tuple[str, ...] = ()
    """The first player's, if an answer could change them."""
    decision: Id | None = None
    after: Id | None = None
    """The decision that it is a sequel to."""
    colony: PlanetId | None = None
    modded: Dilemma | None = None
    """A mod's dilemma is kept in its letter, so that the letter can be read wherever it is shown."""

    concern = Concern.DILEMMAS

    @property
    def topic(self) -> str:
        return self.dilemma.replace("-", "_")

    @property
    def written(self) -> Dilemma | None:
        """None if this edition of the game does not have it."""
        return self.modded or dilemmas().get(self.dilemma)

    @property
    def script(self) -> Dilemma:
        """As `written`, for one that is being put or answered."""
        return self.modded or dilemmas()[self.dilemma]

    @property
    def own(self) -> bool:
        """Whether it is to the user as a player."""
        return self.written is not None and self.written.own

    def is_delegated(self, world: World) -> bool:
        """Whether an assistant answers it, or for a player his agent."""
        if self.own:
            return world.unattended or Area.DRESSING_ROOM in world.stand_ins
        return world.delegated(world.clubs[self.club], Area.DRESSING_ROOM)

    def credits(self, outcome: Outcome) -> int:
        return int(round(self.income * outcome.money / 100, -3 if self.own else -4))

    def filings(self, world: World) -> Iterable[Filing]:
        return [ALREADY_READ if self.is_delegated(world) and not self.script.talk else URGENT]

    def values(self, shown: Mapping[str, Any]) -> dict[str, Any]:
        """All that its words can show. `shown` is its own fields."""
        largest = max((abs(self.credits(one)) for one in self.written.outcomes), default=0) if self.written else 0
        names = {key: from_data(name) if key in ("role", "injury") else name for key, name in self.names.items()}
        if region := next((one for one in Region if one.key == names.get("region")), None):
            names["region"] = region.label
        more = {"surname": surname(shown["player"]), "other_surname": surname(shown["other"])}
        return {
            "manager": "",
            **self.facts,
            **shown,
            **names,
            **more,
            "sum": short_credits(largest),
            "fee": shown["fee_short"],
        }

    def words(self, view: Viewpoint) -> Words:
        if (dilemma := self.written) is None:
            return Words(THE_BOARD(), tr("An old dilemma"), tr("This edition of the game does not have its words."))
        values = self.values(view.values)
        return Words(_SENDERS[dilemma.sender](**values), filled(dilemma.title, values), filled(dilemma.body, values))


class Decided(Happening):
    """For the timelines of its cast."""

    letter: DilemmaPut
    answer: Few
    befell: bool

    def words(self, view: Viewpoint) -> Words:
        said, (answer, result) = as_news(self.letter, view.name_of), self.outcome(view.name_of)
        body = tr("“{title}”. The answer was “{answer}”.", title=said.title, answer=answer)
        return said._replace(body=sentences(body, result)) if answer else said

    def outcome(self, name_of: Namer) -> tuple[str, str]:
        """The answer, and what came of it. Both are empty if this edition of the game does not have it."""
        dilemma = self.letter.written
        if dilemma is None or self.answer >= len(dilemma.answers):
            return "", ""
        chosen, values = dilemma.answers[self.answer], self.letter.values(shown_values(self.letter, name_of))
        return filled(chosen.text, values), sentences(
            *(filled(one.result, values) for one in chosen.outcomes[: 1 + self.befell])
        )

    def links(self) -> list[Link]:
        return self.letter.links()


class DeadlinePassed(Decided):
    def filings(self, world: World) -> Iterable[Filing]:
        return [ALREADY_READ if self.letter.own else NOTE]

    def words(self, view: Viewpoint) -> Words:
        answer, result = self.outcome(view.name_of)
        body = sentences(tr("You did not answer, so: {answer}.", answer=answer), result)
        return super().words(view)._replace(body=body)
