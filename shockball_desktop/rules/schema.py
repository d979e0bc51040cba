"""The ruleset's types, read back as data: what each key means and may hold. Checking and printing both use it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from inspect import getdoc
from typing import Annotated, Any, get_args, get_origin

from msgspec import Struct, ValidationError, convert, inspect, structs

from shockball_desktop.text.translate import current, plural, tr


@dataclass(frozen=True)
class Schema:
    """Of a section, a table such as `plays`, a rule, or an item of a rule's list."""

    annotation: Any

    @cached_property
    def _info(self) -> inspect.Metadata:
        info = inspect.type_info(self.annotation)
        return info if isinstance(info, inspect.Metadata) else inspect.Metadata(info)

    @cached_property
    def _bare(self) -> Any:
        return get_args(self.annotation)[0] if get_origin(self.annotation) is Annotated else self.annotation

    @property
    def given(self) -> "Schema":
        """TOML has no way to write None, so an optional key that is given has its other type."""
        return self.parts[0] if isinstance(self._info.type, inspect.UnionType) else self

    @property
    def kind(self) -> inspect.Type:
        """Its type and range."""
        return self.given._info.type

    @cached_property
    def required(self) -> tuple[str, ...]:
        """The keys of a section that have no default."""
        return tuple(field.name for field in structs.fields(self.section) if field.required) if self.section else ()

    @property
    def section(self) -> type[Struct] | None:
        return self._bare if isinstance(self._bare, type) and issubclass(self._bare, Struct) else None

    @property
    def is_table(self) -> bool:
        """Whether it holds keys, as a section or a mapping does."""
        return bool(self.section) or get_origin(self._bare) in (Mapping, dict)

    @cached_property
    def parts(self) -> tuple["Schema", ...]:
        """The items of a list (just one, if its length can vary), or a mapping's key and value."""
        return tuple(schema_of(part) for part in get_args(self._bare) if part is not ...)

    @cached_property
    def keys(self) -> Mapping[str, "Schema"]:
        """Those that a table may have. There are none if a mod can choose its own, as for `ready_rigs`."""
        if self.section:
            return {field.name: schema_of(field.type) for field in structs.fields(self.section)}
        return dict.fromkeys(self.parts[0].words, self.parts[1])

    @property
    def words(self) -> tuple[str, ...]:
        """The choices, if it is text that has only a few."""
        if isinstance(self.kind, inspect.EnumType):
            return tuple(member.value for member in self.kind.cls)
        if isinstance(self.kind, inspect.LiteralType):
            return tuple(map(str, self.kind.values))
        return tuple(self._extra("words") or ())

    @property
    def ordered(self) -> bool:
        return bool(self._extra("ordered"))

    def read(self, value: object) -> Any:
        """From TOML. A number is taken in any form that leaves no doubt, such as 2.0 or "2" for 2."""
        return convert(value, self.annotation, strict=False)

    def holds(self, value: object) -> bool:
        try:
            self.read(value)
        except ValidationError:
            return False
        return True

    @property
    def description(self) -> str:
        return current().say("", self.english, {}) if self.english else ""

    @property
    def english(self) -> str:
        """Its description as it was declared, which is what a translator is given."""
        given = (self._info.extra_json_schema or {}).get("description")
        return str(given or (self.section and getdoc(self.section)) or "")

    @property
    def allowed(self) -> str:
        """What a rule may hold, in sentences."""
        return " ".join(dict.fromkeys(self._allowed(each=False)))

    def _allowed(self, *, each: bool) -> list[str]:
        said = [self._own_range(each)]
        if isinstance(self.kind, inspect.TupleType | inspect.VarTupleType):
            alike = len(set(self.parts)) == 1
            said += [sentence for part in self.parts for sentence in part._allowed(each=alike)]
        return [*filter(None, said), *([hint()] if (hint := self._extra("hint")) else [])]

    def _own_range(self, each: bool) -> str:
        match self.kind:
            case inspect.IntType(ge=least, le=most) | inspect.FloatType(ge=least, le=most):
                ends = {"least": _as_typed(least or 0), "most": _as_typed(most or 0)}
                if isinstance(self.kind, inspect.IntType):
                    if each:
                        return tr("Each is a whole number from {least} to {most}.", **ends)
                    return tr("Give a whole number from {least} to {most}.", **ends)
                if each:
                    return tr("Each is a number from {least} to {most}.", **ends)
                return tr("Give a number from {least} to {most}.", **ends)
            case inspect.StrType(pattern=None, max_length=int(most)):
                return tr("Give text in quotes, of up to {most} characters.", most=most)
            case inspect.BoolType():
                return tr("Give true or false.")
            case inspect.TupleType() | inspect.VarTupleType():
                least, most = self.lengths
                if each:
                    return tr("Each is a list of its own.")
                if least == most:
                    return plural("Give a list of {n} value.", "Give a list of {n} values.", most)
                return plural(
                    "Give a list of {least} to {n} value.", "Give a list of {least} to {n} values.", most, least=least
                )
        return tr("Choose from {words}.", words=", ".join(f'"{word}"' for word in self.words)) if self.words else ""

    @property
    def lengths(self) -> tuple[int, int]:
        """The fewest and the most items of a list."""
        if isinstance(kind := self.kind, inspect.VarTupleType):
            return kind.min_length or 0, kind.max_length or 0
        return len(self.parts), len(self.parts)

    def _extra(self, name: str) -> Any:
        return (self._info.extra or {}).get(name)


@cache
def schema_of(annotation: Any) -> Schema:
    return Schema(annotation)


def descriptions(schema: Schema) -> Iterator[str]:
    """Those of a section's rules and of all the sections in it, in English."""
    for part in schema.keys.values() if schema.section else schema.parts[1:]:
        if schema.section:
            yield part.english
        if part.is_table:
            yield from descriptions(part)


def entries(table: Any) -> dict[Any, Any]:
    """What a section or a mapping holds, by key."""
    return structs.asdict(table) if isinstance(table, Struct) else dict(table)


def _as_typed(value: float) -> str:
    """As TOML wants it in any language, so that it can be copied."""
    return f"{int(value):_}" if value >= 10_000 else f"{value:g}"
