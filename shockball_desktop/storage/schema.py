"""The migrations. A released one is never edited: add a new one, and raise `FORMAT`.

A new table needs none: `layout.py` makes it after these have run. A migration that alters such a table must therefore
first see whether the save has it. One that needs the game's rules is a step in `upgrade.py`.
"""

from sqlite_utils import Database, Migrations

APPLICATION_ID = 0x53484B42
"""SHKB, in the file's header."""
FORMAT = 3
"""Kept in `PRAGMA user_version`."""

migrations = Migrations("shockball")

_SKILLS = ("blocking", "throwing", "passing", "endurance", "toughness", "vision")
_PLAYER, _CLUB = "INTEGER NOT NULL REFERENCES players", "INTEGER NOT NULL REFERENCES clubs"


def _columns(kind: str, names: str) -> str:
    return ", ".join(f"{name} {kind}" for name in names.split())


def _whole(names: str) -> str:
    return _columns("INTEGER NOT NULL", names)


def _real(names: str) -> str:
    return _columns("REAL NOT NULL", names)


def _text(names: str) -> str:
    return _columns("TEXT NOT NULL", names)


def _skills(suffix: str = "") -> str:
    return _real(" ".join(skill + suffix for skill in _SKILLS))


@migrations()
def m001_first_tables(db: Database) -> None:
    key = "id INTEGER PRIMARY KEY"
    tables = {
        "career": f"""{key} CHECK (id = 1), {_text("seed difficulty live_orders last_ids")},
            {_whole("divisions clubs_per_division stars forfeits day season season_start season_end reviewed")},
            {_whole("waiting live_tick live_protected forced_surge debug_used")}""",
        "manager": f"""{key} CHECK (id = 1), player {_PLAYER}, club INTEGER REFERENCES clubs, most_price INTEGER,
            {_whole("least_cash savings confidence objective")}, {_text("assistants job_offers shortlist snubbed")}""",
        "strategies": "sid TEXT PRIMARY KEY, source TEXT NOT NULL",
        "clubs": f"""{key}, {_text("name world stadium primary_colour secondary_colour form style boost lineup")},
            {_whole("division crest cash formation threshold fans ticket stadium_level training_level academy_level")},
            strategy TEXT NOT NULL REFERENCES strategies, rival INTEGER REFERENCES clubs""",
        "players": f"""{key}, {_text("name species")}, club INTEGER REFERENCES clubs, {_whole("age retire_age")},
            {_skills()}, {_skills("_cap")}, {_skills("_potential")},
            {_real("leadership leadership_cap morale energy week_points fame")},
            {_whole("injury_days ban_matches bookings account week_minutes joined club_games games goals")},
            {_whole("wing_sessions guard_sessions center_sessions general_sessions rest_sessions none_sessions")},
            plan TEXT, reserved_by INTEGER REFERENCES clubs, retired INTEGER""",
        "contracts": f"""{key}, player {_PLAYER}, club {_CLUB}, status TEXT NOT NULL,
            {_whole("price seasons first_season offered_day changed_day")}""",
        "matches": f"""{key}, competition TEXT NOT NULL, division INTEGER, home {_CLUB}, away {_CLUB},
            {_whole("season day week round leg preliminary attendance forfeit")}, winner INTEGER REFERENCES clubs,
            {_columns("INTEGER", "home_goals away_goals home_penalties away_penalties")}""",
        "replays": """match INTEGER PRIMARY KEY REFERENCES matches, record BLOB NOT NULL, derby INTEGER NOT NULL,
            debuts TEXT NOT NULL""",
        "tallies": f"""season INTEGER NOT NULL, player {_PLAYER}, club {_CLUB}, competition TEXT NOT NULL,
            {_whole("division games minutes goals assists tackles blocks stars")}, marks REAL NOT NULL,
            PRIMARY KEY (season, player, club, competition)""",
        "standings": f"""club {_CLUB}, {_whole("season division position won drawn lost scored conceded")},
            PRIMARY KEY (season, club)""",
        "ledger": f"""{key}, club {_CLUB}, {_whole("season week amount")}, reason TEXT NOT NULL,
            player INTEGER REFERENCES players""",
        "deals": f"""{key}, proposer {_CLUB}, receiver {_CLUB}, {_text("gives takes status")},
            {_whole("credits season day")}""",
        "messages": f"{key}, {_whole('season week weekday inbox urgent read')}, {_text('sender title body links')}",
        "honours": f"{key}, season INTEGER NOT NULL, competition TEXT NOT NULL, division INTEGER, club {_CLUB}",
        "awards": f"{key}, {_whole('season division')}, {_text('name figure')}, player {_PLAYER}, club {_CLUB}",
        "records": f"name TEXT PRIMARY KEY, {_whole('value season')}, {_text('text link')}",
        "progress": f"""player {_PLAYER}, {_whole("season week")}, overall REAL NOT NULL, {_skills()},
            PRIMARY KEY (player, season, week)""",
        "pictures": f"club {_CLUB}, kind TEXT NOT NULL, png BLOB NOT NULL, PRIMARY KEY (club, kind)",
    }
    for name, columns in tables.items():
        rowless = ", WITHOUT ROWID" if name in ("tallies", "standings", "progress") else ""
        db.execute(f"CREATE TABLE {name} ({columns}) STRICT{rowless}")
    for table, columns in (
        ("matches", "season"),
        ("ledger", "club, season"),
        ("tallies", "player"),
        ("contracts", "player"),
        ("messages", "inbox, read"),
    ):
        db.execute(f"CREATE INDEX {table}_by_{columns.split(',')[0]} ON {table} ({columns})")
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


