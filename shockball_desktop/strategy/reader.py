"""Reads one strategy file, and says all that is wrong with it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from shockball_desktop.domain.errors import ShockballError, quoted, suggest
from shockball_desktop.domain.instructions import INSTRUCTIONS, Choice, Duty, Lane
from shockball_desktop.domain.tactics import HIGHEST_THRESHOLD, LOWEST_THRESHOLD, Boost, Formation, Role, Style
from shockball_desktop.strategy import football
from shockball_desktop.strategy.conditions import Condition
from shockball_desktop.strategy.elements import Findings, choice, condition_of, text_of, whole_number
from shockball_desktop.strategy.markup import Element, parse_markup, read_text
from shockball_desktop.strategy.model import AUTO, Action, Captain, Duties, Instructions, Pick, Prematch, Strategy, Sub
from shockball_desktop.strategy.problems import MarkupError, Problem, Severity
from shockball_desktop.strategy.reachability import dead_rules
from shockball_desktop.strategy.tokens import TOKENS
from shockball_desktop.text.translate import Phrase, plural, tr

T = TypeVar("T")

MOST_RULES = 500
HIGHEST_PRIORITY = 1_000_000

GRAMMAR: dict[str, dict[str, tuple[str, ...]]] = {
    "strategy": {"sid": (), "desc": (), "priority": (), "prematch": ("cond",), "match_action": ("cond",)},
    "prematch": {
        "formation": (),
        "lineup": ("min_fitness",),
        "prematch_style": (),
        "prematch_boost": (),
        "rotation": (),
        **dict.fromkeys(INSTRUCTIONS, ()),
        "duty": ("role",),
        "captain": (),
    },
    "match_action": {
        "sub": ("cond",),
        "style": (),
        "boost": (),
        "formation": (),
        "rotation": (),
        **dict.fromkeys(INSTRUCTIONS, ()),
    },
    "sub": {"in": ("prop",), "out": ("prop",)},
}
"""The tags that each tag may hold, and their attributes."""

_STYLES = {style.value: style for style in Style}
_BOOSTS = {boost.value: boost for boost in Boost}
_PICKS = {pick.value: pick for pick in Pick}
_ROLES = {role.value: role for role in Role} | {"centre": Role.CENTER} | football.ROLES
_CHOICES: dict[str, dict[str, Choice | None]] = {
    name: {**{one.value: one for one in kind}, AUTO: None} for name, kind in INSTRUCTIONS.items()
}
_CHOICES["lane"]["center"] = Lane.CENTRE
_FORMATIONS = {str(shape.value): shape for shape in Formation} | {shape.name.lower(): shape for shape in Formation}


@dataclass(frozen=True)
class Reading:
    """What came of reading a file. There is a strategy unless a problem is an error."""

    file: str
    strategy: Strategy | None
    problems: tuple[Problem, ...]

    def require(self) -> Strategy:
        if self.strategy is None:
            errors = [str(problem) for problem in self.problems if problem.severity is Severity.ERROR]
            raise ShockballError("\n".join(errors))
        return self.strategy


def read_strategy_file(path: Path, *, warn: bool = True) -> Reading:
    try:
        text = read_text(path)
    except MarkupError as error:
        return Reading(str(path), None, (error.problem(str(path)),))
    return _faultless(text, str(path), warn) or read_strategy(text, str(path), warn=warn)


@lru_cache(maxsize=256)
def _faultless(text: str, file: str, warn: bool) -> Reading | None:
    """Screens list the files at every refresh. Problems are not kept, because their words depend on the language."""
    reading = read_strategy(text, file, warn=warn)
    return None if reading.problems else reading


def read_strategy(text: str, file: str = "strategy", *, warn: bool = True, first_rules: bool = False) -> Reading:
    """`warn` also looks for rules that can never fire, which takes a moment.

    With `first_rules`, a football file is translated as the first release did it.
    """
    findings = Findings(file)
    strategy = None
    with findings.noting():
        strategy = _Reader(findings, first_rules).strategy(parse_markup(text, "strategy"), text)
    if findings.failed:
        strategy = None
    if strategy and warn:
        for line, cause, remedy in dead_rules(strategy):
            findings.add(line, cause, remedy, Severity.WARNING)
    return Reading(file, strategy, tuple(sorted(findings.problems, key=lambda problem: problem.line)))


@lru_cache(maxsize=1024)
def stored_strategy(source: str, first_rules: bool = False) -> Strategy:
    """From text that has passed the check before, as a save's has. It raises if the text no longer does."""
    return read_strategy(source, warn=False, first_rules=first_rules).require()


def _code(element: Element) -> str:
    """A formation's text, with 1-2-1 written as 121."""
    return re.sub(r"[\s–-]", "", element.text.lower())


def _football_code(element: Element) -> int | None:
    code = _code(element)
    return int(code) if re.fullmatch("[0-9]{3}", code) and football.is_football(int(code)) else None


