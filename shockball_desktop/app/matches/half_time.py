"""The decision that a coach is offered at half-time. Each choice comes with its odds and its price."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.instructions import INSTRUCTIONS, Post, order_words
from shockball_desktop.domain.names import surnames
from shockball_desktop.domain.tactics import STACKED, Boost, Formation, Role, Style, posts_of
from shockball_desktop.match.analysis.half_time import case_for
from shockball_desktop.match.engine.athlete import Athlete
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.engine.side import Side
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.text.formats import listed, sentences
from shockball_desktop.text.translate import plural, tr

_WORTH_SAYING = 0.01
_BOLD = (Style.BALANCED, Style.ATTACK, Style.ALL_OUT_ATTACK)


class HalfTimeChoice(NamedTuple):
    title: str
    detail: str
    order: dict[str, Any]
    """Empty for carrying on."""
    chances: tuple[float, float, float]
    """Of a win, a draw and a defeat."""

    @property
    def worth(self) -> float:
        return self.chances[0] + self.chances[1] / 2


def talk(match: ForecastMatch, timeline: Timeline, side: int) -> tuple[str, list[HalfTimeChoice]]:
    """The case for the one change that helps most, if any does; and the choices.

    Those are to carry on, to make that change, and to make it with a reserve, with more effort or with less.
    """
    ours, theirs = match.sides[side], match.sides[1 - side]

    def weighed(title: str, detail: str, order: dict[str, Any]) -> HalfTimeChoice:
        return HalfTimeChoice(title, detail, order, match.chances_after(Order(side, **order)).for_side(side))

    stay = weighed(tr("Carry on"), _as_things_are(match, timeline, side), {})
    advice = tr("Your staff's advice. It costs no energy.")
    fixes = [weighed(_sentence(_words(*change, theirs)), advice, dict([change])) for change in _changes(ours)]
    fix = max(fixes, key=lambda one: one.worth)
    base = fix if fix.worth - stay.worth >= _WORTH_SAYING else stay
    also = [tr("This includes your staff's advice.")] if base.order else []
    efforts = []
    for boost, title in ((Boost.ON, tr("Go for it")), (Boost.ANTI, tr("Save your legs"))):
        if boost is not ours.tactics.boost:
            usual = base.order.get("style", ours.tactics.style)
            # If resting came with a better style, it would seem to cost nothing.
            styles = _BOLD if boost is Boost.ON and "style" not in base.order else (usual,)
            detail = " ".join([*also, _price(ours, boost, match.minute)])
            orders = (base.order | {"style": one, "boost": boost} for one in styles)
            best = max((weighed(title, detail, order) for order in orders), key=lambda one: one.worth)
            if boost is Boost.ANTI or best.worth - base.worth >= _WORTH_SAYING / 2:
                style = best.order["style"]
                changed = "" if style is usual else tr("The style becomes {style}.", style=style.label)
                is_free = boost is Boost.ANTI and best.worth >= base.worth
                free = tr("Today it costs nothing, because they are tiring.") if is_free else ""
                efforts.append(best._replace(detail=sentences(detail, changed, free)))
    fresh_legs = [
        weighed(title, sentences(*also, detail), base.order | {"going": going.number, "coming": coming.number})
        for going, coming, title, detail in _substitution(ours, match.minute)
    ]
    if base is stay:
        return "", [stay, *fresh_legs, *efforts]
    ((name, choice),) = fix.order.items()
    return case_for(timeline, side, name, choice), [stay, fix, *fresh_legs, *efforts[:1]]


def _substitution(ours: Side, minute: int) -> Iterator[tuple[Athlete, Athlete, str, str]]:
    """One at most: who goes, who comes, and the title and the reason.

    It brings on a reserve who would do better than a player of his role, or else the one who most needs a match.
    """

    def form(athlete: Athlete, role: Role) -> float:
        return athlete.player.rating(role) * (1 - athlete.frailty * (100 - athlete.energy(minute)))

    def gain(pair: tuple[Athlete, Athlete]) -> float:
        going, coming = pair
        return form(coming, coming.role) - form(going, coming.role)

    eight = list(zip(ours.field + ours.bench, ours.roles * 2, strict=True))
    pairs = [(going, coming) for coming in ours.reserves for going, role in eight if role is coming.role]
    if not (pairs and ours.subs_left):
        return
    best = max(pairs, key=gain)
    going, coming = best if gain(best) > 0 else max(pairs, key=lambda pair: (pair[1].player.benched, gain(pair)))
    off, on = surnames([going.player.name, coming.player.name])
    if gain(best) > 0:
        reason = tr("He replaces {name}, who has less to give.", name=off)
    elif coming.player.benched:
        reason = plural(
            "He replaces {name}. He has sat out {n} match, and playing will cheer him and help him to grow.",
            "He replaces {name}. He has sat out {n} matches, and playing will cheer him and help him to grow.",
            coming.player.benched,
            name=off,
        )
    else:
        reason = tr("He replaces {name}, who can then rest.", name=off)
    yield going, coming, tr("Bring on {name}", name=on), reason


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def _words(name: str, choice: Any, theirs: Side) -> str:
    """As in "They will …"."""
    if name == "formation":
        return tr("switch to {formation}", formation=choice.label)
    if name == "style":
        return tr("change the style to {style}", style=choice.label)
    if name == "mark" and choice is not Post.NOBODY:
        slot = posts_of(theirs.roles).index(choice)
        pair = [line[slot].player.name for line in (theirs.field, theirs.bench)]
        return tr("mark {names}", names=listed(surnames(pair)))
    return order_words(name, choice)


def _as_things_are(match: ForecastMatch, timeline: Timeline, side: int) -> str:
    if not match.delegated[side]:
        return tr("Nothing changes.")
    was, now = timeline.frames[match.tick].sides[side].tactics, match.sides[side].tactics
    changed = [name for name in INSTRUCTIONS if getattr(was, name) is not getattr(now, name)]
    if not changed:
        return tr("Your assistant goes on coaching. Any other choice takes over from him.")
    orders = listed(_words(name, getattr(now, name), match.sides[1 - side]) for name in changed)
    return tr("Your assistant goes on coaching. He has just told them to {orders}.", orders=orders)


def _changes(ours: Side) -> Iterator[tuple[str, Any]]:
    choices: dict[str, Any] = {"formation": Formation, "style": Style}
    choices |= dict(INSTRUCTIONS) if ours.rules.instructions.heeded else {}
    return ((name, one) for name, kind in choices.items() for one in kind if one is not getattr(ours.tactics, name))


def _price(ours: Side, boost: Boost, minute: int) -> str:
    """It is reckoned from the energy that the first half took."""
    rules, spent = ours.rules, add_up([athlete.work(minute)[1] for athlete in ours.roster], 0.0)
    energy = rules.energy.carried * spent / STACKED * abs(rules.boosts[boost].drain / (ours.boost.drain or 1) - 1)
    if boost is Boost.ON:
        return tr("Boost costs each player about {energy:.0f} energy, and risks injuries.", energy=energy)
    return tr("Anti-boost saves each player about {energy:.0f} energy for the next match.", energy=energy)
