"""What a line's condition may ask about, and the memory of the match that answers."""

from collections import Counter

from shockball_desktop.domain.names import SPECIES
from shockball_desktop.match.analysis.result import prizes_of
from shockball_desktop.match.events import CAME_OFF, HOME, NOBODY, SHOTS, STOPS, TURNOVERS, Event, Kind
from shockball_desktop.match.replay.record import Record
from shockball_desktop.match.replay.timeline import Frame
from shockball_desktop.match.sport import GOAL_LINE
from shockball_desktop.match.story import Bio, Story

FACTS = {
    "_MI_": "The minute",
    "_MT_": "Minutes left in normal time, or in extra time",
    "_PERIOD_": "1 or 2 for the halves, and 3 for extra time",
    "_INTO_": "The minute of this period, from 1",
    "_LEAD_": "The side's lead after the event, counting a first leg",
    "_WORST_": "The most that the side has been behind",
    "_BEST_": "The most that the side has been ahead",
    "_SCORED_": "The side's goals in this match",
    "_CONCEDED_": "The other side's",
    "_GOALS_": "Goals in the match so far",
    "_UNANSWERED_": "The goals that the side has scored in a row",
    "_QUIET_": "Minutes without a goal before this one",
    "_OPEN_": "1 while the result is in doubt, and 0 once one side's chance of winning is 93% or more",
    "_ODDS_": "The side's chance of winning at kickoff, in per cent",
    "_CHANCE_": "The ballhandler's chance of succeeding, in per cent; -1 if it is not known",
    "_SHOTS_": "The side's shots so far",
    "_OPPSHOTS_": "The other side's",
    "_PENALTIES_": "The side's lead in a shoot-out",
    "_DECIDED_": "1 in the last tick of the match",
    "_DISTANCE_": "Steps from the goal that the side attacks; for a shot, where the shot came from",
    "_LANE_": "The ball's lane afterwards, as the side sees it: -1 left, 0 centre, 1 right",
    "_MATCHUP_": "1 if the play beats the defence that was shown, and -1 if that defence stops it",
    "_BREAK_": "1 on a fast break",
    "_REBOUND_": "1 if a blocked shot comes back to the attack",
    "_STREAK_": "Runs and passes in this possession",
    "_PLAYWON_": "The times that this play has come off for the side",
    "_PLAYLOST_": "The times that it has not",
    "_CHALLENGED_": "1 if a defender took part; never for a miss",
    "_ASSISTED_": "1 if a team-mate took part",
    "_VALUE_": "Style -2 to 2; boost -1 to 1; surge 0 to 2; days injured; the new threshold",
    "_ENERGY_": "The player's energy",
    "_AGE_": "His age; 0 if it is not known",
    "_SPECIES_": "1 Terran, 2 Oruun, 3 Sylphid, 4 Kithrax, 5 Nerevi, 6 Ferrow",
    "_PLAYERGOALS_": "His goals so far",
    "_PLAYERSHOTS_": "His shots so far",
    "_PLAYERLOST_": "The times that he has been tackled or had a pass cut out",
    "_SEASONGOALS_": "His goals for the club this season, with today's; 0 outside the league and the cup",
    "_DROUGHT_": "His matches without a goal before today, this season",
    "_DEBUT_": "1 if it is his first match for the club",
    "_FORMER_": "1 if he has played for the other club",
    "_MATEASSISTS_": "The team-mate's assists so far",
    "_RIVALSTOPS_": "The challenger's tackles and blocks so far",
    "_DUELSWON_": "The challenges that the player has won against this challenger, with the ball or without",
    "_DUELSLOST_": "Those that he has lost to him",
    "_HOMEADV_": "1 at home, -1 away, 0 on neutral ground",
    "_CROWD_": "How full the ground is, in per cent",
    "_CUP_": "1 in the cup",
    "_LEG_": "1 or 2 in a two-legged tie, and otherwise 0",
    "_FINAL_": "1 in the cup final",
    "_CORE_": "1 at the Core",
    "_DERBY_": "1 between rivals",
    "_RUN_": "The side's wins in a row before today; defeats count as negative",
    "_LASTLEAD_": "The goals that the side won the last meeting by; negative if it lost, and 0 if it did neither",
    "_PLACE_": "The side's place if the round ended now; 0 outside the league, and in its first round",
    "_WAS_": "Its place before the round; 0 in the same cases",
    "_ZONE_": "1 if `_PLACE_` is promoted or wins the top division, -1 if it is relegated, and otherwise 0",
    "_WASZONE_": "The same for `_WAS_`",
    "_ROUNDSLEFT_": "League rounds after this one; -1 outside the league",
    "_PRIZE_": "At full time, what the side has just won: 1 the cup, 2 its division, 3 promotion, 4 at the Core",
}
"""The side is the one whose event it is: for an outcome, the ballhandler's. All counts include the event itself."""

