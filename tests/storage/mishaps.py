"""Things that go wrong: damaged files, and real processes that are killed or cannot write."""

import multiprocessing
import os
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from shockball_desktop.app import running
from shockball_desktop.app.career import create_career, open_career
from shockball_desktop.app.files import saves
from shockball_desktop.app.matches.broadcast import LiveBroadcast, finish_day
from shockball_desktop.domain.errors import ShockballError
from shockball_desktop.domain.tactics import Boost
from shockball_desktop.match.engine.orders import Order
from shockball_desktop.storage.backups.series import BackupReason

REFUSED = 3
"""The exit code of a process that met an error that the game explains."""
_DISK_CALLS = {"execute", "executemany", "executescript", "backup", "close", "write"}
_DISK_CALLS |= {"link", "rename", "replace", "fsync", "unlink", "mkdir", "rmdir"}

# A fork of a process that has already imported the game starts in milliseconds.
_PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_PROCESSES.set_forkserver_preload(["tests.storage.warmed_up"])


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def contents(path):
    """Every row of the game, whenever the file was made."""
    with open_career(path, read_only=True) as career:
        tables = career.save.query("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '*sqlite_*'")
        return {name: career.save.query(f"SELECT * FROM {name}") for (name,) in tables}


def in_memory(world):
    """All that a world holds, in the order that it holds it. No rule depends on the order of the tallies."""
    held = {shape.__name__: list(rows.items()) for shape, rows in world.collections.items() if rows}
    for name in ("squads", "club_contracts", "player_contracts", "days", "schedules", "colonies"):
        held[name] = {key: rows for key, rows in getattr(world, name).items() if rows}
    return held | {"Tally": world.tallies, "mods": world.mods, "unsaved": [*world.outbox, *world.happened]}


def assert_in_step(career):
    assert in_memory(career.save.read_world()) == in_memory(career.world)


def wipe_page(path, name, only=slice(None)):
    """The first page of a table or an index."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        ((page, size),) = db.execute(
            "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?", [name]
        )
    wiped = range((page - 1) * size, page * size)[only]
    with path.open("r+b") as file:
        file.seek(wiped.start)
        file.write(b"\xff" * len(wiped))


def spoil_history(path):
    """Wipe a page that loading the world never reads."""
    wipe_page(path, "ledger")


def play(path, weeks=0):
    """As the window does: play on, and back up on closing."""
    with open_career(path) as career:
        career.advance(weeks=weeks)
        career.keeper.back_up(BackupReason.CLOSED)


def backups_of(path):
    return [moment.backup for moment in saves.timeline(saves.card_of(path))]


def start(path):
    create_career(path, seed=3, divisions=1, clubs=4).close()


def coach(path):
    """Play the waiting match, or what is left of it, with one order at its tenth tick."""
    with open_career(path) as career:
        if career.world.state.waiting:
            live = LiveBroadcast(career)
            live.reach(10)
            if not career.world.state.live_orders:
                live.give(Order(live.side, boost=Boost.ON, delegate=False))
            for tick in range(11, 71, 6):
                live.reach(tick)
            finish_day(career)


def go_back(path, number):
    saves.go_back(path, saves.card_of(path).series.numbered(number))


def die_after_playing(path, weeks):
    career = open_career(path)
    career.advance(weeks=weeks)
    _die()


def die_after_mischief(path, mischief):
    original, career = path.read_bytes(), open_career(path)
    career.advance(weeks=1)
    path.write_bytes(original) if mischief == "the file as it was opened" else Path(f"{path}-wal").unlink()
    career.advance(weeks=1)
    os._exit(10 + len(career.take_notices()))


def hold_open(path, pipe):
    with open_career(path):
        pipe.send("open")
        pipe.recv()


def spawn(action, *arguments, **trouble):
    """Start a real process. Its `calls` counts those that it has made to SQLite and the disk."""
    calls = _PROCESSES.RawValue("i", 0)
    process = _PROCESSES.Process(
        target=_child, args=(os.environ["SHOCKBALL_HOME"], calls, action, arguments), kwargs=trouble
    )
    process.start()
    process.calls = calls
    return process


def suffer(action, *arguments, **trouble):
    process = spawn(action, *arguments, **trouble)
    process.join()
    return process


def _child(home, calls, action, arguments, kill_at=None, room=None, fatal=False, unprivileged=False):
    """It dies before its `kill_at`th call. A write past `room` bytes fails, or with `fatal` kills it."""

    def count(_frame, event, called):
        if event == "c_call" and called.__name__ in _DISK_CALLS and not isinstance(called.__self__, str):
            calls.value += 1
            if calls.value == kill_at:
                _die()

    os.environ["SHOCKBALL_HOME"] = home
    running.WORTH_SAVING = 0
    if room is not None:
        import resource

        signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    if unprivileged and os.getuid() == 0:
        # Permissions do not bind root.
        os.setuid(65534)
    if kill_at is not None:
        sys.setprofile(count)
    try:
        action(*arguments)
    except ShockballError:
        sys.exit(REFUSED)


def _die():
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
