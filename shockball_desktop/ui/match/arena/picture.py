"""Paints any moment of a broadcast whole: the camera's view, and all that is laid over it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from shockball_desktop.app.files.settings import Settings
from shockball_desktop.domain.arithmetic import clamp
from shockball_desktop.match.analysis.account import headline
from shockball_desktop.match.analysis.result import prizes_of
from shockball_desktop.match.events import NOBODY, PENALTIES, WHISTLES, Event, Kind
from shockball_desktop.match.staging import camera
from shockball_desktop.match.staging.act import BEAMED, MOMENT, Act
from shockball_desktop.match.staging.clips import Moment, Scene, is_shot, opening
from shockball_desktop.match.staging.poses import TALL, Who
from shockball_desktop.match.staging.shots import SCORED
from shockball_desktop.text.translate import tr
from shockball_desktop.ui import words
from shockball_desktop.ui.art.colours import CHALK, GOLD, NIGHT
from shockball_desktop.ui.match.arena import captions, cards, effects, labels
from shockball_desktop.ui.match.arena.bench import BENCH_HEIGHT, draw_bench, seats
from shockball_desktop.ui.match.arena.cast import Cast
from shockball_desktop.ui.match.arena.lens import Lens
from shockball_desktop.ui.match.arena.tactical import Tactical
from shockball_desktop.ui.match.arena.television import Television
from shockball_desktop.ui.theme import ink
from shockball_desktop.ui.widgets.painting import blank, painting

_DUEL_FROM, _REMARK_STAYS = 0.2, 3
_FADE = 0.22
"""In seconds."""


class Manner(NamedTuple):
    """How a broadcast is shown."""

    tactical: bool = False
    calm: bool = False
    """With no camera moves, slow motion or flashes."""
    alone: bool = False
    """With no scoreboard beside it, as in a reel."""

    @classmethod
    def of(cls, settings: Settings) -> "Manner":
        return cls(settings.tactical_camera, settings.reduced_motion)


class Picture:
    """It keeps what it has prepared, so there is one for each size."""

    def __init__(self, cast: Cast, size: QSize, ratio: float) -> None:
        self.cast, self.size, self.ratio = cast, size, ratio
        self._unit = clamp(min(size.width() / 860, size.height() / 400), 0.7, 4)
        self._area = QRectF(0, 0, size.width() / self._unit, size.height() / self._unit)
        self._foot = QRectF(0, self._area.bottom() - BENCH_HEIGHT, self._area.width(), BENCH_HEIGHT)
        self._television = Television(cast, size, ratio)
        self._tactical: Tactical | None = None
        self._layers: dict[str, tuple[object, QPixmap]] = {}
        self._targets: list[tuple[QRectF, Who]] = []

    def player_at(self, point: QPointF) -> Who | None:
        """As it was last painted."""
        return next((who for box, who in self._targets if box.contains(point)), None)

    def paint(self, painter: QPainter, moment: Moment, manner: Manner, pointed_at: Who | None = None) -> None:
        broadcast, scene = self.cast.broadcast, moment.clip.scene
        act = broadcast.choreographer.act(moment.clip.tick)
        if scene is Scene.CEREMONY:
            act = broadcast.choreographer.ceremony(moment.clip.side)
        if manner.tactical and scene is not Scene.CEREMONY:
            self._tactical = self._tactical or Tactical(self.cast, self.size, self.ratio, BENCH_HEIGHT * self._unit)
            lens = self._tactical.paint(painter, act, moment, calm=manner.calm)
        else:
            framing = camera.WIDE if manner.calm else camera.framing(broadcast.choreographer, moment)
            shown = (
                (broadcast.choreographer.act(0), Moment(opening(), 0)) if self._at_half_time(moment) else (act, moment)
            )
            lens = self._television.paint(painter, *shown, framing, calm=manner.calm)
        if moment.clip.fades and not manner.calm and (dark := 1 - moment.progress * moment.clip.seconds / _FADE) > 0:
            painter.fillRect(QRectF(QPointF(), self.size), ink(NIGHT, 0.8 * dark))
        self._targets = []
        if scene in (Scene.PLAY, Scene.STILL, Scene.NOTICE) and not self._at_half_time(moment):
            self._draw_labels(painter, lens, act, moment)
        if scene in (Scene.PLAY, Scene.STILL, Scene.NOTICE) and not (manner.alone or self._in_shoot_out(moment)):
            self._draw_bench(painter, moment.clip.tick)
        painter.save()
        painter.scale(self._unit, self._unit)
        self._draw_captions(painter, act, moment, manner)
        if manner.alone and scene not in (Scene.OPENING, Scene.CEREMONY):
            captions.draw_score(painter, self._score_corner(moment), self.cast, broadcast.frames[moment.seen])
        if box := next((box for box, who in self._targets if who == pointed_at), None):
            cards.draw_player(
                painter, self._area, box.center() / self._unit, self.cast, pointed_at or (0, 0), moment.seen
            )
        painter.restore()

    def banner(self, moment: Moment) -> Event | None:
        """What the headline is about. While the match stands still, only a whistle stays true."""
        clip, frame = moment.clip, self.cast.broadcast.frames[moment.clip.tick]
        if clip.scene is Scene.STILL:
            return next((event for event in frame.events if event.kind in WHISTLES), None)
        if clip.scene is Scene.PLAY and moment.phase >= MOMENT and frame.outcome and frame.outcome.kind in SCORED:
            return frame.outcome
        return clip.event if clip.scene is Scene.NOTICE else None

    def _at_half_time(self, moment: Moment) -> bool:
        return (banner := self.banner(moment)) is not None and banner.kind is Kind.HALF_TIME

    def _score_corner(self, moment: Moment) -> QPointF:
        """Clear of whichever captions are up."""
        if moment.clip.scene in (Scene.CELEBRATION, Scene.REPLAY):
            return QPointF(16, 5)
        return QPointF(16, self._area.bottom() - (100 if self._in_shoot_out(moment) else 32))

    def _in_shoot_out(self, moment: Moment) -> bool:
        frame = self.cast.broadcast.frames[moment.clip.tick]
        return frame.tick > frame.minute

    def _draw_labels(self, painter: QPainter, lens: Lens, act: Act, moment: Moment) -> None:
        cast, unit = self.cast, self._unit
        ball = act.ball(moment.phase)
        deed = labels.draw_deed(painter, cast, lens, act, moment, unit)
        names = labels.place_names(cast, lens, act, moment, unit, deed)
        labels.draw_names(painter, cast, act, moment, names, lens.around(ball.place, ball.height, 0.02), unit)
        for who in sorted(act.tracks, key=lambda who: -act.place(who, moment.phase).imag):
            box = lens.around(act.place(who, moment.phase), TALL / 2, TALL / (3 if lens.overhead else 1.8))
            self._targets.append((box if lens.overhead else box.adjusted(box.width() / 5, 0, -box.width() / 5, 0), who))

    def _draw_bench(self, painter: QPainter, tick: int) -> None:
        cast, unit = self.cast, self._unit
        self._draw_layer(painter, "bench", tick, self._foot, lambda on, area: draw_bench(on, area, cast, tick))
        for box, *pair in seats(self._foot, cast, tick):
            for line, who in enumerate(pair):
                half = QRectF(box.x(), box.y() + line * box.height() / 2, box.width(), box.height() / 2)
                self._targets.append((QRectF(half.topLeft() * unit, half.size() * unit), who))

    def _draw_layer(
        self, painter: QPainter, name: str, key: object, box: QRectF, draw: Callable[[QPainter, QRectF], None]
    ) -> None:
        """Something with many words, which is painted again only when its `key` changes."""
        if name not in self._layers or self._layers[name][0] != key:
            layer = blank(round(box.width() * self._unit), round(box.height() * self._unit) + 1, self.ratio)
            with painting(layer) as own:
                own.scale(self._unit, self._unit)
                draw(own, QRectF(QPointF(), box.size()))
            self._layers[name] = key, layer
        painter.save()
        painter.resetTransform()
        painter.drawPixmap((box.topLeft() * self._unit).toPoint(), self._layers[name][1])
        painter.restore()

    def _draw_captions(self, painter: QPainter, act: Act, moment: Moment, manner: Manner) -> None:
        cast, area, clip, broadcast = self.cast, self._area, moment.clip, self.cast.broadcast
        frame, banner = broadcast.frames[clip.tick], self.banner(moment)
        arrived = 1.0 if manner.calm or clip.scene is Scene.STILL else 8 * moment.progress
        if clip.scene is Scene.OPENING:
            occasion = words.occasion(broadcast.fixture) if broadcast.fixture else broadcast.title
            cards.draw_opening(painter, area, cast, occasion)
        elif self._at_half_time(moment):
            cards.draw_half_time(painter, area, cast, frame)
        elif clip.scene is Scene.CEREMONY:
            kit, prize = cast.kits[clip.side], dict(prizes_of(broadcast.record, broadcast.story))[clip.side]
            if not manner.calm:
                effects.draw_confetti(painter, area, moment.progress * clip.seconds, (kit.colour, GOLD, CHALK))
            captions.draw_prize(painter, area, kit.name, prize, 3 * arrived)
        elif clip.scene is Scene.CELEBRATION and clip.event:
            captions.draw_scorer(painter, area, cast, clip.event, arrived)
        elif clip.scene is Scene.REPLAY:
            skip = tr("Press any key to skip") if not manner.alone else ""
            captions.draw_replay_frame(painter, area, cast.kits[act.sides[0]], moment.progress, skip)
        elif banner:
            arrived = 1.0 if manner.calm else 14 * (moment.phase - MOMENT) if clip.scene is Scene.PLAY else arrived
            captions.draw_notice(painter, area, cast, banner, self._beneath(banner), arrived)
        elif clip.scene is Scene.PLAY and act.hand_over and clip.ends == BEAMED:
            captions.draw_hand_over(painter, area, cast, *act.hand_over)
        elif clip.scene is Scene.PLAY and frame.outcome and is_shot(frame) and _DUEL_FROM < moment.phase < MOMENT:
            self._draw_duel(painter, frame.outcome)
        elif frame.outcome:
            captions.draw_calls(painter, area, cast, frame, frame.outcome.side, over=clip.scene is Scene.STILL)
            if not (manner.alone or manner.tactical):
                self._draw_remark(painter, moment.seen)
        if self._in_shoot_out(moment) and clip.scene is not Scene.CEREMONY:
            captions.draw_shoot_out(painter, area, cast, moment.seen)

    def _draw_remark(self, painter: QPainter, seen: int) -> None:
        """The latest stays up for a few ticks, so that it can be read without looking away."""
        recent = map(self.cast.broadcast.remark, range(seen, max(0, seen - _REMARK_STAYS), -1))
        if remark := next(filter(None, recent), None):
            box = QRectF(0, 36, self._area.width(), 33)
            self._draw_layer(painter, "remark", remark, box, lambda on, area: captions.draw_remark(on, area, remark[1]))

    def _draw_duel(self, painter: QPainter, shot: Event) -> None:
        """Without the workings, naming the challenger would give away that the shot does not miss."""
        broadcast = self.cast.broadcast
        why = broadcast.record.whys[shot.tick - 1] if broadcast.record.whys else None
        known = why is not None or shot.kind in PENALTIES
        challenger = broadcast.choreographer.challenger(shot) if known else NOBODY
        captions.draw_duel(
            painter, self._area, self.cast, (shot.side, shot.actor), challenger, why.success if why else None
        )

    def _beneath(self, event: Event) -> str:
        broadcast = self.cast.broadcast
        if event.kind is Kind.FULL_TIME:
            return headline(broadcast.timeline, broadcast.story)
        if event.kind is Kind.SURGE:
            return tr("The ball overloads, and {team} are stronger for a while", team=self.cast.kits[event.side].name)
        return "" if event.actor == NOBODY else self.cast.listed((event.side, event.actor)).name
