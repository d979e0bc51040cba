"""The decision that a coach is offered at half-time. Each choice comes with its odds and its price."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from shockball_desktop.domain.instructions import INSTRUCTIONS, order_words
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.tactics import Boost, Formation, Style, posts_of
from shockball_desktop.match.engine.advice import rethink
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.events import HOME
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.text.formats import listed
from shockball_desktop.text.translate import Phrase, tr

_WORTH_SAYING, _SAFE = 0.01, 0.75
_REASONS = {
    "lane": Phrase("Your players compare best with theirs in that lane."),
    "length": Phrase("It suits the defence that they show most."),
    "shooting": Phrase("It suits the defence that they show most."),
    "defence": Phrase("It suits the way that they are attacking."),
    "mark": Phrase("Marking one stack leaves the other three more room."),
}


class HalfTimeChoice(NamedTuple):
    title: str
    detail: str
    order: dict[str, Any]
    """Empty for carrying on."""
    chances: tuple[float, float, float]
    """Of a win, a draw and a defeat."""


def choices(match: ForecastMatch, side: int) -> list[HalfTimeChoice]:
    """To carry on; the best change that an ordinary coach would think of, if it helps; and a change of effort."""
    ours, theirs = match.sides[side], match.sides[1 - side]

    def weighed(title: str, detail: str, order: dict[str, Any]) -> HalfTimeChoice:
        home, draw, away = match.chances_after(Order(side, **order))
        return HalfTimeChoice(title, detail, order, (home, draw, away) if side == HOME else (away, draw, home))

    def worth(choice: HalfTimeChoice) -> float:
        return choice.chances[0] + choice.chances[1] / 2

    detail = tr("Your assistant goes on coaching. Any other choice takes over from him.")
    stay = weighed(tr("Carry on"), detail if match.delegated[side] else tr("Nothing changes."), {})
    fixes = sorted((weighed(*fix) for fix in _fixes(ours, theirs)), key=worth)[-1:]
    fixes = [fix for fix in fixes if worth(fix) - worth(stay) >= _WORTH_SAYING]
    efforts = list(_efforts(ours, theirs))[:: -1 if stay.chances[0] >= _SAFE else 1]
    return [stay, *fixes, *(weighed(*effort) for effort in efforts[: 2 - len(fixes)])]


def _fixes(ours: Side, theirs: Side) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for name, choice in rethink(ours, theirs, INSTRUCTIONS if ours.rules.instructions.heeded else ()).items():
        words = order_words(name, choice)
        if name == "mark" and choice in (posts := posts_of(theirs.roles)):
            pair = [line[posts.index(choice)].player.name for line in (theirs.field, theirs.bench)]
            words = tr("mark {names}", names=listed(surnames(pair)))
        yield words[:1].upper() + words[1:], _REASONS[name](), {name: choice}
    shape = theirs.tactics.formation
    for counter in (one for one in Formation if one.counters is shape and one is not ours.tactics.formation):
        reason = tr("It counters their {formation}.", formation=shape.label)
        yield tr("Switch to {formation}", formation=counter.label), reason, {"formation": counter}


def _efforts(ours: Side, theirs: Side) -> Iterator[tuple[str, str, dict[str, Any]]]:
    behind = theirs.goals + theirs.brought - ours.goals - ours.brought
    harder = Style.ALL_OUT_ATTACK if behind > 1 else Style.ATTACK
    for title, detail, style, boost in (
        (
            tr("Go for it"),
            tr("{style}, with boost on. Players tire faster and risk injury.", style=harder.label),
            harder,
            Boost.ON,
        ),
        (
            tr("Save your legs"),
            tr("Defend, with anti-boost. Players are fresher for the next match."),
            Style.DEFEND,
            Boost.ANTI,
        ),
    ):
        if (style, boost) != (ours.tactics.style, ours.tactics.boost):
            yield title, detail, {"style": style, "boost": boost}
