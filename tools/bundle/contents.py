"""Checks the files of a finished bundle."""

from pathlib import Path

from bundle import game, qt

MOST_MEGABYTES = 250


def megabytes(folder: Path) -> float:
    """In millions of bytes. A link counts for nothing."""
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file() and not file.is_symlink()) / 1e6


def faults(folder: Path) -> list[str]:
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if not path.is_dir()}
    wanted = ["licences/README.txt", "licences/Qt/LGPL-3.txt", "shockball.png", "messages.pot"]
    wanted += [f"_internal/{place}/{Path(source).name}" for source, place in game.data()]
    found = [f"{name} is missing." for name in wanted if name not in files]
    inner = [name for name in files if name.startswith("_internal/")]
    found += [f"{name} is a part of Qt that the game does not use." for name in inner if qt.unwanted(name)]
    found += [f"{name} is a link to nothing." for name, path in files.items() if not path.exists()]
    if (size := megabytes(folder)) >= MOST_MEGABYTES:
        found.append(f"The folder is {size:.0f} MB, and must be under {MOST_MEGABYTES}.")
    return found