class _Reader:
    def __init__(self, findings: Findings, first_rules: bool) -> None:
        self._findings, self._first_rules = findings, first_rules
        self._football: frozenset[int] = frozenset()
        """The football formations that the file names."""

    def strategy(self, top: Element, source: str) -> Strategy:
        if len(top.children) > MOST_RULES + 3:
            raise MarkupError(
                top.line,
                plural("The file has more than {n} rule.", "The file has more than {n} rules.", MOST_RULES),
                tr("Use fewer."),
            )
        parts = self._findings.children(top, GRAMMAR["strategy"], ("prematch", "match_action"))
        self._detect_football(top)
        if not parts["sid"]:
            self._findings.add(top.line, tr("There is no <sid>."), tr("Add a short name, as in <sid>turtle</sid>."))
        if not parts["prematch"]:
            self._findings.add(top.line, tr("There is no default <prematch>."), tr("Add one without a cond."))
        priority = self._value(parts["priority"], self._priority)
        return Strategy(
            sid=self._value(parts["sid"], self._sid) or "",
            description=self._value(parts["desc"], text_of) or "",
            priority=1 if priority is None else priority,
            prematches=tuple(self._prematch(rule, index == 0) for index, rule in enumerate(parts["prematch"])),
            actions=tuple(filter(None, map(self._action, parts["match_action"]))),
            source=source,
        )

    def _value(self, elements: list[Element], read: Callable[[Element], T]) -> T | None:
        """The first element's value; None if there is no element, or if its mistake has been noted."""
        if elements and not self._findings.full:
            with self._findings.noting():
                return read(elements[0])
        return None

    def _detect_football(self, top: Element) -> None:
        tags = [tag for rule in top.children for tag in rule.children if tag.name == "formation"]
        codes = {code: tag.line for tag in reversed(tags) if (code := _football_code(tag))}
        if codes:
            self._football = frozenset(codes)
            shapes = ", ".join(
                tr("{code} is {formation}", code=code, formation=football.formation(code).label)
                for code in sorted(codes)
            )
            self._findings.add(min(codes.values()), football.HOW(shapes=shapes), severity=Severity.NOTE)

    def _sid(self, element: Element) -> str:
        sid = text_of(element).lower()
        if not re.fullmatch(r"\w[\w.+-]{0,39}", sid):
            raise MarkupError(
                element.line, tr("{sid} cannot be a sid.", sid=quoted(sid)), tr("Use 1 to 40 letters, digits, - and _.")
            )
        named = re.fullmatch(r"strategy_(.+)\.xml", Path(self._findings.file).name.lower())
        if named and named[1] != sid:
            cause = tr("The sid is {sid}, but the file's name says {named}.", sid=quoted(sid), named=quoted(named[1]))
            self._findings.add(element.line, cause, tr("Name the file strategy_{sid}.xml.", sid=sid), Severity.WARNING)
        return sid

    def _priority(self, element: Element) -> int:
        return whole_number(
            text_of(element), 0, HIGHEST_PRIORITY, Phrase("{text} is not a valid priority."), element.line
        )

    def _condition(self, element: Element) -> Condition | None:
        condition = condition_of(element, TOKENS)
        if condition and element.name == "prematch":
            for name in sorted(condition.tokens):
                if not TOKENS[name].prematch:
                    known = ", ".join(token.name for token in TOKENS.values() if token.prematch)
                    cause = tr("{name} is only known during a match.", name=name)
                    raise MarkupError(
                        element.line, cause, tr("Move the rule to a <match_action>, or use {known}.", known=known)
                    )
        if not (condition and self._football):
            return condition
        if self._first_rules:
            return football.first_condition(condition)
        return football.condition(condition, self._football)

    def _prematch(self, element: Element, default: bool) -> Prematch:
        if default and "cond" in element.attributes:
            cause = tr("There is no default: the first <prematch> has a condition.")
            self._findings.add(element.line, cause, tr("Put a <prematch> without a cond before it."))
        elif not default and "cond" not in element.attributes:
            self._findings.add(
                element.line, tr("Only the first <prematch> goes without a condition."), tr('Add cond="...".')
            )
        parts = self._findings.children(element, GRAMMAR["prematch"], ("formation", "duty"))
        formations = (self._value([tag], self._formation) for tag in parts["formation"])
        return Prematch(
            condition=self._value([element], self._condition),
            formations=tuple(dict.fromkeys(filter(None, formations))),
            lineup=self._value(parts["lineup"], self._lineup),
            min_fitness=self._value(parts["lineup"], self._min_fitness),
            style=self._value(parts["prematch_style"], self._style),
            boost=self._value(parts["prematch_boost"], self._boost),
            threshold=self._value(parts["rotation"], self._threshold),
            line=element.line,
            instructions=self._instructions(parts),
            duties=tuple(
                dict(told for tag in parts["duty"] for told in self._value([tag], self._duties) or ()).items()
            ),
            captain=self._value(parts["captain"], self._captain),
        )

    def _action(self, element: Element) -> Action | None:
        if "cond" not in element.attributes:
            self._findings.add(
                element.line, tr("A <match_action> needs a condition."), tr('Add one, as in cond="_MI_ > 50".')
            )
        if not element.children:
            self._findings.add(
                element.line, tr("This rule changes nothing."), tr("Give it a <style>."), Severity.WARNING
            )
        parts = self._findings.children(element, GRAMMAR["match_action"])
        condition = self._value([element], self._condition)
        style = self._value(parts["style"], self._style)
        boost = self._value(parts["boost"], self._boost)
        formation = self._value(parts["formation"], self._formation)
        threshold = self._value(parts["rotation"], self._threshold)
        sub = self._value(parts["sub"], self._sub)
        told = self._instructions(parts)
        return Action(condition, style, boost, formation, threshold, sub, element.line, told) if condition else None

    def _instructions(self, parts: dict[str, list[Element]]) -> Instructions:
        return tuple(filter(None, (self._value(parts[name], self._instruction) for name in INSTRUCTIONS)))

    def _instruction(self, element: Element) -> tuple[str, Choice | None]:
        wrong = Phrase("{text} is not a choice for this instruction.")
        return element.name, choice(text_of(element), _CHOICES[element.name], wrong, element.line)

    def _duties(self, element: Element) -> Duties:
        """Without a role, it is for everyone."""
        duty = choice(text_of(element), {one.value: one for one in Duty}, Phrase("{text} is not a duty."), element.line)
        named = element.attributes.get("role")
        return tuple((role, duty) for role in (Role if named is None else self._roles_in(named, element.line)))

    def _captain(self, element: Element) -> Captain:
        wrong = Phrase("{text} is not a way to choose the captain.")
        return choice(text_of(element), {one.value: one for one in Captain}, wrong, element.line)

    def _sub(self, element: Element) -> Sub:
        parts = self._findings.children(element, GRAMMAR["sub"])
        if not parts["in"] or not parts["out"]:
            remedy = tr('Write <in prop="best">wing</in> and <out prop="unfittest">wing</out>.')
            raise MarkupError(element.line, tr("A <sub> needs both <in> and <out>."), remedy)
        coming, going = parts["in"][0], parts["out"][0]
        roles_in = self._roles(coming)
        if len(roles_in) > 1:
            raise MarkupError(coming.line, tr("<in> names more than one role."), tr("Keep one of them."))
        return Sub(
            role_in=roles_in[0],
            pick_in=self._pick(coming, Pick.BEST),
            roles_out=self._roles(going),
            pick_out=self._pick(going, Pick.UNFITTEST),
            condition=self._condition(element),
        )

    def _roles(self, element: Element) -> tuple[Role, ...]:
        return self._roles_in(text_of(element), element.line)

    def _roles_in(self, text: str, line: int) -> tuple[Role, ...]:
        words, wrong = text.replace(",", " ").split() or [""], Phrase("{text} is not a role.")
        return tuple(dict.fromkeys(choice(word, _ROLES, wrong, line) for word in words))

    def _formation(self, element: Element) -> Formation:
        written = text_of(element)
        if code := _football_code(element):
            return football.formation(code)
        if _code(element) not in _FORMATIONS:
            listed = tr("Use 121 (Diamond), 211 (Phalanx), 112 (Spear) or 130 (Screen).")
            remedy = suggest(written, _FORMATIONS) if written.isalpha() else listed
            raise MarkupError(element.line, tr("{written} is not a formation.", written=quoted(written)), remedy)
        return _FORMATIONS[_code(element)]

    def _lineup(self, element: Element) -> Pick:
        return choice(text_of(element), _PICKS, Phrase("{text} is not a lineup."), element.line)

    def _pick(self, element: Element, usual: Pick) -> Pick:
        return choice(element.attributes.get("prop", usual), _PICKS, Phrase("{text} is not a prop."), element.line)

    def _min_fitness(self, element: Element) -> int | None:
        written = element.attributes.get("min_fitness")
        wrong = Phrase("{text} is not a valid min_fitness.")
        return None if written is None else whole_number(written.rstrip("% "), 0, 100, wrong, element.line)

    def _style(self, element: Element) -> Style:
        return choice(text_of(element), _STYLES, Phrase("{text} is not a style."), element.line)

    def _boost(self, element: Element) -> Boost:
        return choice(text_of(element), _BOOSTS, Phrase("{text} is not a boost."), element.line)

    def _threshold(self, element: Element) -> int:
        wrong = Phrase("{text} is not a valid rotation threshold.")
        return whole_number(text_of(element), LOWEST_THRESHOLD, HIGHEST_THRESHOLD, wrong, element.line)
