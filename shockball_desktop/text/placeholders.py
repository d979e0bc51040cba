"""Holds a translation to the {placeholders} of its English, so that filling it in can never fail or pry."""

from string import Formatter


class WrongPlaceholder(ValueError):
    def __init__(self, unknown: str = "", missing: str = "") -> None:
        """With neither, it is a brace that has no partner."""
        super().__init__(unknown, missing)
        self.unknown, self.missing = unknown, missing


def placeholders(text: str) -> list[tuple[str, str]]:
    """Each one's name, and the rest of it, such as ("price", ":,")."""
    return [(name, _rest(spec, how)) for _, name, spec, how in Formatter().parse(text) if name is not None]


def checked(translation: str, *english: str) -> str:
    """The translation, in which a bare {price} has taken on the English's format, as in {price:,}.

    `english` is one text, or a singular and a plural. Any form of a plural may leave out its {n}.
    """
    try:
        originals = [placeholders(text) for text in english]
        pieces = list(Formatter().parse(translation))
    except ValueError:
        raise WrongPlaceholder from None
    allowed = [one for original in originals for one in original]
    formats, template = dict(allowed), ""
    for literal, name, spec, how in pieces:
        template += literal.replace("{", "{{").replace("}", "}}")
        if name is not None:
            rest = _rest(spec, how)
            if (name, rest) not in allowed:
                if rest or name not in formats:
                    raise WrongPlaceholder(unknown=f"{{{name}{rest}}}")
                rest = formats[name]
            template += f"{{{name}{rest}}}"
    used = {name for _, name, _, _ in pieces} | ({"n"} if len(english) > 1 else set())
    for name in formats:
        if name not in used and all(name in dict(original) for original in originals):
            raise WrongPlaceholder(missing=f"{{{name}}}")
    return template


def _rest(spec: str | None, conversion: str | None) -> str:
    return (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
