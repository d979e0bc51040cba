"""What the user has done as a manager, and the achievements of `resources/achievements.toml` that it earns."""

from enum import StrEnum
from functools import cache

from msgspec import Struct, convert

from shockball_desktop.career.history import Standing
from shockball_desktop.career.news.kinds.competitions import AwardWon, CoreChallenged
from shockball_desktop.career.news.kinds.pressure import Achieved
from shockball_desktop.career.world import World
from shockball_desktop.domain.arithmetic import add_up
from shockball_desktop.domain.resources import read_toml


class Feat(StrEnum):
    """Something that is counted. Saves hold these words."""

    MATCHES = "matches"
    WINS = "wins"
    SEASONS = "seasons"
    CLUBS = "clubs"
    TITLES = "titles"
    TOP_TITLES = "toptitles"
    PROMOTIONS = "promotions"
    CUPS = "cups"
    DOUBLES = "doubles"
    UNBEATEN_SEASONS = "unbeatenseasons"
    CORE_WINS = "corewins"
    DERBY_WINS = "derbywins"
    ROUTS = "routs"
    COMEBACKS = "comebacks"
    GIANT_KILLINGS = "giantkillings"
    SHOOT_OUTS = "shootouts"
    REPRIEVES = "reprieves"
    SACKINGS = "sackings"
    PROMISES_KEPT = "promiseskept"
    DECISIONS = "decisions"
    FEUDS_ENDED = "feudsended"
    FRIENDSHIPS = "friendships"
    AWARDS = "awards"
    MONTHS = "months"
    # The rest are the most that he has ever had.
    STREAK = "streak"
    UNBEATEN = "unbeaten"
    REPUTATION = "reputation"
    FAN_MOOD = "fanmood"
    COLONIES = "colonies"
    LOCALS = "locals"


class Achievement(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    feat: Feat
    needs: int = 1


@cache
def all_achievements() -> dict[str, Achievement]:
    return convert(read_toml("achievements"), dict[str, Achievement])


def count(world: World, club: int | None, feat: Feat, times: int = 1) -> None:
    """It counts only if the club is the user's."""
    if times and world.is_ours(club):
        reach(world, feat, world.record.counts.get(feat, 0) + times)


def reach(world: World, feat: Feat, number: int) -> None:
    record = world.record
    if number <= record.counts.get(feat, 0):
        return
    record.counts[feat.value] = number
    for key, achievement in all_achievements().items():
        if achievement.feat is feat and number >= achievement.needs and key not in record.achievements:
            record.achievements[key] = world.state.season
            world.emit(Achieved(achievement.name, achievement.about))


def note_week(world: World) -> None:
    if (club := world.manager.club) is not None:
        reach(world, Feat.REPUTATION, int(world.manager.reputation))
        reach(world, Feat.FAN_MOOD, int(world.boardrooms[club].fan_mood))
        reach(world, Feat.COLONIES, len(world.colonies[club]))
        reach(world, Feat.LOCALS, add_up([player.home_club == club for player in world.squads[club]]))


def note_season(world: World, line: Standing, *, promoted: bool, won_cup: bool) -> None:
    won = line.position == 1
    for feat, done in (
        (Feat.SEASONS, True),
        (Feat.TITLES, won),
        (Feat.TOP_TITLES, won and line.division == 1),
        (Feat.PROMOTIONS, promoted),
        (Feat.CUPS, won_cup),
        (Feat.DOUBLES, won and won_cup),
        (Feat.UNBEATEN_SEASONS, line.played and not line.lost),
    ):
        count(world, line.club, feat, int(done))


def note_award(world: World, award: AwardWon) -> None:
    count(world, award.club, Feat.AWARDS)


def note_core(world: World, challenge: CoreChallenged) -> None:
    count(world, challenge.club, Feat.CORE_WINS, challenge.won)
