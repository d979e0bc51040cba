"""A match between any two clubs, outside a career. It is kept in a file of its own until it ends."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from msgspec import convert
from msgspec.json import encode

from shockball_desktop.app.files import folders
from shockball_desktop.app.matches import stories
from shockball_desktop.app.matches.broadcast import Badge, Live, badge
from shockball_desktop.career.competitions.matchday import team_of
from shockball_desktop.career.competitions.plans import ASSISTANT, mind_of
from shockball_desktop.career.finance.money import crowd
from shockball_desktop.career.galaxy.ways.friendlies import rested
from shockball_desktop.career.world import World
from shockball_desktop.domain.club import Club
from shockball_desktop.domain.errors import Refusal, SaveError, ShockballError
from shockball_desktop.domain.instructions import INSTRUCTIONS, Duty
from shockball_desktop.domain.player import Player
from shockball_desktop.domain.rigs import Rig
from shockball_desktop.domain.tactics import Tactics
from shockball_desktop.match.engine.coaching.planning import prepared
from shockball_desktop.match.engine.coaching.selection import Squad
from shockball_desktop.match.engine.journal import Noted, catch_up
from shockball_desktop.match.events import AWAY, HOME
from shockball_desktop.match.forecast.outlook import ForecastMatch
from shockball_desktop.match.occasion import Occasion
from shockball_desktop.match.setup import UNTAUGHT, Setup, Team
from shockball_desktop.match.story import Venue
from shockball_desktop.rules.loading import classic_mod, rules_with
from shockball_desktop.rules.mods import Mod
from shockball_desktop.rules.sections.stars import Biosphere
from shockball_desktop.strategy.reader import stored_strategy
from shockball_desktop.text.translate import tr


@dataclass
class _Kept:
    seed: int
    side: int
    badges: list[Badge]
    teams: list[dict[str, Any]]
    occasion: dict[str, Any]
    tick: int = 0
    orders: list[Noted] = field(default_factory=list)
    touchline: dict[str, Any] = field(default_factory=dict)
    mods: list[dict[str, str]] = field(default_factory=lambda: _rules_of(classic_mod()))
    """The first release kept none, and played by the classic rules."""
    two_callers: bool = False
    coaches: tuple[str, str] = ("", "")
    venue: Venue = Venue()  # noqa: RUF009 - frozen


class Exhibition(Live):
    def __init__(self, kept: _Kept) -> None:
        self._kept = kept
        home, away = map(_read_team, kept.teams)
        rules, occasion = (
            rules_with(tuple(Mod(mod["name"], mod["rules"]) for mod in kept.mods)),
            Occasion(**kept.occasion),
        )
        reviewed = (HOME, AWAY) if kept.two_callers else (kept.side,)
        match = ForecastMatch(Setup(rules, home, away, occasion, kept.two_callers), kept.seed, reviewed)
        catch_up(match, kept.orders, kept.tick)
        venue = convert(kept.venue, Venue)
        story = stories.of_teams(kept.seed, match.setup, venue._replace(biosphere=convert(venue.biosphere, Biosphere)))
        super().__init__(match, (HOME, AWAY)[kept.side], kept.touchline, story)
        self.title = tr("Exhibition")
        self.coach_names = str(kept.coaches[HOME]), str(kept.coaches[AWAY])
        self.badges = [Badge(str(primary), str(secondary), int(crest)) for primary, secondary, crest in kept.badges]

    def finish(self) -> None:
        with suppress(OSError):
            _file().unlink()

    def _keep(self, tick: int, order: Noted | None, touchline: dict[str, Any]) -> None:
        orders = [*self._kept.orders, order] if order else self._kept.orders
        kept = replace(self._kept, tick=tick, orders=orders, touchline=touchline)
        try:
            folders.write_text(_file(), encode(kept).decode())
        except OSError as error:
            raise SaveError(
                tr("{file} could not be written: {reason}.", file=_file(), reason=error.strerror), tr("Check the disk.")
            ) from error
        self._kept = kept


def arrange(
    world: World,
    clubs: tuple[Club, Club],
    seed: int,
    *,
    side: int | None,
    difficulty: str,
    neutral: bool,
    needs_winner: bool,
) -> Exhibition:
    """Everyone is fit and rested, and each club's strategy picks its team. Without a `side`, two people play."""
    if clubs[HOME] is clubs[AWAY]:
        raise Refusal(tr("A club cannot play itself."), tr("Choose another opponent."))
    occasion = Occasion(neutral, needs_winner=needs_winner)
    squads = [Squad(world.rules, list(map(rested, world.squads[club.id]))) for club in clubs]
    minds = [mind_of(world, club, seed) if side == 1 - index else ASSISTANT for index, club in enumerate(clubs)]
    teams = prepared(
        world.rules, [team_of(world, clubs, squads, index, occasion, minds[index]) for index in (HOME, AWAY)]
    )
    if side is not None:
        level = world.rules.difficulty[world.rules.difficulty_named(difficulty)]
        teams[1 - side] = replace(teams[1 - side], offence=level.offence)
    badges = list(map(badge, clubs))
    terms = {"neutral": neutral, "needs_winner": needs_winner}
    return Exhibition(
        _Kept(
            seed,
            side or HOME,
            badges,
            list(map(_written_team, teams)),
            terms,
            mods=_rules_of(*world.mods_and_laws),
            two_callers=side is None,
            coaches=(world.coaches[clubs[HOME].id].name, world.coaches[clubs[AWAY].id].name),
            venue=Venue() if neutral else stories.home_of(world, clubs[HOME], crowd(world, clubs[HOME])),
        )
    )


def unfinished() -> Exhibition | None:
    """Nothing depends on an exhibition, so one whose file cannot be read is simply not offered."""
    with suppress(OSError, ValueError, TypeError, LookupError, AttributeError, RecursionError, ShockballError):
        return Exhibition(_Kept(**json.loads(_file().read_bytes())))
    return None


def _rules_of(*mods: Mod) -> list[dict[str, str]]:
    return [{"name": mod.name, "rules": mod.rules} for mod in mods]


def _file() -> Path:
    return folders.home() / "exhibition.json"


def _written_team(team: Team) -> dict[str, Any]:
    return asdict(replace(team, strategy=None)) | {"strategy": team.strategy.source if team.strategy else None}


def _read_team(values: dict[str, Any]) -> Team:
    parsed: dict[str, Any] = {
        "players": tuple(_read_player(player) if player else None for player in values["players"]),
        "tactics": convert(values["tactics"], Tactics),
        "duties": tuple((player, Duty(duty)) for player, duty in values.get("duties", ())),
        "adjusts": tuple(name for name in values.get("adjusts", ()) if name in INSTRUCTIONS),
        "rigs": tuple(Rig(name, tuple(powers)) for name, powers, _ in values["rigs"]),
        "bonds": tuple(map(tuple, values.get("bonds", ()))),
        "coaching": tuple(values["coaching"]),
        "taught": tuple(values.get("taught", UNTAUGHT)),
        "strategy": stored_strategy(values["strategy"]),
    }
    return Team(**values | parsed)


def _read_player(values: dict[str, Any]) -> Player:
    return replace(Player(**values), traits=tuple(values.get("traits", ())))
