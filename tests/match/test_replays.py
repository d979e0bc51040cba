"""Stored replays show what they always showed. Those in `replays/` ending `format-1` are from the first release."""

import gzip
import json
import zlib
from pathlib import Path
from typing import NamedTuple

import pytest

from shockball_desktop.match.analysis.account import account_of
from shockball_desktop.match.analysis.boxscore import BoxScore
from shockball_desktop.match.events import Kind
from shockball_desktop.match.replay import format_1, format_2
from shockball_desktop.match.replay.packing import pack, packed_score, packed_scoresheet, unpack
from shockball_desktop.match.replay.thoughts import Motive, Thought
from shockball_desktop.match.replay.timeline import Timeline
from shockball_desktop.match.story import Story
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod
from tests.builders import match
from tests.match.shown import shown

FOLDER = Path(__file__).parent / "replays"
stored = pytest.mark.parametrize("file", sorted(FOLDER.glob("*.format-*")), ids=lambda file: file.name)


def as_shown(record):
    timeline = Timeline(record)
    return json.loads(json.dumps(shown(timeline, BoxScore(record), Thought.words)))


def as_first_shown(file):
    return json.loads(gzip.decompress(file.with_suffix(".json.gz").read_bytes()))


@stored
def test_a_stored_replay_shows_what_the_first_release_showed(file):
    record = unpack(file.read_bytes())
    assert as_shown(record) == as_first_shown(file)
    assert all(account_of(Timeline(record), Story()))
    assert packed_score(file.read_bytes()) == record.score
    assert packed_scoresheet(file.read_bytes()) == record.scoresheet


def test_the_stored_replays_hold_every_kind_of_break_in_play():
    records = [unpack(file.read_bytes()) for file in FOLDER.glob("*.format-1")]
    kinds = {event.kind for record in records for event in record.events}
    assert kinds >= {Kind.EXTRA_TIME, Kind.SHOOT_OUT, Kind.SURGE, Kind.INJURY, Kind.BOOST, Kind.SUBSTITUTION}
    assert {why.exchange.thought.motive for one in records for why in one.whys if why.exchange} == {Motive.WORDED}


class WiderEvent(NamedTuple):
    tick: int
    kind: Kind
    side: int
    lane: int = 7
    actor: int = -1
    mate: int = -1
    rival: int = -1
    ball: int = 0
    value: int = 0
    play: str = "unknown"


@stored
def test_new_fields_in_an_event_damage_no_stored_replay(file, monkeypatch):
    for module in (format_1, format_2):
        monkeypatch.setattr(module, "Event", WiderEvent)
    record = unpack(file.read_bytes())
    assert {(event.lane, event.play) for event in record.events} == {(7, "unknown")}
    assert as_shown(record) == as_first_shown(file)
    record.events[3] = record.events[3]._replace(lane=1, play="lob")
    assert unpack(pack(record)).events == record.events


def test_a_replay_is_shown_under_the_rules_that_it_was_played_by():
    changes = (
        "match.half = 20\nenergy.drain = 4.0\nboosts.off.drain = 1.2\nmarks.wing.base = 3.0\nsurges.great.minutes = 4"
    )
    played = match(rules=rules_with((Mod("short", changes),)), forced_surge=0).finish()
    record = unpack(pack(played.record()))
    frames = Timeline(record).frames
    assert [frame.tick for frame in frames if frame.whistle] == [20, 40]
    assert [frame.tick for frame in frames if frame.sides[0].surging] == [1, 2, 3, 4]
    assert frames[-1].sides[1].energy == pytest.approx([one.energy(40) for one in played.sides[1].roster], abs=0.3)
    assert min(BoxScore(record).marks(1).values()) < 4


def test_an_unknown_format_is_refused():
    with pytest.raises(ValueError, match="unknown replay format"):
        unpack(zlib.compress(b'{"format":3,"events":{}}'))


@pytest.mark.parametrize("motive", [one for one in Motive if one is not Motive.WORDED])
def test_every_motive_has_words(motive):
    calls = {"call": "give-and-go", "look": "lob", "guess": "zone", "last": "wall"}
    assert "Give and go" in Thought(motive, calls).words()
