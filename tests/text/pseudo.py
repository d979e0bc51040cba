"""A made-up language that shows what has not been translated.

It has no plain Latin letter, is 40% longer than English, and has the plurals, numbers and lists of Russian.
"""

import re
from functools import cache
from html import unescape
from string import Formatter, ascii_letters

from messages.extraction import extract, modules

from shockball_desktop import __version__
from shockball_desktop.domain.resources import RESOURCES
from shockball_desktop.text.placeholders import checked
from shockball_desktop.text.po_file import Counted, Lines
from shockball_desktop.text.translation import Translation

ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķĺṁñóṕɋŕšţúṽŵẋýžÁḂÇĐÉḞĞĤÍĴĶĹṀÑÓṔɊŔŠŢÚṼŴẊÝŽ")
ENGLISH_NUMBER = re.compile(r"\d\.\d|\d%|\d,\d{3}\b")
ROMAN_NUMBER = re.compile("[IVX]+")


def disguised(text):
    """The extra length goes on the end of each word, so that it wraps as a real language would."""
    pieces = list(Formatter().parse(text))
    length = sum(len(literal) for literal, *_ in pieces)
    brackets = 2 * (length >= 5)
    extra, letters = round(0.4 * length) - brackets, sum(char.isalpha() for literal, *_ in pieces for char in literal)
    seen = 0

    def longer(word):
        nonlocal seen
        before, seen = seen, seen + len(word[0])
        return word[0] + (word[0] * 9).lower()[: extra * seen // letters - extra * before // letters]

    made = ""
    for literal, name, _, _ in pieces:
        literal = re.sub(r"(?<=\d)[.,](?=\d)", "’", re.sub("[A-Za-z]+", longer, literal)).replace("%", "\xa0%")
        made += literal.translate(ACCENTED).replace("{", "{{").replace("}", "}}") + (f"{{{name}}}" if name else "")
    return f"‹{made}›" if brackets else made


def russian_form(n):
    return 0 if n % 10 == 1 and n % 100 != 11 else 1 if 2 <= n % 10 <= 4 and not 12 <= n % 100 <= 14 else 2


@cache
def pseudo_language():
    lines = Lines()
    for message in extract():
        if message.pluralizable:
            one, many = (checked(disguised(text), *message.id) for text in message.id)
            lines.plurals[message.id] = Counted((one, many, many.replace("›", "»")), russian_form)
        elif message.id:
            lines.texts[message.context or "", message.id] = checked(disguised(message.id), message.id)
    return Translation("ru", [lines])


def words_of(*texts):
    return {word.lower() for text in texts for word in re.findall(r"[^\W\d_]+", str(text))}


@cache
def vocabulary():
    """Every word in the source and the rules."""
    rules = [file.read_text("utf-8") for file in RESOURCES.rglob("*.toml") if file.stem != "names"]
    return words_of(*rules, *("\n".join(module.lines) for module in modules()))


def escapes(text, names=frozenset()):
    """What is in English: numbers, and words that are not among the names.

    A word with a capital that is nowhere in the game's source is a name that the game has made up.
    """
    text = unescape(re.sub(r"</?[a-z][^<>]*>", " ", text)).replace(__version__, "")
    found = ENGLISH_NUMBER.findall(text)
    for word, cut_short in re.findall(r"([^\W\d_]+)(…?)", text):
        if word.isascii() and word.lower() not in names and not ROMAN_NUMBER.fullmatch(word):
            made_up = word[0].isupper() and not re.fullmatch("[WDL]+", word) and word.lower() not in vocabulary()
            if not made_up and not (cut_short and any(name.startswith(word.lower()) for name in names)):
                found.append(word)
    return found


def assert_none(faults):
    """A list that pytest would cut short is shown whole, a line for each."""
    faults = sorted(set(faults))
    assert not faults, "\n".join(["", *faults])


def assert_translated(said, names):
    """`said` has each text with the place where it was seen."""
    first_seen = {}
    for place, text in said:
        first_seen.setdefault(text, place)
    found = ((place, text, escapes(text, names)) for text, place in first_seen.items())
    assert_none(
        f"{place}: {' '.join(dict.fromkeys(words))[:80]} in {text[:80]!r}" for place, text, words in found if words
    )
