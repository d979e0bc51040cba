"""Opens a draft from a mod or a career, saves it as a mod, and keeps it from one day to the next."""

import io
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path

import msgspec
import tomlkit
from msgspec.structs import replace

from shockball_desktop.app.career import new_seed, open_career
from shockball_desktop.app.editor.draft import ID, PICTURE, Draft, check_tables, roster_cells, with_sheet
from shockball_desktop.app.editor.rules import rules_of
from shockball_desktop.app.files import folders
from shockball_desktop.app.files.mod_files import is_written_by_game, read_mod, write_mod
from shockball_desktop.app.files.mods import check_mods, unused_mod_path
from shockball_desktop.app.files.strategy_files import strategy_library
from shockball_desktop.career.mods.columns import CLUB_COLUMNS, PLAYER_COLUMNS
from shockball_desktop.career.mods.roster import Given, crest_key, read_roster
from shockball_desktop.career.mods.roster_file import Cells, read_sheet
from shockball_desktop.career.mods.roster_players import club_values, player_values
from shockball_desktop.career.new_world import populate
from shockball_desktop.career.options import Options
from shockball_desktop.career.world import World
from shockball_desktop.domain.names import LONGEST_NAME, clean_name
from shockball_desktop.domain.ranges import FEWEST_STARS
from shockball_desktop.rules.loading import rules_with
from shockball_desktop.rules.mods import MANIFEST, ROSTER, RULES, BrokenMod, Mod, parse
from shockball_desktop.storage.archive import Archive
from shockball_desktop.storage.export import write_csv
from shockball_desktop.text.translate import tr

_ORDER = ("club", "division", *PLAYER_COLUMNS, *CLUB_COLUMNS[2:], "league")


def open_draft(path: Path) -> Draft:
    """From a mod, a roster or a saved career. A roster's cells may have mistakes, which can be mended here."""
    if path.suffix.lower() == ".db":
        with open_career(path, read_only=True) as career:
            career.require_sound()
            return replace(draft_of_world(career.world, career.archive), name=path.stem[:LONGEST_NAME])
    mod = read_mod(path)
    parse(mod.rules, mod.path(RULES))
    # Any other zip may hold more than a draft does, such as a readme.
    ours = path.parent.resolve() == folders.mods_folder().resolve() and is_written_by_game(path)
    files = tuple(one for one in mod.files if one[0] != ROSTER)
    draft = Draft(
        mod.name, mod.about, rules=mod.rules, files=files, source=str(path) if ours else "", saved_name=mod.name
    )
    if (text := mod.text(ROSTER)) is not None:
        sheet = read_sheet(text, mod.path(ROSTER))
        with suppress(BrokenMod):
            draft = replace(draft, league=read_roster(rules_with((mod,)), sheet.rows, "").size())
        draft = with_sheet(draft, sheet)
    pictures = {crest_key(name): picture for name, picture in mod.crests}
    clubs = (one | picture_cell(pictures.get(crest_key(one["club"]))) for one in draft.clubs)
    return replace(draft, clubs=tuple(clubs))


def generated_draft(draft: Draft) -> Draft:
    """With every club and player that a new career would add to it."""
    strategies = list(strategy_library().strategies.values())
    world = populate(Options(new_seed(), *draft.league, FEWEST_STARS, mods=(as_mod(draft),)), strategies)
    whole = draft_of_world(world)
    typed = {one["club"].casefold(): one for one in draft.clubs if one}
    own = {(one["club"].casefold(), one["name"]): {"you": one["you"]} for one in draft.players if "you" in one}
    clubs = (
        {key: text for key, text in one.items() if key != "cash"} | typed.get(one["club"].casefold(), {})
        for one in whole.clubs
    )
    # The user's own come first, as the first is the one that he is offered.
    order = sorted(clubs, key=lambda one: [*typed, one["club"].casefold()].index(one["club"].casefold()))
    ranks = {one["club"].casefold(): rank for rank, one in enumerate(order)}
    players = (one | own.get((one["club"].casefold(), one["name"]), {}) for one in whole.players)
    return replace(
        draft, clubs=tuple(order), players=tuple(sorted(players, key=lambda one: ranks[one["club"].casefold()]))
    )


def draft_of_world(world: World, archive: Archive | None = None, *, ids: bool = False) -> Draft:
    clubs, players = [], []
    for club in sorted(world.clubs.values(), key=lambda club: club.division):
        picture = picture_cell(archive.picture(club.id, "crest") if archive else None)
        clubs.append(_cells(club_values(club) | ({ID: club.id} if ids else {})) | picture)
        for player in world.squads[club.id]:
            marks = (
                {ID: player.id, "overall": int(player.overall)} if ids else {"you": "yes" if player is world.me else ""}
            )
            players.append(_cells({"club": clubs[-1]["club"]} | player_values(player) | marks))
    return Draft(
        league=(world.state.divisions, world.state.clubs_per_division), clubs=tuple(clubs), players=tuple(players)
    )


def picture_cell(picture: bytes | None) -> Cells:
    return {PICTURE: b64encode(picture).decode()} if picture else {}


def picture_in(club: Cells) -> bytes | None:
    with suppress(ValueError):
        return b64decode(club.get(PICTURE, "")) or None
    return None


def as_mod(draft: Draft) -> Mod:
    """Raises a `Refusal` if it has mistakes."""
    check_tables(rules_of(draft), draft)
    files = dict(draft.files)
    manifest = tomlkit.parse(files.get(MANIFEST, ""))
    manifest["name"] = name = clean_name(draft.name.strip() or tr("My mod"), tr("Mod's name"))
    manifest["about"] = draft.about
    files[MANIFEST] = tomlkit.dumps(manifest)
    if rows := roster_cells(draft):
        read_roster(rules_of(draft), enumerate(rows, 2), ROSTER).check_fit(*draft.league)
        columns = [column for column in _ORDER if any(column in row for row in rows)]
        write_csv((columns, [[row.get(column) for column in columns] for row in rows]), text := io.StringIO())
        files[ROSTER] = text.getvalue()
    crests = ((crest_key(one["club"]), picture) for one in draft.clubs if (picture := picture_in(one)))
    mod = Mod(name, draft.rules, files=tuple(sorted(files.items())), crests=tuple(dict(crests).items()))
    check_mods((mod,))
    return mod


def save_draft(draft: Draft) -> Draft:
    """In the user's folder of mods. The draft that comes back knows its file."""
    mod = as_mod(draft)
    same = draft.source and draft.saved_name == mod.name
    write_mod(mod, path := Path(draft.source) if same else unused_mod_path(mod.name))
    return replace(draft, name=mod.name, source=str(path), saved_name=mod.name)


def last_draft() -> Draft:
    """As the editor was left, or else an empty one."""
    with suppress(OSError, msgspec.MsgspecError, UnicodeError, BrokenMod):
        draft = msgspec.json.decode(_kept().read_bytes(), type=Draft)
        for text in (draft.rules, dict(draft.files).get(MANIFEST, "")):
            parse(text, "")
        return draft
    return Draft()


def keep_draft(draft: Draft) -> None:
    """A disk that refuses it is not worth an interruption, since Save will say so."""
    with suppress(OSError, UnicodeError):
        folders.write_bytes(_kept(), msgspec.json.encode(draft))


def _kept() -> Path:
    return folders.home() / "editor-draft.json"


def _cells(values: Given) -> Cells:
    texts = {key: f"{value:g}" if isinstance(value, float) else str(value) for key, value in values.items()}
    return {key: text for key, text in texts.items() if text}