_SETTLED = 0.93


class Memory:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._counts: Counter[tuple[object, ...]] = Counter()
        self._rested: set[tuple[int, int]] = set()
        self._worst, self._unanswered = [0, 0], [0, 0]
        self._streak = self._break_at = self._last_goal = 0
        self._odds: tuple[float, float] | None = None

    def begin(self, frame: Frame) -> None:
        self._odds = self._odds or (frame.chances.home, frame.chances.away)

    def facts(self, event: Event, side: int, frame: Frame, record: Record) -> dict[str, int]:
        """Call it once for each event, in order. A whistle may be told from either side."""
        return (
            self._of_the_match(event, side, frame, record)
            | self._of_the_play(event, side, frame, record)
            | self._of_the_players(event, side, record)
            | self._of_the_occasion(event, side, frame, record)
        )

    def _tally(self, happened: bool, *key: object) -> int:
        self._counts[key] += happened
        return self._counts[key]

    def _of_the_match(self, event: Event, side: int, frame: Frame, record: Record) -> dict[str, int]:
        ours, theirs, terms, brought = frame.sides[side], frame.sides[1 - side], record.terms, record.occasion.first_leg
        lead, quiet = ours.goals + brought[side] - theirs.goals - brought[1 - side], frame.minute - self._last_goal - 1
        for one, behind in ((side, -lead), (1 - side, lead)):
            self._worst[one] = max(self._worst[one], behind)
        if event.kind is Kind.GOAL:
            self._unanswered[side] += 1
            self._unanswered[1 - side], self._last_goal = 0, frame.minute
        period = 1 + (frame.minute > terms.half) + (frame.minute > terms.full_time)
        return {
            "_MI_": frame.minute,
            "_MT_": terms.full_time - frame.minute + terms.extra_time * (period == 3),
            "_PERIOD_": period,
            "_INTO_": frame.minute - (period - 1) * terms.half,
            "_LEAD_": lead,
            "_WORST_": self._worst[side],
            "_BEST_": self._worst[1 - side],
            "_SCORED_": ours.goals,
            "_CONCEDED_": theirs.goals,
            "_GOALS_": ours.goals + theirs.goals,
            "_UNANSWERED_": self._unanswered[side],
            "_QUIET_": max(0, quiet),
            "_OPEN_": max(frame.chances.home, frame.chances.away) < _SETTLED,
            "_ODDS_": round(100 * self._odds[side]) if self._odds else 0,
            "_SHOTS_": self._tally(event.kind in SHOTS, "shots", side),
            "_OPPSHOTS_": self._tally(False, "shots", 1 - side),
            "_PENALTIES_": ours.penalties - theirs.penalties,
            "_DECIDED_": frame.whistle is Kind.FULL_TIME,
        }

    def _of_the_play(self, event: Event, side: int, frame: Frame, record: Record) -> dict[str, int]:
        kind, moved_on = event.kind, event.kind in (Kind.RUN, Kind.PASS)
        streak = self._streak + moved_on
        if kind.is_outcome:
            self._streak = streak if moved_on or kind is Kind.FOUL else 0
        if kind is Kind.FAST_BREAK:
            self._break_at = event.tick + 1
        ball = event.ball if kind.is_outcome else frame.ball
        chance = record.whys[event.tick - 1].success if record.whys and kind.is_outcome else None
        return {
            "_CHANCE_": -1 if chance is None else round(100 * chance),
            "_DISTANCE_": event.value
            if kind in (Kind.GOAL, Kind.SHOT_MISSED)
            else GOAL_LINE - (ball if side == HOME else -ball),
            "_LANE_": event.lane if side == HOME else -event.lane,
            "_MATCHUP_": event.matchup,
            "_BREAK_": event.tick == self._break_at,
            "_REBOUND_": any(one.kind is Kind.REBOUND for one in frame.events),
            "_STREAK_": streak,
            "_PLAYWON_": self._tally(bool(event.play) and kind in CAME_OFF, "play won", side, event.play),
            "_PLAYLOST_": self._tally(bool(event.play) and kind in TURNOVERS, "play lost", side, event.play),
            "_CHALLENGED_": event.rival != NOBODY and kind is not Kind.SHOT_MISSED,
            "_ASSISTED_": event.mate != NOBODY,
            "_VALUE_": event.value - {Kind.STYLE: 2, Kind.BOOST: 1}.get(kind, 0),
            "_ENERGY_": round(frame.sides[side].energy[event.actor]) if event.actor != NOBODY else 0,
        }

    def _of_the_players(self, event: Event, side: int, record: Record) -> dict[str, int]:
        kind, actor, story = event.kind, event.actor, self._story
        player = record.sheets[side].roster[actor].id if actor != NOBODY else None
        bio = story.bio(player) if player is not None else Bio("")
        # Coming back from the bench is no debut.
        returning = kind is Kind.ROTATION and (side, actor) in self._rested
        if kind is Kind.ROTATION:
            self._rested.add((side, event.mate))
        goals, us, them = self._tally(kind is Kind.GOAL, "goals", side, actor), (side, actor), (1 - side, event.rival)
        return {
            "_AGE_": bio.age,
            "_SPECIES_": SPECIES.index(bio.species) + 1 if bio.species else 0,
            "_PLAYERGOALS_": goals,
            "_PLAYERSHOTS_": self._tally(kind in SHOTS, "shots", side, actor),
            "_PLAYERLOST_": self._tally(kind in TURNOVERS - SHOTS, "lost", side, actor),
            "_SEASONGOALS_": bio.goals + goals if story.turn is not None else 0,
            "_DROUGHT_": bio.drought,
            "_DEBUT_": not returning and player in story.debuts,
            "_FORMER_": bio.former,
            "_MATEASSISTS_": self._tally(kind is Kind.GOAL and event.mate != NOBODY, "assists", side, event.mate),
            "_RIVALSTOPS_": self._tally(kind in STOPS, "stops", side, event.rival),
            "_DUELSWON_": self._tally(kind in CAME_OFF and event.rival != NOBODY, "beat", us, them),
            "_DUELSLOST_": self._tally(kind in STOPS, "beat", them, us),
        }

    def _of_the_occasion(self, event: Event, side: int, frame: Frame, record: Record) -> dict[str, int]:
        story = self._story
        table, met, was = story.table, story.last_meeting or (0, 0), story.sides[side].place
        place = table.places(frame.tick, frame.score)[side] if table and was else 0
        prize = dict(prizes_of(record, story)).get(side) if event.kind is Kind.FULL_TIME else None
        return {
            "_HOMEADV_": record.occasion.home_advantage(side),
            "_CROWD_": round(100 * story.venue.fullness),
            "_CUP_": record.occasion.cup,
            "_LEG_": story.leg or 2 * any(record.occasion.first_leg),
            "_FINAL_": story.venue.final,
            "_CORE_": story.venue.core,
            "_DERBY_": story.derby,
            "_RUN_": story.sides[side].run,
            "_LASTLEAD_": met[side] - met[1 - side],
            "_PLACE_": place,
            "_WAS_": was if place else 0,
            "_ZONE_": table.zone(place) if table and place else 0,
            "_WASZONE_": table.zone(was) if table and place else 0,
            "_ROUNDSLEFT_": table.rounds_left if table else -1,
            "_PRIZE_": prize.value if prize else 0,
        }
