"""Creating, opening and advancing a career."""

import os
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from dataclasses import replace
from os import PathLike
from pathlib import Path
from secrets import randbelow
from typing import Any, Self
from warnings import warn

from shockball_desktop.app import arguments
from shockball_desktop.app.checked import as_a
from shockball_desktop.app.commands.commands import Commands
from shockball_desktop.app.files import folders, strategy_files
from shockball_desktop.app.files.backups import Keeper, note_refusal
from shockball_desktop.app.files.mods import find_mods
from shockball_desktop.app.queries.news import Letter, worded
from shockball_desktop.app.queries.queries import Queries
from shockball_desktop.app.running import Run, goal
from shockball_desktop.app.session import Session
from shockball_desktop.career.founder.founding import Identity
from shockball_desktop.career.mods.roster import roster_of
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.domain.errors import Damaged, Refusal, SaveError
from shockball_desktop.domain.tactics import Role
from shockball_desktop.storage import export, opening
from shockball_desktop.storage.backups.store import full
from shockball_desktop.storage.checks import whole
from shockball_desktop.storage.export import Sheet
from shockball_desktop.storage.file.atomic import refuse_existing
from shockball_desktop.storage.save import Save
from shockball_desktop.strategy.library import load_folders
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.problems import Problem
from shockball_desktop.text.translate import tr


class Career(Session):
    """An open save. Close it, or use it in a `with` block."""

    def __init__(self, save: Save, keeper: Keeper | None = None, damage: Damaged | None = None) -> None:
        super().__init__(save)
        self.keeper = keeper
        """Of its backups. A read-only career has none."""
        self.commands = Commands(self)
        self._queries = Queries(self)
        self._damage = damage
        """A read-only career may be damaged, and then only `check` can be asked of it."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """A notice that nobody has taken becomes a warning, which is how a script hears of it."""
        for notice in self.close_quietly():
            warn(notice, stacklevel=2)

    def close_quietly(self) -> list[str]:
        """Returns the last notices."""
        (self.keeper or self.save).close()
        return self.take_notices()

    def take_notices(self) -> list[str]:
        """What has been put right without asking, such as a file that was replaced. Each is given once."""
        notices, self.save.notices = self.save.notices, []
        return notices

    def take_alerts(self) -> list[Letter]:
        """What has needed the user on the last day that was played. Each is given once."""
        alerts, self.world.alerts = self.world.alerts, []
        return worded(self, alerts)

    def require_sound(self) -> None:
        if self._damage:
            raise self._damage

    @property
    def path(self) -> Path:
        return self.save.path

    @property
    def queries(self) -> Queries:
        self.require_sound()
        return self._queries

    @property
    def season(self) -> int:
        return self.world.state.season

    @property
    def week(self) -> int:
        return self.world.state.week

    def advance(
        self,
        *,
        days: int | None = None,
        weeks: int | None = None,
        seasons: int | None = None,
        to_week: int | None = None,
        assistants: bool = True,
    ) -> None:
        """Give exactly one of the first four. Without `assistants`, only those that the user has switched on run."""
        self.require_sound()
        until = goal(self.world.state, days, weeks, seasons, to_week)
        Run(self, until, attended=False, assisted=as_a(bool, "assistants", assistants)).complete()

    def table(self, division: int = 1) -> list[dict[str, Any]]:
        """This season's table, from the top."""
        keys = ("position", "club", "played", "won", "drawn", "lost", "scored", "conceded", "points")
        lines = self.queries.league.table(division)
        return [{"name": self.club(line.club).name} | {key: getattr(line, key) for key in keys} for line in lines]

    def export(self, kind: str) -> list[dict[str, Any]]:
        """What `shockball export` prints as JSON."""
        return export.as_objects(self.sheet(kind))

    def sheet(self, kind: str) -> Sheet:
        self.require_sound()
        return export.export(self.save, self.world, arguments.text("kind", kind))

    def check(self) -> list[str]:
        """What is wrong with the file or the game in it; nothing, if it is sound."""
        return whole.faults(self.save)


