"""The cup, round by round."""

from collections import defaultdict
from dataclasses import dataclass

from shockball_desktop.app.queries.competitions.league import fixtures_of
from shockball_desktop.app.queries.subject import Subject
from shockball_desktop.app.queries.views import FixtureView, fixture_view
from shockball_desktop.career.competitions import cup
from shockball_desktop.career.competitions.state import CUP, round_name


@dataclass(frozen=True, slots=True)
class Tie:
    legs: tuple[FixtureView, ...]
    goals: tuple[int, int] | None
    """Over both legs, once one has been played. The first leg's home side comes first."""

    @property
    def clubs(self) -> tuple[int, int]:
        return self.legs[0].clubs

    @property
    def winner(self) -> int | None:
        return self.legs[-1].winner


@dataclass(frozen=True, slots=True)
class CupRound:
    number: int
    """Of the rounds that follow it: the final is 0."""
    name: str
    prize: int
    """For winning a tie."""
    ties: tuple[Tie, ...]
    """Empty until it has been drawn."""
    has_byes: bool


class CupQueries(Subject):
    def rounds(self, season: int | None = None) -> tuple[CupRound, ...]:
        """From the first to the final."""
        world = self._world
        fixtures = [fixture_view(one) for one in fixtures_of(self._session, season) if one.competition == CUP]
        rounds = []
        for number in range(cup.first_round(world.state), -1, -1):
            ties = _ties([fixture for fixture in fixtures if fixture.round == number])
            name = round_name(number, len(world.clubs) < 2 ** (number + 1))
            rounds.append(CupRound(number, name, cup.prize(world.rules, number), ties, 0 < len(ties) < 2**number))
        return tuple(rounds)


def _ties(fixtures: list[FixtureView]) -> tuple[Tie, ...]:
    ties: defaultdict[frozenset[int], list[FixtureView]] = defaultdict(list)
    for fixture in fixtures:
        ties[frozenset(fixture.clubs)].append(fixture)
    return tuple(Tie(tuple(legs), _aggregate(legs)) for legs in ties.values())


def _aggregate(legs: list[FixtureView]) -> tuple[int, int] | None:
    scores = [leg.score if leg.home == legs[0].home else leg.score[::-1] for leg in legs if leg.played]
    return (sum(score[0] for score in scores), sum(score[1] for score in scores)) if scores else None
