"""A lock that keeps every other user of SQLite out of a file, whatever this process opens and closes meanwhile.

SQLite's own POSIX locks belong to the process, and it loses them all when it closes any handle to the file, as a file
dialog does. These belong to one handle, and they conflict with SQLite's. Its locks on Windows already work that way.
"""

import os
import struct
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform != "win32":
    import fcntl

SQLITE_LOCKS = sys.platform == "win32"
"""Whether SQLite is left to do the locking. If not, it must be told to take no locks, or it would meet ours."""


def lock(file: BinaryIO) -> bool:
    """Whether it was free."""
    try:
        _set(file, locked=True)
    except (BlockingIOError, PermissionError):
        return False
    return True


def close(file: BinaryIO) -> None:
    """Closing alone would leave the lock with any process that a script has forked."""
    with suppress(OSError, ValueError):
        _set(file, locked=False)
    file.close()


def is_locked(path: Path) -> bool:
    if not os.access(path, os.W_OK):
        return False
    with suppress(OSError), path.open("r+b") as file:
        return not lock(file)
    return False


def _set(file: BinaryIO, *, locked: bool) -> None:
    if sys.platform == "linux":
        whole_file = struct.pack("hhqqi4x", fcntl.F_WRLCK if locked else fcntl.F_UNLCK, os.SEEK_SET, 0, 0, 0)
        fcntl.fcntl(file, fcntl.F_OFD_SETLK, whole_file)
    elif sys.platform != "win32":
        # Unlike Linux, macOS and the BSDs keep these locks in one table with SQLite's.
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if locked else fcntl.LOCK_UN)
