"""Creating, opening and advancing a career."""

from collections.abc import Callable
from contextlib import closing
from os import PathLike
from pathlib import Path
from secrets import randbelow
from typing import Any, Self

from shockball_desktop.app import places, shelf
from shockball_desktop.app.backups import Keeper
from shockball_desktop.app.commands import Commands
from shockball_desktop.app.galaxy_commands import GalaxyCommands
from shockball_desktop.app.running import Run, goal
from shockball_desktop.app.session import Session
from shockball_desktop.career import invariants, league
from shockball_desktop.career.founding import Options, found_world
from shockball_desktop.career.ownership import Identity
from shockball_desktop.domain.errors import Refusal, SaveError
from shockball_desktop.domain.language import tr
from shockball_desktop.storage import audit, connection, copies, export
from shockball_desktop.storage.drafts import refuse_existing
from shockball_desktop.storage.save import Save
from shockball_desktop.storage.vault import full
from shockball_desktop.strategy.library import load_folders
from shockball_desktop.strategy.model import Strategy
from shockball_desktop.strategy.problems import Problem


class Career(Session):
    """An open save. Close it, or use it in a `with` block."""

    def __init__(self, save: Save, keeper: Keeper | None = None) -> None:
        super().__init__(save)
        self.keeper = keeper
        """Of its backups. A read-only career has none."""
        self.commands = Commands(self)
        self.galaxy_commands = GalaxyCommands(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        (self.keeper or self.save).close()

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
    ) -> None:
        """Play on with assistants running the user's club. Give exactly one of the four."""
        Run(self, goal(self.world.state, days, weeks, seasons, to_week), attended=False).complete()

    def table(self, division: int = 1) -> list[dict[str, Any]]:
        """This season's table, from the top."""
        if not 1 <= division <= (divisions := self.world.state.divisions):
            raise Refusal(
                tr("There is no division {division}.", division=division),
                tr("Choose from 1 to {divisions}.", divisions=divisions),
            )
        keys = ("position", "club", "played", "won", "drawn", "lost", "scored", "conceded", "points")
        lines = league.table(self.world, division)
        return [{"name": self.club(line.club).name} | {key: getattr(line, key) for key in keys} for line in lines]

    def export(self, kind: str) -> list[dict[str, Any]]:
        """What `shockball export` prints as JSON."""
        return export.as_objects(export.export(self.save, self.world, kind))

    def check(self) -> list[str]:
        """All that is wrong with the file or the game in it; nothing, if it is sound."""
        return [*audit.faults(self.save), *invariants.faults(self.world)]


def open_career(path: str | PathLike[str], *, read_only: bool = False) -> Career:
    """A file that cannot be opened is left as it was. So is an older one that is only read."""
    save, keeper = (Save.open(Path(path), write=False), None) if read_only else hold(Path(path))
    try:
        if save.outdated:
            if keeper:
                keeper.back_up_before_upgrade()
            save.upgrade()
        career = Career(save, keeper)
        if read_only:
            save.seal()
    except BaseException:
        (keeper or save).close()
        raise
    return career


def hold(path: Path) -> tuple[Save, Keeper]:
    """Lock a save and check it, whatever its format. The keeper closes it."""
    if full(path).is_relative_to(full(places.backups_folder())):
        raise SaveError(
            tr("{path} is a backup, and playing it would change it.", path=path), tr("Import it, or play a copy of it.")
        )
    if connection.crashed(path):
        # A writer would fold the crash's log into the file, even into a damaged one, so a reader goes first.
        with closing(Save.open(path, write=False)) as reader:
            copies.verify(reader)
            if not reader.outdated:
                reader.load()
    save = Save.open(path)
    try:
        keeper = Keeper(save)
        keeper.check()
    except BaseException:
        save.close()
        raise
    return save, keeper


def create_career(
    path: str | PathLike[str],
    *,
    seed: int | None = None,
    divisions: int = 3,
    clubs: int = 12,
    stars: int = 10_000,
    density: float = 1.0,
    club_name: str | None = None,
    difficulty: str = "normal",
    strategies: str | PathLike[str] | None = None,
    on_skipped: Callable[[Problem], None] | None = None,
) -> Career:
    """As `shockball new`. `on_skipped` hears of each mistake that kept a strategy file out."""
    found = None if club_name is None else Identity(club_name)
    options = Options(
        new_seed() if seed is None else seed, divisions, clubs, stars, difficulty, found=found, density=density
    )
    if strategies is not None and not Path(strategies).is_dir():
        raise Refusal(
            tr("There is no folder {strategies}.", strategies=strategies),
            tr("Give the folder that holds your strategy files."),
        )
    library = shelf.strategy_library() if strategies is None else load_folders(Path(strategies))
    for problem in library.errors if on_skipped else ():
        on_skipped(problem)  # type: ignore[misc]
    return start_career(Path(path), options, list(library.strategies.values()))


def start_career(path: Path, options: Options, strategies: list[Strategy]) -> Career:
    refuse_existing(path)
    Save.create(path, found_world(options, strategies))
    return open_career(path)


def start_in_saves_folder(options: Options) -> Career:
    """With the shipped strategies and the user's, in a file named after the club or the player."""
    world = found_world(options, list(shelf.strategy_library().strategies.values()))
    named = world.clubs[world.manager.club] if world.manager.club else world.players[world.manager.player]
    path = places.unused_save_path(named.name)
    Save.create(path, world)
    return open_career(path)


def new_seed() -> int:
    return randbelow(10**9)
