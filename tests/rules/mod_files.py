"""Writes mods for the tests."""

from zipfile import ZIP_DEFLATED, ZipFile

from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import Mod

TWO_POINTS = "[league]\npoints_for_win = 2\n"


def mod_folder(path, rules=TWO_POINTS, manifest='name = "Two points"\n'):
    path.mkdir(parents=True)
    for name, text in (("mod.toml", manifest), ("rules.toml", rules)):
        if text is not None:
            (path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def mod_zip(path, inside="", others=(), compression=ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(path, "w", compression) as archive:
        archive.writestr(f"{inside}mod.toml", 'name = "Two points"\n')
        archive.writestr(f"{inside}rules.toml", TWO_POINTS)
        for name, text in dict(others).items():
            archive.writestr(name, text)
    return path


def mods(*texts):
    return tuple(Mod(f"mod{number}", text) for number, text in enumerate(texts, 1))


def modded(*texts):
    return rules_with(mods(*texts))