@migrations()
def m002_touchline_and_galaxy(db: Database) -> None:
    for table, names, kind in (
        ("career", "live_touchline", "TEXT NOT NULL DEFAULT '{}'"),
        ("career", "challenging core_season", "INTEGER NOT NULL DEFAULT 0"),
        ("manager", "designs", "TEXT NOT NULL DEFAULT '[]'"),
        ("manager", "own_rigs", "INTEGER NOT NULL DEFAULT 0"),
        ("deals", "gives_worlds takes_worlds", "TEXT NOT NULL DEFAULT '[]'"),
        ("deals", "gives_coach takes_coach", "INTEGER NOT NULL DEFAULT 0"),
        ("players", "born", "INTEGER REFERENCES worlds"),
    ):
        for name in names.split():
            db.execute(f"ALTER TABLE {table} ADD COLUMN {name} {kind}")
    key, world, anyone = "id INTEGER PRIMARY KEY", "INTEGER NOT NULL REFERENCES worlds", "INTEGER REFERENCES clubs"
    modules = "beam photon missile kinetic armour shield countermeasure velocity structure"
    learned = "center wing guard diamond phalanx spear screen"
    tables = {
        "galaxy": f"{key} CHECK (id = 1), {_whole('key stars first_day')}, density REAL NOT NULL, recipe TEXT NOT NULL",
        "worlds": f"""{key}, {_text("name biosphere resources trait sway")}, holder {anyone}, won_by TEXT,
            {_whole("x y population won_season stewards")}, {_real("following discord")}""",
        "backrooms": f"""club INTEGER PRIMARY KEY REFERENCES clubs, home {world}, {_text("agent task rigs")},
            staff REAL NOT NULL, target INTEGER, project TEXT, {_whole("project_day approached")}, secrets {anyone},
            next_task TEXT, next_target INTEGER, greed REAL NOT NULL,
            {_whole(" ".join(f"{module}_level" for module in modules.split()))}""",
        "coaches": f"""{key}, {_text("name species")}, club {anyone}, {_whole("age retire_age joined on_tour")},
            {_real("aptitude loyalty pressure")}, {_real(" ".join(f"{name}_skill" for name in learned.split()))}""",
        "expeditions": f"{key}, club {_CLUB}, world {world}, {_whole('modules left_day arrives_day over')}",
        "tours": f"""{key}, club {_CLUB}, world {world}, holder {_CLUB},
            {_whole("promoters ultras next_day arenas matches waves challenges challenged challenge_due over")}""",
        "conquests": f"{key}, {_whole('season week')}, world {world}, club {_CLUB}, loser {anyone}, way TEXT NOT NULL",
        "friendlies": f"""{key}, {_whole("season week scored conceded won")}, club {_CLUB},
            world INTEGER REFERENCES worlds, holder {anyone}, record BLOB NOT NULL""",
    }
    for name, columns in tables.items():
        db.execute(f"CREATE TABLE {name} ({columns}) STRICT")
    db.execute("PRAGMA user_version = 2")


