"""A match that the first release left half-played goes on as it began, and no other match is affected."""

import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.app.matches.broadcast import LiveBroadcast, finish_day, replay
from shockball_desktop.app.running import Goal, Run
from shockball_desktop.domain.player import ROLE_SKILLS
from shockball_desktop.domain.tactics import Formation, Role
from tests.builders import action, strategy
from tests.storage.mishaps import run_sql

PREMATCH = (
    '<prematch><formation>352</formation><formation>532</formation><lineup min_fitness="75">best</lineup></prematch>'
)


@pytest.fixture
def waiting(career):
    """Every club follows a football file, and has Wings enough for a Screen, of whom only one is fit."""
    while not career.world.state.waiting:
        Run(career, Goal(999), attended=True).complete()
    with career.change() as world:
        # It now holds in Phalanx and Screen. It used to ask for more than one Guard.
        world.keep_strategy(strategy(action("_NUMDEF_ > 4 or _NUMDEF_ = 3"), PREMATCH))
        for club in world.clubs.values():
            club.strategy = "test"
            for index, one in enumerate(world.squads[club.id]):
                role = Role.WING if index < 3 else Role.GUARD if index < 6 else Role.CENTER
                one.skills = [70.0 if skill in ROLE_SKILLS[role] else 50.0 for skill in range(6)]
                one.caps = one.potentials = [70.0] * 6
                one.energy, one.injury_days = 50.0 if index < 2 else 100.0, 0
    return career


@pytest.mark.parametrize(
    ("begun_in_first_release", "formation", "fired"), [(True, Formation.SCREEN, []), (False, Formation.PHALANX, [0])]
)
def test_a_match_keeps_the_rules_that_it_began_under(waiting, begun_in_first_release, formation, fired):
    path, events = waiting.save.path, None
    if not begun_in_first_release:
        LiveBroadcast(waiting).reach(5)
    waiting.close()
    if begun_in_first_release:
        run_sql(path, "UPDATE career SET live_tick = 5")
    for tick in (10, 20):
        with open_career(path) as career:
            live = LiveBroadcast(career)
            assert events in (None, live.record.events)
            assert (live.match.setup.home.tactics.formation, live.match.coaches[0].fired) == (formation, fired)
            live.keep_touchline({"mode": "coach", "clock": None})
            live.reach(tick)
            events = list(live.record.events)
    with open_career(path) as career:
        finish_day(career)
        records = [replay(career, match["id"]).record for match in career.export("matches")]
        assert {sheet.tactics.formation for record in records for sheet in record.sheets} == {formation}
        assert replay(career, live.fixture.id).record.events[: len(events)] == events
        assert not career.world.state.under_first_rules
