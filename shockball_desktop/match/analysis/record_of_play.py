"""How a side has played over several matches."""

from collections import Counter
from dataclasses import dataclass, field

from shockball_desktop.domain.tactics import Formation
from shockball_desktop.match.events import NOBODY, SHOTS, Kind
from shockball_desktop.match.replay.record import Record


@dataclass
class RecordOfPlay:
    matches: int = 0
    scored: int = 0
    conceded: int = 0
    shots: int = 0
    formations: Counter[Formation] = field(default_factory=Counter)
    plays: Counter[str] = field(default_factory=Counter)
    """Its runs and passes."""
    defences: Counter[str] = field(default_factory=Counter)
    goals_through: Counter[int] = field(default_factory=Counter)
    """By player's id, the goals that he scored or made."""

    def add(self, record: Record, side: int) -> None:
        sheet = record.sheets[side]
        self.matches += 1
        self.scored += record.score[side]
        self.conceded += record.score[1 - side]
        self.formations[sheet.tactics.formation] += 1
        for event in record.events:
            if event.side != side:
                self.defences.update(filter(None, [event.defence]))
            elif event.kind not in SHOTS:
                self.plays.update(filter(None, [event.play]))
            else:
                self.shots += 1
                if event.kind is Kind.GOAL:
                    self.goals_through.update(
                        sheet.roster[one].id for one in (event.actor, event.mate) if one != NOBODY
                    )