def open_career(path: str | PathLike[str], *, read_only: bool = False) -> Career:
    """A file that cannot be opened is left as it was. So is an older one that is only read."""
    path = arguments.path(path)
    if read_only:
        return _read(path)
    save, keeper = hold(path)
    try:
        if save.outdated:
            keeper.back_up_before_upgrade()
            save.upgrade()
        return Career(save, keeper)
    except BaseException:
        keeper.close()
        raise


def check_career(path: Path) -> Career:
    """Read-only, and only if it passes the whole check now, whatever its checksum says."""
    career = _read(path, afresh=True)
    with ExitStack() as undo:
        undo.callback(career.close)
        career.require_sound()
        undo.pop_all()
    return career


def _read(path: Path, *, afresh: bool = False) -> Career:
    """A damaged save opens if it can be loaded at all, so that `check` can list its faults."""
    save, damage = opening.look(path, afresh=afresh)
    try:
        if save.outdated:
            with closing(save):
                save = whole.upgraded_copy(save)
        career = Career(save, None, damage)
        save.seal()
    except BaseException as error:
        save.close()
        if damage and isinstance(error, Exception):
            raise damage from None
        raise
    return career


def hold(path: Path) -> tuple[Save, Keeper]:
    """Lock a sound save, whatever its format. The keeper closes it."""
    if full(path).is_relative_to(full(folders.backups_folder())):
        raise SaveError(
            tr("{path} is a backup, and playing it would change it.", path=path), tr("Import it, or play a copy of it.")
        )
    try:
        save = opening.hold(path)
    except Damaged as damage:
        note_refusal(damage)
        raise
    save.other_folder = folders.saves_folder()
    try:
        return save, Keeper(save)
    except BaseException:
        save.close()
        raise


def create_career(
    path: str | PathLike[str],
    *,
    seed: int | None = None,
    divisions: int | None = None,
    clubs: int | None = None,
    stars: int = 10_000,
    density: float = 1.0,
    club_name: str | None = None,
    player: Role | str | None = None,
    difficulty: str = "normal",
    strategies: str | PathLike[str] | None = None,
    mods: Iterable[str | PathLike[str]] = (),
    roster: str | PathLike[str] | None = None,
    on_skipped: Callable[[Problem], None] | None = None,
) -> Career:
    """As `shockball new`. `on_skipped` hears of each mistake that kept a strategy file out."""
    chosen = find_mods(mods, roster)
    size = roster_of(chosen).size(
        None if divisions is None else arguments.whole_number("divisions", divisions),
        None if clubs is None else arguments.whole_number("clubs", clubs),
    )
    options = Options(
        new_seed() if seed is None else arguments.whole_number("seed", seed),
        *size,
        arguments.whole_number("stars", stars),
        arguments.text("difficulty", difficulty),
        found=None if club_name is None else Identity(arguments.text("club_name", club_name)),
        density=float(arguments.number("density", density)),
        mods=chosen,
    )
    if player is not None:
        if club_name is not None:
            raise Refusal(
                tr("A career starts either as a player or with a club to found."), tr("Give only one of them.")
            )
        options = replace(options, player_only=True, role=as_a(Role, "player", player))
    if strategies is not None and not os.path.isdir(arguments.path(strategies)):
        raise Refusal(
            tr("There is no folder {strategies}.", strategies=strategies),
            tr("Give the folder that holds your strategy files."),
        )
    library = strategy_files.strategy_library() if strategies is None else load_folders(Path(strategies))
    for problem in library.errors if on_skipped else ():
        on_skipped(problem)  # type: ignore[misc]
    return start_career(arguments.path(path), options, list(library.strategies.values()))


def start_career(path: Path, options: Options, strategies: list[Strategy]) -> Career:
    refuse_existing(path)
    Save.create(path, found_world(options, strategies))
    return open_career(path)


def start_in_saves_folder(options: Options) -> Career:
    """With the shipped strategies and the user's, in a file named after the club or the player."""
    world = found_world(options, list(strategy_files.strategy_library().strategies.values()))
    named = world.clubs[world.manager.club] if world.manager.club else world.players[world.manager.player]
    path = folders.unused_save_path(named.name)
    Save.create(path, world)
    return open_career(path)


def new_seed() -> int:
    return randbelow(10**9)
