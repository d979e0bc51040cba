import shutil

import pytest

from shockball_desktop.app import debug
from shockball_desktop.app.career import open_career
from shockball_desktop.app.matches.broadcast import LiveBroadcast, finish_day, replay
from shockball_desktop.app.queries.news import worded
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.career.market.prices import market_value
from shockball_desktop.domain.errors import Refusal
from shockball_desktop.domain.tactics import Boost, Formation
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.match.events import Kind
from tests.builders import RULES


@pytest.fixture
def waiting(career):
    while not career.world.state.waiting:
        Run(career, Goal(999), attended=True).complete()
    return career


def reopened(career):
    career.close()
    return open_career(career.save.path)


def test_watched_skipped_and_replayed_it_is_the_same_match(waiting, tmp_path):
    waiting.close()
    with (
        open_career(shutil.copy(waiting.save.path, tmp_path / "skipped.db")) as skipped,
        open_career(waiting.save.path) as watched,
    ):
        finish_day(skipped)
        live = LiveBroadcast(watched)
        others = live.other_scores(99)
        assert [live.reach(tick) for tick in range(1, 72)] == [True] * 70 + [False]
        assert watched.export("matches") == []
        finish_day(watched)
        assert watched.export("matches") == skipped.export("matches")
        again = replay(skipped, live.fixture.id)
        assert (again.record.events, again.lines) == (live.record.events, live.lines)
        day = [one for one in watched.world.fixtures.values() if one.day == live.fixture.day]
        results = {(watched.club(one.home).name, watched.club(one.away).name, *one.score) for one in day}
        assert results >= set(others) != set()


def test_quitting_in_mid_match_resumes_with_the_same_orders_and_protection(waiting):
    debug.execute(waiting, "deb50")
    live = LiveBroadcast(waiting)
    live.reach(20)
    live.give(Order(live.side, going=1, coming=9, formation=Formation.SPEAR, boost=Boost.ON, delegate=False))
    live.reach(44)
    with reopened(waiting) as career:
        resumed = LiveBroadcast(career)
        assert (resumed.match.tick, resumed.record.events) == (44, live.record.events)
        with pytest.raises(Refusal, match="in progress"):
            career.commands.set_ticket(50)
        finish_day(career)
        events = replay(career, live.fixture.id).record.events
    assert events == live.match.finish().events
    assert (21, Kind.SUBSTITUTION) in [(event.tick, event.kind) for event in events]


def test_a_replay_comes_from_stored_events(veteran):
    broadcast = replay(veteran, 1)
    assert (broadcast.record.score, broadcast.fixture.season) == (veteran.fixture(1).score, 1)
    with pytest.raises(Refusal, match="not been played"):
        replay(veteran, veteran.world.next_fixture(veteran.world.followed).id)


def test_running_on_stops_for_what_needs_the_user(career):
    star = max(career.world.squads[None], key=lambda player: player.overall)
    career.commands.offer(star.id, market_value(RULES, star))
    run = Run(career, Goal(7), attended=True)
    run.complete()
    assert (run.done, [alert.title for alert in worded(career, run.alerts)]) == (1, [f"Outbid for {star.name}"])
