"""Reads XML as people really save it, for strategy and commentary files alike.

The text is first repaired, without moving anything to another line, and then given to a strict, safe parser.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

import defusedxml.sax

from shockball_desktop.domain.errors import quoted
from shockball_desktop.strategy.problems import MarkupError
from shockball_desktop.text.decoding import decode, tidy
from shockball_desktop.text.translate import Phrase, tr

LARGEST_FILE = 1024 * 1024
DEEPEST = 50

# Possessive and bounded throughout, so that no file can make the search slow.
_VALUE = r"""(?:"[^"]*+"|'[^']*+'|["“”„][^"“”„]*+["“”]|['‘’][^'‘’]*+['‘’])"""
_ATTRIBUTE = re.compile(rf"(\s*+)([\w:.-]++)(\s*+=\s*+)({_VALUE})")
_PIECE = re.compile(
    r"(?P<skip><!--.*?(?:-->|\Z)|<\?.*?(?:\?>|\Z))"
    r"|(?P<cdata><!\[CDATA\[.*?(?:\]\]>|\Z))"
    r"|(?P<dtd><!\s*+(?:DOCTYPE|ENTITY))"
    r"|<[ \t]*+(?P<close>/?)[ \t]*+(?P<name>[A-Za-z_][\w:.-]*+)"
    rf"(?P<attributes>(?:\s*+[\w:.-]++\s*+=\s*+{_VALUE}){{0,20}}+)(?P<gap>\s*+)(?P<end>/?>)"
    r"|(?P<stray>&(?!#?\w{1,32};)|<(?=[\s=\d]))",
    re.DOTALL | re.IGNORECASE,
)
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,32};)")
_INVISIBLE = str.maketrans({"\xa0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})
_PARSER_WORDS = {
    "no element found": Phrase("The file ends before its tags are closed."),
    "junk after document element": Phrase("There is more after the last closing tag."),
    "undefined entity": Phrase("There is an entity that XML does not define."),
    "duplicate attribute": Phrase("A tag has the same attribute twice."),
}


@dataclass
class Element:
    """A tag. Its name and its attributes' names are in lower case."""

    name: str
    line: int
    attributes: dict[str, str]
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join("".join(self.pieces).split())


def read_text(path: Path) -> str:
    """The text of a file, whichever encoding and line ends it was saved with."""
    try:
        if path.exists() and not path.is_file():
            raise MarkupError(0, tr("This is not a file."), tr("Name the .xml file itself."))
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise MarkupError(0, tr("There is no such file."), tr("Check its name and folder.")) from None
    except OSError as error:
        raise MarkupError(
            0, tr("The file cannot be read: {reason}.", reason=error.strerror), tr("Check its permissions.")
        ) from None
    _refuse_if_large(len(data))
    return tidy(decode(data))


def parse_markup(text: str, root: str) -> Element:
    """The file's top element, which must be called `root`."""
    _refuse_if_large(len(text))
    text = text.translate(_INVISIBLE)
    if not text.strip():
        raise MarkupError(1, tr("The file is empty."), tr("It should start with <{root}>.", root=root))
    builder = _TreeBuilder()
    try:
        defusedxml.sax.parseString(_PIECE.sub(_repair, text).encode(errors="replace"), builder, forbid_dtd=True)
    except SAXParseException as error:
        raise _explained(error, text, builder.open[1:], root) from None
    top = builder.open[0].children[0]
    if top.name != root:
        raise MarkupError(
            top.line,
            tr("The file starts with <{top}>.", top=top.name[:40]),
            tr("It should start with <{root}>.", root=root),
        )
    return top


def _refuse_if_large(size: int) -> None:
    if size > LARGEST_FILE:
        raise MarkupError(0, tr("The file is larger than 1 MB."), tr("Check that it is the right file, or shorten it."))


def _repair(piece: re.Match[str]) -> str:
    if piece["skip"]:
        if not piece[0].endswith(("-->", "?>")):
            raise MarkupError(
                _line_of(piece), tr("A comment or declaration is never closed."), tr("End it with --> or ?>.")
            )
        return "\n" * piece[0].count("\n")
    if piece["dtd"]:
        raise MarkupError(
            _line_of(piece), tr("DTDs and entities are not allowed."), tr("Delete the DOCTYPE or ENTITY line.")
        )
    if piece["stray"]:
        return "&amp;" if piece[0] == "&" else "&lt;"
    if piece["cdata"]:
        return piece[0]
    attributes = _ATTRIBUTE.sub(_repair_attribute, piece["attributes"])
    return f"<{piece['close']}{piece['name'].lower()}{attributes}{piece['gap']}{piece['end']}"


def _repair_attribute(attribute: re.Match[str]) -> str:
    space, name, equals, value = attribute.groups()
    value = _BARE_AMPERSAND.sub("&amp;", value[1:-1]).replace("<", "&lt;").replace('"', "&quot;")
    return f'{space or " "}{name.lower()}{equals}"{value}"'


def _line_of(piece: re.Match[str]) -> int:
    return piece.string.count("\n", 0, piece.start()) + 1


def _explained(error: SAXParseException, text: str, open_tags: list[Element], root: str) -> MarkupError:
    lines = text.split("\n")
    line = min(error.getLineNumber() or 1, len(lines))
    message = error.getMessage()
    if open_tags and message in {"mismatched tag", "no element found"}:
        tag = open_tags[-1]
        return MarkupError(
            line,
            tr("<{tag}> from line {line} is not closed.", tag=tag.name, line=tag.line),
            tr("Close it with </{tag}>.", tag=tag.name),
        )
    # A quote left open is only noticed at the next tag, so look back for it.
    for earlier in range(line, max(0, line - 3), -1):
        if lines[earlier - 1].count('"') % 2 and "=" in lines[earlier - 1]:
            return MarkupError(earlier, tr("A quotation mark is missing."), tr('Write the value as name="value".'))
    words = _PARSER_WORDS.get(message, Phrase("This is not XML that can be read: {text}."))
    cause = words(text=quoted(lines[line - 1].strip()))
    return MarkupError(
        line, cause, tr('Keep everything inside <{root}>, close each tag, and write name="value".', root=root)
    )


class _TreeBuilder(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("", 0, {})]
        self._place = Locator()

    def setDocumentLocator(self, locator: Locator) -> None:
        self._place = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        # Editors add namespace and schema attributes that say nothing to the game.
        attributes = {key: value for key, value in attrs.items() if key != "xmlns" and ":" not in key}
        element = Element(name, self._place.getLineNumber() or 0, attributes)
        if len(self.open) > DEEPEST:
            raise MarkupError(
                element.line, tr("Tags nest more than {deepest} deep.", deepest=DEEPEST), tr("Check for unclosed tags.")
            )
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:
        self.open.pop()

    def characters(self, content: str) -> None:
        self.open[-1].pieces.append(content)
