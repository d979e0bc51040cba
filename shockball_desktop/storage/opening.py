"""Opens a save and checks it, putting right what can be put right without loss."""

from contextlib import ExitStack, suppress
from pathlib import Path

from shockball_desktop.domain.errors import Damaged, DamagedPages, SaveError
from shockball_desktop.storage import mend
from shockball_desktop.storage.checks import whole
from shockball_desktop.storage.file import connection
from shockball_desktop.storage.save import Save
from shockball_desktop.text.translate import tr


def look(path: Path, *, afresh: bool = False) -> tuple[Save, Damaged | None]:
    """Only to be read, and with what is wrong with it, if anything."""
    save, damage = _checked(Save.open(path, write=False), afresh)
    if damage and connection.crashed(path):
        # If the file is sound by itself, it has been put in the place of the one that the log belongs to.
        with suppress(SaveError):
            alone, fault = _checked(Save.open(path, write=False, without_log=True), afresh)
            (alone if fault else save).close()
            return (save, damage) if fault else (alone, None)
    return save, damage


def hold(path: Path) -> Save:
    """Locked for writing, and sound."""
    # A writer would fold a crash's log into the file, even into a damaged one, so then a reader checks it first.
    save, damage = look(path) if connection.crashed(path) else _checked(Save.open(path), False)
    with ExitStack() as copies:
        try:
            mended = _mended(save, damage) if damage else None
            if mended:
                copies.callback(mended.close)
            if not save.held:
                save.close()
                save = Save.open(path, without_log=save.without_log)
            if mended:
                save.replace_with(mended)
        except BaseException:
            save.close()
            raise
    save.sound = True
    if mended:
        save.notices.append(tr("An index of {file} was damaged, and has been rebuilt.", file=path.name))
    if save.without_log:
        save.notices.append(
            tr(
                "The game last stopped without closing {file}, and it seems that the file has been replaced since. "
                "If this is not the day that you expect, look at its backups in the Load screen.",
                file=path.name,
            )
        )
    return save


def _checked(save: Save, afresh: bool) -> tuple[Save, Damaged | None]:
    try:
        whole.verify(save, afresh=afresh)
    except Damaged as damage:
        return save, damage
    except BaseException:
        save.close()
        raise
    return save, None


def _mended(save: Save, damage: Damaged) -> Save:
    if isinstance(damage, DamagedPages):
        with suppress(SaveError):
            return mend.with_new_indexes(save)
    raise damage
