"""Saves of earlier releases open whole.

`release/career.db` was played by release 0.1.0, and left in a match with two orders given. `release/shown.json` has
digests of what that release made of it. Neither can be made again by today's game.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest

from shockball_desktop.app.career import open_career
from shockball_desktop.app.files import folders, saves
from shockball_desktop.app.matches.broadcast import finish_day, replay, replay_friendly
from shockball_desktop.career.history import Picture
from shockball_desktop.career.news.catalogue import from_stored
from shockball_desktop.career.news.kinds.old_letter import OldLetter
from shockball_desktop.domain.errors import Damaged, SaveError
from shockball_desktop.storage import schema, upgrade
from shockball_desktop.storage.save import Save
from tests.storage.mishaps import assert_in_step, backups_of, run_sql

RELEASE = Path(__file__).with_name("release")
SHOWN = json.loads((RELEASE / "shown.json").read_text())
FORMAT_1 = folders.SAMPLE_CAREER.with_name("format-1.db")
LINKS = """player/1 club/2 match/3 friendly/4 galaxy/5 cup galaxy/core galaxy/rigs galaxy/staff history league market
    market/deals me office squad/contracts tactics training"""
"""Every kind that the release's rules could write."""


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(RELEASE / "career.db", tmp_path))


def stored(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def digest(value):
    return sha256(json.dumps(value).encode()).hexdigest()[:16]


def events(broadcast):
    return [(event.tick, event.kind.key, event.side) for event in broadcast.record.events]


def links(*written):
    return tuple(OldLetter("", "", "", written).links())


def test_its_letters_records_and_picture_are_as_they_were(old):
    letters = stored(old, "SELECT id, urgent, read, sender, title, body, links FROM messages ORDER BY inbox, id DESC")
    records = stored(old, "SELECT name, value, season, text, link FROM records")
    ((club, png),) = stored(old, "SELECT club, png FROM pictures")
    with open_career(old) as career:
        assert [
            (one.id, one.urgent, one.read, one.sender, one.title, one.body, one.links)
            for inbox in (False, True)
            for one in career.queries.news.letters(inbox=inbox)
        ] == [(*letter, links(*json.loads(about))) for *letter, about in letters]
        assert [
            (one.name, one.value, one.season, one.holder, one.link) for one in career.queries.history.records()
        ] == [(*record, *links(about)) for *record, about in records]
        assert (len(letters), len(records), career.archive.picture(club, "crest")) == (116, 8, png)


def test_it_exports_replays_and_finishes_its_match_as_the_release_did(old):
    played, toured = (stored(old, sql) for sql in ("SELECT match FROM replays", "SELECT id FROM friendlies"))
    with open_career(old) as career:
        for kind, shown in SHOWN["exports"].items():
            rows = [[row[column] for column in shown["columns"].split()] for row in career.export(kind)]
            assert digest(rows) == shown["digest"], kind
        assert digest([events(replay(career, match)) for (match,) in played]) == SHOWN["replays"]
        assert digest([events(replay_friendly(career, match)) for (match,) in toured]) == SHOWN["friendlies"]
        finish_day(career)
        assert (digest(events(replay(career, SHOWN["waiting match"]))), career.check()) == (SHOWN["its events"], [])


def test_its_backups_are_listed_and_can_be_gone_back_to(old):
    folder = folders.backups_folder() / "9878a98be1ec"
    folder.mkdir(parents=True)
    (folder / "career.json").write_text(json.dumps(SHOWN["backups note"] | {"save": str(old.resolve())}))
    shutil.copy(old, folder / "0002-1798288984-closed.db")
    with open_career(old) as career:
        finish_day(career)
    earliest = saves.timeline(saves.card_of(old))[-1]
    assert (earliest.backup.number, earliest.summary.date) == (2, (3, 8, 2))
    saves.go_back(old, earliest.backup)
    with open_career(old) as career:
        assert (career.world.state.live_tick, len(career.world.state.live_orders)) == (33, 2)


def test_every_link_that_it_could_write_is_understood():
    letter = from_stored("old_letter", json.dumps({"sender": "", "title": "", "body": "", "about": LINKS.split()}))
    assert len(set(letter.links())) == len(LINKS.split())


def test_a_crest_picture_that_was_taken_off_is_dropped(old):
    run_sql(old, "UPDATE pictures SET png = x''")
    with open_career(old) as career:
        assert career.archive.rows(Picture) == []


def test_it_gains_people_a_past_and_its_managers_record(old):
    with open_career(old) as career:
        club, season = career.queries.today.club, career.season
        played = [one for one in career.export("matches") if club in (one["home"], one["away"])]
        assert sum(career.queries.managers.manager().record) == len(played)
        assert all(2 <= len(one["traits"]) <= 3 for one in career.export("players"))
        assert len(career.queries.managers.in_work()) == len(career.world.clubs)
        assert all(career.queries.characters.timeline(one.id) for one in career.world.players.values() if one.age > 24)
        career.advance(seasons=2)
        assert sum(one["dilemma"] and one["season"] == season + 1 for one in career.export("news")) >= 10
        assert career.check() == []


def test_a_users_own_names_make_way_for_the_games_and_keep_their_data(old):
    run_sql(
        old,
        """CREATE TABLE Moments (note); INSERT INTO moments VALUES ('ours'); CREATE VIEW rivalries AS SELECT 7;
        ALTER TABLE players ADD COLUMN traits TEXT DEFAULT 'tall'""",
    )
    with open_career(old) as career:
        assert career.check() == []
    assert stored(old, "SELECT note, my_rivalries.*, my_traits FROM my_moments, my_rivalries, players LIMIT 1") == [
        ("ours", 7, "tall")
    ]


def test_a_users_own_views_and_indexes_do_not_stand_in_the_way(old):
    run_sql(
        old,
        """CREATE VIEW "my titles" AS SELECT title FROM messages; CREATE VIEW rich AS SELECT max(cash) FROM clubs;
        CREATE INDEX by_sender ON messages (sender); CREATE INDEX by_age ON players (age)""",
    )
    open_career(old).close()
    names = {name for (name,) in stored(old, "SELECT name FROM sqlite_schema")}
    assert names & {"my titles", "rich", "by_sender", "by_age"} == {"my titles", "rich", "by_age"}


@pytest.mark.parametrize(
    ("source", "sql", "says"),
    [
        (RELEASE / "career.db", "UPDATE messages SET links = '[' WHERE id = 2", "row 2 is no happening"),
        (RELEASE / "career.db", "DELETE FROM galaxy", "The table galaxy is empty"),
        (FORMAT_1, "UPDATE career SET stars = 1000000000000", "stars is 1000000000000"),
        (FORMAT_1, "UPDATE strategies SET source = 'x'", "is damaged"),
    ],
)
def test_damage_is_called_damage_although_it_is_met_in_the_upgrade(tmp_path, source, sql, says):
    run_sql(path := shutil.copy(source, tmp_path), sql)
    with pytest.raises(Damaged, match=says):
        open_career(path)


@pytest.mark.parametrize("version", [1, 2])
def test_a_save_with_no_galaxy_is_given_one_by_its_upgrade(tmp_path, version):
    """The release saved the galaxy only with the first change after its own upgrade."""
    path = shutil.copy(FORMAT_1, tmp_path)
    if version == 2:
        with closing(Save.open(Path(path))) as save:
            schema.migrations.apply(save._db, stop_before="m003_rules_and_happenings")
    with open_career(path) as career:
        assert_in_step(career)
    assert stored(path, "SELECT count(*) FROM worlds") == stored(path, "SELECT count(*) FROM clubs") == [(6,)]


def test_a_step_that_fails_takes_back_the_whole_upgrade(tmp_path, monkeypatch):
    monkeypatch.setattr(upgrade, "STEPS", (*upgrade.STEPS, upgrade.Step(3, "TRUE", lambda *_: 1 / 0)))
    path = Path(shutil.copy(FORMAT_1, tmp_path))
    with closing(Save.open(path)) as save, pytest.raises(SaveError, match="division by zero"):
        save.upgrade()
    assert path.read_bytes() == FORMAT_1.read_bytes()


def test_the_sample_career_is_sound_and_waits_at_the_kickoff_of_a_close_match():
    with saves.open_sample() as career:
        state, chances = career.world.state, career.queries.home.next_match().chances
        assert (career.check(), state.waiting, state.live_tick) == ([], True, 0)
        assert min(chances.home, chances.away) > 0.2


def test_the_sample_career_opens_with_no_backup():
    with saves.open_sample(FORMAT_1) as career:
        assert (career.save.outdated, backups_of(career.save.path)) == (False, [])