@migrations()
def m003_rules_and_happenings(db: Database) -> None:
    db.execute("ALTER TABLE standings ADD COLUMN points INTEGER NOT NULL DEFAULT 0")
    db.execute("UPDATE standings SET points = 3 * won + drawn")
    db.execute("DELETE FROM pictures WHERE png = x''")
    # Links that are not JSON are carried over too, so that the check calls them damage.
    links = "json(iif(json_valid(links), links, json_quote(links)))"
    # What was written in words is kept as one more kind of happening.
    for table, fields, replaced in (
        ("messages", f"'sender', sender, 'title', title, 'body', body, 'about', {links}", "sender title body links"),
        ("records", "'sender', '', 'title', name, 'body', text, 'about', json_array(link)", "text link"),
    ):
        db.execute(f"ALTER TABLE {table} ADD COLUMN kind TEXT NOT NULL DEFAULT 'old_letter'")
        db.execute(f"ALTER TABLE {table} ADD COLUMN arguments TEXT NOT NULL DEFAULT ''")
        db.execute(f"UPDATE {table} SET arguments = json_object({fields})")
        for column in replaced.split():
            db.execute(f"ALTER TABLE {table} DROP COLUMN {column}")
    db.execute("ALTER TABLE messages ADD COLUMN club INTEGER REFERENCES clubs")
    # A figure was "12 goals", "30 tackles and blocks" or "a mean mark of 7.25".
    db.execute("ALTER TABLE awards ADD COLUMN value REAL NOT NULL DEFAULT 0")
    db.execute("UPDATE awards SET value = CAST(replace(figure, 'a mean mark of ', '') AS REAL)")
    db.execute("ALTER TABLE awards DROP COLUMN figure")
    for name, neutral in {
        "lane": "any",
        "length": "mixed",
        "shooting": "mixed",
        "defence": "mixed",
        "mark": "nobody",
    }.items():
        db.execute(f"ALTER TABLE clubs ADD COLUMN {name} TEXT NOT NULL DEFAULT '{neutral}'")
    # Shots were not counted, so only those that went in are known.
    db.execute("ALTER TABLE tallies ADD COLUMN shots INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE tallies ADD COLUMN role TEXT NOT NULL DEFAULT 'wing'")
    db.execute("""UPDATE tallies SET shots = goals, role = coalesce((
        SELECT iif(blocking + toughness > endurance + max(passing, vision), 'guard',
            iif(passing > vision, 'wing', 'center'))
        FROM players WHERE id = tallies.player), role)""")
    db.execute("ALTER TABLE coaches ADD COLUMN player INTEGER REFERENCES players")
    db.execute("ALTER TABLE manager ADD COLUMN reputation REAL NOT NULL DEFAULT 0")
    for names, kind in (
        ("traits", "TEXT NOT NULL DEFAULT '[]'"),
        ("want", "TEXT NOT NULL DEFAULT 'minutes'"),
        ("injury", "TEXT NOT NULL DEFAULT ''"),
        ("home_club former_club lent_by raised_by", "INTEGER REFERENCES clubs"),
        ("old_friend", "INTEGER REFERENCES players"),
        ("listed focus", "TEXT"),
        ("load", "TEXT NOT NULL DEFAULT 'normal'"),
        ("content", "REAL NOT NULL DEFAULT 50"),
        ("form", "REAL NOT NULL DEFAULT 0"),
        ("games_for_lender", "INTEGER NOT NULL DEFAULT 0"),
        ("known past_games past_goals unrest wants_out benched owed_starts rushed_days", "INTEGER NOT NULL DEFAULT 0"),
    ):
        for name in names.split():
            db.execute(f"ALTER TABLE players ADD COLUMN {name} {kind}")
    for table, names, kind in (
        ("contracts", "appeal ceiling", "INTEGER NOT NULL DEFAULT 0"),
        ("contracts", "pledge", "TEXT"),
        ("deals", "loan wage due asked reserve countered", "INTEGER NOT NULL DEFAULT 0"),
        ("deals", "rival", "INTEGER REFERENCES clubs"),
        ("deals", "why_bought why_sold", "TEXT"),
        ("worlds", "built", "TEXT NOT NULL DEFAULT '[]'"),
        ("worlds", "wonder", "TEXT NOT NULL DEFAULT ''"),
        ("worlds", "rising", "TEXT"),
        ("worlds", "rising_weeks taken", "INTEGER NOT NULL DEFAULT 0"),
        ("tours", "tourists", "TEXT NOT NULL DEFAULT '[]'"),
        ("tours", "attended", "INTEGER NOT NULL DEFAULT 0"),
        ("friendlies", "foe", "TEXT"),
    ):
        for name in names.split():
            db.execute(f"ALTER TABLE {table} ADD COLUMN {name} {kind}")
    db.execute("UPDATE friendlies SET foe = 'core' WHERE world IS NULL")
    db.execute("UPDATE deals SET due = day + 5")
    db.execute("PRAGMA user_version = 3")
