"""An athlete's figure. His parts are painted once, and then turned about their joints like a paper doll's."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil, cos, log2, radians, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QRegion, QTransform

from shockball_desktop.domain.rigs import ATTACKS, DEFENCES, MODULES, Rig
from shockball_desktop.ui.art.drawings import INK, art, draw, shades
from shockball_desktop.ui.art.faces import face_of
from shockball_desktop.ui.theme import font, readable_on
from shockball_desktop.ui.widgets.painting import blank, painting, pen

Pose = Sequence[float]
"""As in `resources/art/moves.toml`."""

_THIGH = _SHIN = 20
_SKATE, _LYING = 9, 9
_HEAD, _ARM_STRETCH = 0.41, 1.2
_ARM, _FOREARM = 15 * _ARM_STRETCH, 17 * _ARM_STRETCH
_BOXES = {
    "thigh": QRectF(-8, -8, 16, 33),
    "shin": QRectF(-8, -6, 17, 28),
    "skate": QRectF(-13, -5, 30, 16),
    "arm": QRectF(-13, -9, 23, 28),
    "forearm": QRectF(-9, -4, 17, 25),
    "trunk": QRectF(-43, -46, 58, 63),
    "head": QRectF(-50 * _HEAD, -81 * _HEAD, 100 * _HEAD, 100 * _HEAD),
}


class Look(NamedTuple):
    seed: int
    species: str
    number: int
    role: str
    kit: str
    trim: str
    pale: bool
    """The away side wears pale suits, so that colour is not the only sign."""
    attack: str = ""
    defence: str = ""


def strongest(rig: Rig) -> tuple[str, str]:
    """Its attack and its defence. Each is empty if it has none."""
    powers = dict(zip(MODULES, rig.powers, strict=True))
    attack, defence = (max(modules, key=powers.__getitem__) for modules in (ATTACKS, DEFENCES))
    return attack if powers[attack] else "", defence if powers[defence] else ""


def pose_of(move: str, progress: float, *, cycle: bool = False) -> Pose:
    poses = art("moves")[move]
    at = progress % 1 * len(poses) if cycle else min(max(progress, 0.0), 1.0) * (len(poses) - 1)
    return blend(poses[int(at)], poses[(int(at) + 1) % len(poses)], at % 1)


def blend(first: Pose, second: Pose, share: float) -> Pose:
    """Each joint turns the short way round."""
    return [one + ((other - one + 180) % 360 - 180) * share for one, other in zip(first, second, strict=True)]


class Figure:
    def __init__(self, look: Look, sharpness: float) -> None:
        """`sharpness` is the pixels to a unit, of which he is about 100 tall."""
        face, body = face_of(look.seed, look.species), art("body")
        self._look, self._face, self._sharpness = look, face, sharpness
        attack = body["attacks"].get(look.attack, {"power": look.trim, "drawing": ""})
        suit = "#E6EAF6" if look.pale else "#46507C"
        self._colours = face.colours | shades(kit=look.kit, trim=look.trim, suit=suit, power=attack["power"])
        parts, back = body["parts"], face.back + body["defences"].get(look.defence, "")
        legs, arms = 0.58 * (1 + face.limbs), 1.1 * max(0.85, face.limbs)
        self._parts = {
            "thigh": self._part("thigh", parts["thigh"], legs),
            "shin": self._part("shin", parts["shin"], legs),
            "skate": self._part("skate", parts["skate"], 1.0),
            "arm": self._part("arm", parts["arm"] + body["shoulders"][look.role], arms),
            "forearm": self._part("forearm", parts["forearm"] + attack["drawing"], arms),
            "head": self._part("head", face.head, 1.0),
        }
        self._trunk = back + parts["trunk"]
        self._trunks: dict[int, tuple[QPixmap, QRectF, QRectF]] = {}
        """By the way that he faces, once he has faced it."""

    @cached_property
    def _glad(self) -> tuple[QPixmap, QRectF, QRectF]:
        return self._part("head", self._face.glad_head, 1.0)

    def draw(self, painter: QPainter, feet: QPointF, size: float, facing: int, pose: Pose, *, glad: bool) -> QPointF:
        """`size` is the pixels to a unit. Returns where his near hand is."""
        lean, head, arm, forearm, far_arm, far_forearm, thigh, shin, far_thigh, far_shin, lift = pose
        size *= self._face.height
        drop = max(_reach(thigh, shin), _reach(far_thigh, far_shin), _LYING) + lift
        before, breadth, parts = painter.transform(), self._face.breadth, self._parts
        hips = QTransform(facing * size, 0, 0, size, feet.x(), feet.y() - drop * size) * before
        up = complex(cos(radians(lean)), sin(radians(lean)))

        def put(part: tuple[QPixmap, QRectF, QRectF], joint: complex, angle: float) -> complex:
            along, across = cos(radians(angle)), sin(radians(angle))
            painter.setTransform(QTransform(along, -across, across, along, joint.real, joint.imag) * hips)
            painter.drawPixmap(part[1], part[0], part[2])
            return complex(across, along)

        def put_leg(hip: complex, upper: float, lower: float) -> None:
            knee = hip + _THIGH * put(parts["thigh"], hip, upper)
            ankle = knee + _SHIN * put(parts["shin"], knee, lower)
            put(parts["skate"], ankle, lower - max(-40.0, min(25.0, lower)))

        def put_arm(shoulder: complex, upper: float, lower: float) -> complex:
            elbow = shoulder + _ARM * put(parts["arm"], shoulder, upper)
            return elbow + _FOREARM * put(parts["forearm"], elbow, lower)

        put_arm(complex(9 * breadth, -26) * up, far_arm, far_forearm)
        put_leg(3 * breadth * up, far_thigh, far_shin)
        put_leg(-3 * breadth * up, thigh, shin)
        if facing not in self._trunks:
            self._trunks[facing] = self._part("trunk", self._trunk, breadth, facing)
        put(self._trunks[facing], 0j, -lean)
        neck, raised = complex(2 * breadth, -33) * up, cos(radians(arm + lean)) < -0.25
        if not raised:
            put(self._glad if glad else parts["head"], neck, -head)
        hand = put_arm(complex(-8 * breadth, -26) * up, arm, forearm)
        if raised:
            # Or the arm would hide his face.
            put(self._glad if glad else parts["head"], neck, -head)
        painter.setTransform(before)
        return QPointF(feet.x() + facing * size * hand.real, feet.y() + size * (hand.imag - drop))

    def _part(self, name: str, drawing: str, breadth: float, facing: int = 0) -> tuple[QPixmap, QRectF, QRectF]:
        """Its picture, where that goes, and the whole of the picture."""
        length = _ARM_STRETCH if name in ("arm", "forearm") else 1.0
        box = QTransform.fromScale(breadth, length).mapRect(_BOXES[name])
        picture = blank(ceil(box.width() * self._sharpness), ceil(box.height() * self._sharpness), 1.0)
        with painting(picture) as painter:
            painter.scale(picture.width() / box.width(), picture.height() / box.height())
            painter.save()
            if name == "head":
                painter.scale(_HEAD, _HEAD)
            else:
                painter.translate(-box.topLeft())
                painter.scale(breadth, length)
            draw(painter, drawing, self._colours, 3.1 if name == "head" else 1.35)
            painter.restore()
            if facing and self._look.number:
                painter.translate(QPointF(3.6 * breadth, -17.5) - box.topLeft())
                self._draw_number(painter, facing)
        # Turning a picture costs as much for its empty pixels as for the rest.
        used = QRegion(picture.mask()).boundingRect().adjusted(-1, -1, 1, 1) & picture.rect()
        to_units = QTransform(box.width() / picture.width(), 0, 0, box.height() / picture.height(), box.x(), box.y())
        return picture.copy(used), to_units.mapRect(QRectF(used)), QRectF(QPointF(), used.size())

    def _draw_number(self, painter: QPainter, facing: int) -> None:
        """Back to front if he faces left, since all of him is then mirrored."""
        digits, colour = QPainterPath(), readable_on(QColor(self._look.kit))
        digits.addText(0, 0, font(130, 700), str(self._look.number))
        digits.translate(-digits.boundingRect().center())
        painter.scale(facing * min(0.1, 13 * self._face.breadth / digits.boundingRect().width()), 0.1)
        if colour.lightness() > 128:
            painter.strokePath(digits, pen(QColor(INK), 14))
        painter.fillPath(digits, colour)


def _reach(thigh: float, shin: float) -> float:
    """From the hips down to the sole, or to the knee if he is kneeling."""
    knee = _THIGH * cos(radians(thigh))
    return knee + max(5.0, (_SHIN + _SKATE) * cos(radians(shin)))


def sharpness_for(size: float) -> float:
    """Enough for so many pixels to a unit. There are only a few degrees of it, so that a figure can be kept."""
    return 2.0 ** ceil(log2(max(0.85 * size, 0.3)))
