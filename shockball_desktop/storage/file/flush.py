"""Gets what has been written onto the drive itself."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def flush_file(path: Path) -> None:
    _flush(path, os.O_RDWR)


def flush_folder(path: Path) -> None:
    """Windows cannot flush a folder, and has no need to."""
    with suppress(OSError):
        _flush(path, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    handle = os.open(path, mode)
    try:
        os.fsync(handle)
        if sys.platform == "darwin":
            import fcntl

            # There `fsync` stops at the drive's cache. Some of its disks allow no more.
            with suppress(OSError):
                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
    finally:
        os.close(handle)
