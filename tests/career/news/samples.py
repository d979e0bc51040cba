"""Happenings with any values that their fields allow."""

from msgspec import inspect

from shockball_desktop.career.dilemmas.library import dilemmas
from shockball_desktop.career.dilemmas.model import Dilemma
from shockball_desktop.career.news import catalogue  # noqa: F401 - it registers every kind
from shockball_desktop.career.news.happening import KINDS, Happening
from shockball_desktop.career.news.kinds.assistants import BidMade, MatchReported
from shockball_desktop.career.news.kinds.players import FitAgain
from shockball_desktop.career.news.kinds.weekly import WeekReported
from shockball_desktop.career.news.stored import to_stored

WORDED = {name: kind for name, kind in sorted(KINDS.items()) if kind.words is not Happening.words}


def sample(kind, rng):
    if kind is WeekReported:
        return kind(tuple(to_stored(sample(note, rng)) for note in rng.sample([MatchReported, BidMade, FitAgain], 2)))
    return kind(**{field.name: _value(field.type, rng) for field in inspect.type_info(kind).fields})


def _value(shape, rng):
    match shape:
        case inspect.Metadata(type=inner):
            return _value(inner, rng)
        case inspect.UnionType(types=options):
            return _value(rng.choice(options), rng)
        case inspect.VarTupleType(item_type=item):
            return tuple(_value(item, rng) for _ in range(rng.randint(1, 2)))
        case inspect.TupleType(item_types=items):
            return tuple(_value(item, rng) for item in items)
        case inspect.NamedTupleType(cls=kind, fields=fields):
            return kind(*(_value(field.type, rng) for field in fields))
        case inspect.StructType(cls=kind) if kind is Dilemma:
            return rng.choice(list(dilemmas().values()))
        case inspect.StructType(cls=kind):
            return sample(kind, rng)
        case inspect.DictType(value_type=item):
            return {"world": _value(item, rng)}
        case inspect.EnumType(cls=members):
            return rng.choice(list(members))
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.IntType(ge=least):
            return rng.randint(max(least, -1), 3)
        case inspect.FloatType():
            return round(rng.random(), 2)
        case inspect.StrType(pattern=pattern):
            return next((one for one in ("beam", "vision") if one in pattern), "market") if pattern else "Ix {0} <b>"
    return None
