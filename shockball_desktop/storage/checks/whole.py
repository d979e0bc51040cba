"""The one check that decides whether a save is sound: for `shockball check`, for opening it, and for each backup."""

from collections.abc import Callable, Iterator
from contextlib import closing

from shockball_desktop.career import invariants
from shockball_desktop.domain.errors import Damaged, DamagedPages, DamagedReplays
from shockball_desktop.storage.checks import history, replays, structure, values
from shockball_desktop.storage.save import Save

Stage = Callable[[Save], Iterator[list[str]]]
"""It works in short steps, and yields the faults that each has found."""


def _living(save: Save) -> Iterator[list[str]]:
    yield list(invariants.faults(save.read_world()))


# Each stage relies on those before it having passed.
_OF_THE_FILE: tuple[Stage, ...] = (structure.tables, structure.table_pages, structure.page_list)
_OF_THE_ROWS: tuple[Stage, ...] = (
    structure.generated_tables,
    values.in_range,
    history.references,
    history.totals,
    history.numbering,
    history.links,
)
_OF_THE_CAREER: tuple[Stage, ...] = (*_OF_THE_ROWS, _living, replays.scores, replays.readable)
_KINDS: dict[Stage, type[Damaged]] = {
    structure.table_pages: DamagedPages,
    structure.page_list: DamagedPages,
    replays.readable: DamagedReplays,
}


def checking(save: Save) -> Iterator[None]:
    """In steps, between which play can go on if this is a copy. It raises `Damaged` unless the save is sound."""
    save.sound = False
    yield from _run(save, _OF_THE_FILE)
    if save.outdated:
        with closing(upgraded_copy(save)) as copy:
            yield from _run(copy, _OF_THE_CAREER)
    else:
        yield from _run(save, _OF_THE_CAREER)
    save.sound = True


def verify(save: Save, *, afresh: bool = False) -> None:
    """As `checking`. Unless `afresh`, only the living world is checked if its checksum holds."""
    if not afresh and save.checksum_holds() and not save.outdated:
        for _ in _run(save, (_living,)):
            pass
        save.sound = True
    else:
        for _ in checking(save):
            pass


def faults(save: Save) -> list[str]:
    try:
        verify(save, afresh=True)
    except Damaged as damage:
        return damage.faults
    return []


def upgraded_copy(save: Save) -> Save:
    with save.watched():
        copy = save.private_copy()
    try:
        copy.upgrade(vet)
    except BaseException:
        copy.close()
        raise
    return copy


def vet(save: Save) -> None:
    """As much of the check as a save can pass in the middle of its upgrade."""
    for _ in _run(save, _OF_THE_ROWS):
        pass


def _run(save: Save, stages: tuple[Stage, ...]) -> Iterator[None]:
    for stage in stages:
        found: list[str] = []
        try:
            for step in stage(save):
                found += step
                yield
        except Damaged as damage:
            found += damage.faults
        if found:
            raise _KINDS.get(stage, Damaged)(save.path, found)
