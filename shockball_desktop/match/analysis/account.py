"""The written account of a match: who won, how it turned, who scored, and what it means."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from shockball_desktop.domain.names import surnames
from shockball_desktop.match.analysis.result import aggregate, is_second_leg, prizes_of, winner_of
from shockball_desktop.match.analysis.summary import reasons
from shockball_desktop.match.events import AWAY, HOME, NOBODY, Event, Kind
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Prize, Story
from shockball_desktop.text.formats import listed, ordinal, scoreline
from shockball_desktop.text.translate import Phrase, plural, tr

_UPSET, _ROUT, _COMEBACK, _LONG_SHOT = 0.25, 4, 2, 3
_LATE = 0.88
"""The share of normal time after which a goal is late."""
_PRIZES = {
    Prize.CUP: Phrase("{team} win the cup"),
    Prize.TITLE: Phrase("{team} are champions"),
    Prize.PROMOTION: Phrase("{team} are promoted"),
    Prize.CORE: Phrase("{team} beat the Core"),
}


class Account(NamedTuple):
    headline: str
    story: str
    reasons: str
    """What lay behind the result."""


def account_of(timeline: Timeline, story: Story) -> Account:
    writer = _Writer(timeline, story)
    sentences = [writer.result(), *writer.course(), *writer.scorers(), *writer.meaning()]
    if (winner := winner_of(timeline.record)) is not None and story.verdicts[winner]:
        sentences.insert(0, story.verdicts[winner])
    return Account(writer.headline(), " ".join(sentences), " ".join(reasons(timeline)))


def headline(timeline: Timeline, story: Story) -> str:
    return _Writer(timeline, story).headline()


class _Goal(NamedTuple):
    event: Event
    scorer: str
    totals: tuple[int, int]
    """After it, counting a first leg."""

    def lead(self, side: int) -> int:
        return self.totals[side] - self.totals[1 - side]


class _Writer:
    """It is told from the winners' side; or in a draw, from that of whoever scored last."""

    def __init__(self, timeline: Timeline, story: Story) -> None:
        self._timeline, self._story, self._record = timeline, story, (record := timeline.record)
        totals, self._goals = list(record.occasion.first_leg), []
        for event in (one for one in record.events if one.kind is Kind.GOAL):
            totals[event.side] += 1
            self._goals.append(_Goal(event, record.name(event.side, event.actor), (totals[HOME], totals[AWAY])))
        self._winner, self._tie = winner_of(record), is_second_leg(record, story)
        last = self._goals[-1].event.side if self._goals else HOME
        self._side = side = last if self._winner is None else self._winner
        self._names = {"team": record.sheets[side].name, "other": record.sheets[1 - side].name}
        standings = [record.occasion.first_leg, *(goal.totals for goal in self._goals)]
        self._lowest = min(standings, key=lambda one: one[side] - one[1 - side])
        self._deficit = self._lowest[1 - side] - self._lowest[side]
        self._named, self._told = set[str](), set[_Goal]()
        self._decider = self._deciding_goal()
        self._odds = timeline.frames[0].chances[2 * side]

    def _deciding_goal(self) -> _Goal | None:
        """The one that put the winners ahead for good, or that made it a draw."""
        level = self._winner is None or self._record.penalties is not None
        turns = [goal for goal in self._goals if goal.lead(goal.event.side) == (not level)]
        return turns[-1] if turns and (level or turns[-1].event.side == self._side) else None

    def _score(self, score: tuple[int, int], side: int | None = None) -> str:
        side = self._side if side is None else side
        return scoreline(score[side], score[1 - side])

    def headline(self) -> str:
        record, names, decider = self._record, self._names, self._decider
        margin = record.score[self._side] - record.score[1 - self._side]
        late = decider is not None and decider.event.tick > _LATE * record.terms.full_time
        for side, prize in prizes_of(record, self._story):
            return _PRIZES[prize](team=record.sheets[side].name)
        if self._winner is not None and self._relegated() == [1 - self._side]:
            return tr("{team} win, and {other} go down", **names)
        if record.penalties:
            return tr("{team} beat {other} on penalties", **names)
        if self._deficit >= _COMEBACK and self._winner is None:
            return tr("{team} come from {score} down to draw", score=self._score(self._lowest), **names)
        if self._deficit >= _COMEBACK:
            wording = (
                Phrase("{team} come from {score} down to win the tie")
                if self._tie
                else Phrase("{team} come from {score} down to win")
            )
            return wording(score=self._score(self._lowest), **names)
        if self._winner is None:
            if decider and late:
                return tr("{player} saves {team} late on", player=decider.scorer, **names)
            return tr("Nothing between {team} and {other}", **names)
        if decider and late:
            return tr("{player} wins it late for {team}", player=decider.scorer, **names)
        if self._tie:
            return tr("{team} put {other} out", **names)
        if self._odds < _UPSET:
            return tr("{team} shock {other}", **names)
        if margin >= _ROUT:
            return tr("{team} crush {other}", **names)
        scorer, goals = self._tallies(self._side).most_common(1)[0]
        if goals >= 3:
            return tr("{player}'s hat-trick sinks {other}", player=scorer, **names)
        return tr("{team} edge past {other}", **names) if margin == 1 else tr("{team} beat {other}", **names)

    def result(self) -> str:
        record, side = self._record, self._side
        values = self._names | {"score": self._score(record.score), "total": self._score(aggregate(record))}
        ours, theirs = record.score[side], record.score[1 - side]
        if penalties := record.penalties:
            values["penalties"] = self._score(penalties)
            if self._tie:
                return tr(
                    "{team} beat {other} {penalties} on penalties, after the tie ended {total} on aggregate.", **values
                )
            return tr("{team} beat {other} {penalties} on penalties, after a {score} draw.", **values)
        if self._tie and ours > theirs:
            return tr("{team} beat {other} {score}, and go through {total} on aggregate.", **values)
        if self._tie and ours == theirs:
            return tr("{team} drew {score} with {other}, and go through {total} on aggregate.", **values)
        if self._tie:
            return tr("{team} lost {score} to {other}, but go through {total} on aggregate.", **values)
        if self._winner is None:
            return tr("{team} drew {score} with {other}.", **values)
        if self._timeline.frames[-1].minute > record.terms.full_time:
            return tr("{team} beat {other} {score} after extra time.", **values)
        if self._odds < _UPSET:
            chance = max(0.01, self._odds)
            return tr(
                "{team} beat {other} {score}, though they began with only a {chance:.0%} chance.",
                chance=chance,
                **values,
            )
        return tr("{team} beat {other} {score}.", **values)

    def course(self) -> Iterator[str]:
        """How it turned."""
        names, decider, side = self._names, self._decider, self._side
        if not self._goals:
            yield tr("Nobody scored.")
            return
        first, low = self._goals[0], next((goal for goal in self._goals if goal.totals == self._lowest), None)
        if self._deficit > 0 and low is None:
            yield tr("{team} had lost the first leg {score}.", score=self._score(self._lowest), **names)
        elif self._deficit > 1 and low:
            wording = (
                Phrase("When {player} scored in minute {minute}, {team} were {score} down on aggregate.")
                if self._tie
                else Phrase("When {player} scored in minute {minute}, {team} were {score} down.")
            )
            yield wording(score=self._score(self._lowest), **self._tell(low), **names)
        elif decider is not first:
            scorers = self._record.sheets[first.event.side].name
            yield tr(
                "{player} opened the scoring for {scorers} in minute {minute}.", scorers=scorers, **self._tell(first)
            )
        if decider and not decider.lead(side):
            yield tr("{player} levelled it in minute {minute}.", **self._tell(decider))
        elif decider:
            yield self._winning_goal(decider)
            yield from self._scare(decider)
        if self._record.penalties:
            saves = Counter(
                one.rival for one in self._record.events if one.kind is Kind.PENALTY_SAVED and one.side != side
            )
            for keeper, count in saves.most_common(1):
                hero = self._name(self._record.name(side, keeper))
                yield plural("{player} stopped {n} penalty.", "{player} stopped {n} penalties.", count, player=hero)

    def _winning_goal(self, goal: _Goal) -> str:
        event, values = goal.event, self._tell(goal) | self._names
        if event.value >= _LONG_SHOT:
            return tr("In minute {minute}, a long shot from {player} put {team} ahead for good.", **values)
        if event.mate != NOBODY:
            mate = self._name(self._record.name(event.side, event.mate))
            return tr("In minute {minute}, {mate} set up {player} to put {team} ahead for good.", mate=mate, **values)
        return tr("In minute {minute}, {player} put {team} ahead for good.", **values)

    def _name(self, player: str) -> str:
        """In full the first time."""
        everyone = [listed.name for sheet in self._record.sheets for listed in sheet.roster]
        known, self._named = player in self._named, self._named | {player}
        return surnames(everyone)[everyone.index(player)] if known else player

    def _tell(self, goal: _Goal) -> dict[str, object]:
        self._told.add(goal)
        return {"player": self._name(goal.scorer), "minute": goal.event.tick}

    def _scare(self, decider: _Goal) -> Iterator[str]:
        """If a good lead was cut to one."""
        later = self._goals[self._goals.index(decider) :]
        best = max(later, key=lambda goal: goal.lead(self._side))
        close = next((goal for goal in later[later.index(best) :] if goal.lead(self._side) == 1), None)
        if close and best.lead(self._side) > _COMEBACK:
            scores = {
                "best": self._score(best.totals, 1 - self._side),
                "close": self._score(close.totals, 1 - self._side),
            }
            yield tr("{other} pulled back from {best} to {close}, but no further.", **scores, **self._names)

    def _tallies(self, side: int) -> Counter[str]:
        return Counter(goal.scorer for goal in self._goals if goal.event.side == side)

    def scorers(self) -> Iterator[str]:
        """The goals that have not been told of, and any hat-trick."""
        for side in (self._side, 1 - self._side):
            theirs = [goal for goal in self._goals if goal.event.side == side]
            rest = Counter(goal.scorer for goal in theirs if goal not in self._told)
            players = listed(_times(self._name(name), goals) for name, goals in rest.most_common())
            values = {"players": players, "team": self._record.sheets[side].name}
            if rest and rest.total() == len(theirs):
                yield plural("{players} scored for {team}.", "{players} scored for {team}.", len(rest), **values)
            elif rest and side == self._winner and not (self._tie or self._record.penalties):
                yield plural(
                    "The winners' other goal came from {players}.",
                    "The winners' other goals came from {players}.",
                    rest.total(),
                    players=players,
                )
            elif rest:
                yield plural(
                    "The other goal for {team} came from {players}.",
                    "The other goals for {team} came from {players}.",
                    rest.total(),
                    **values,
                )
            for name, goals in self._tallies(side).items():
                if goals == 3 and rest[name] < goals:
                    yield tr("That made a hat-trick for {player}.", player=self._name(name))

    def _relegated(self) -> list[int]:
        """It is said only after the last round."""
        table = self._story.table
        if table is None or table.rounds_left:
            return []
        places = table.places(len(self._timeline.frames), self._record.score)
        return [side for side, place in enumerate(places) if table.zone(place) < 0]

    def meaning(self) -> Iterator[str]:
        story, record = self._story, self._record
        for side, prize in prizes_of(record, story):
            if prize is Prize.TITLE:
                yield tr("{team} have won the division.", team=record.sheets[side].name)
            elif prize is Prize.PROMOTION:
                yield tr("{team} are now sure of promotion.", team=record.sheets[side].name)
        if story.leg == 1:
            yield tr("The second leg is still to come.")
        if story.table and story.sides[self._side].place:
            places = story.table.places(len(self._timeline.frames), record.score)
            ours, theirs = ordinal(places[self._side]), ordinal(places[1 - self._side])
            yield tr("That leaves {team} {ours} and {other} {theirs}.", ours=ours, theirs=theirs, **self._names)
            for side, sheet in enumerate(record.sheets):
                was_in_danger = story.table.zone(story.sides[side].place) < 0
                if side in self._relegated():
                    yield tr("{team} are relegated.", team=sheet.name)
                elif was_in_danger and story.table.zone(places[side]) >= 0:
                    wording = (
                        Phrase("{team} climb out of the relegation places.")
                        if story.table.rounds_left
                        else Phrase("{team} escape relegation on the last day.")
                    )
                    yield wording(team=sheet.name)


def _times(player: str, goals: int) -> str:
    if goals == 1:
        return player
    return (
        tr("{player} (twice)", player=player)
        if goals == 2
        else plural("{player} ({n} time)", "{player} ({n} times)", goals, player=player)
    )
