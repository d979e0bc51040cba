"""People's files, in the encodings that their editors use."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from shockball_desktop.text.decoding import decode

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("declared", ["UTF-8", "windows-1252"])
@pytest.mark.parametrize("name", ["Plain", "Café", "Größe", "Þórður", "“It’s” – €5…", "ÀÉÎÕÜ", "Łódź", "守備", "⚽"])
def test_text_reads_the_same_in_every_encoding_whatever_it_declares(name, declared):
    text = f'<?xml version="1.0" encoding="{declared}"?>\n<strategy name="{name}"/>\n'
    western = ["cp1252"] if name.encode("cp1252", "replace").decode("cp1252") == name else []
    assert {decode(text.encode(encoding)) for encoding in UNICODE + western} == {text}


@pytest.mark.parametrize("padding", ["", " "])
@pytest.mark.parametrize("heading", ["é" * 300, "═" * 300, "東京" * 300], ids=["accents", "lines", "kanji"])
def test_utf_8_is_never_taken_for_another_encoding(heading, padding):
    text = f"<!-- {heading} -->{padding}<strategy/>"
    assert decode(text.encode()) == text


@given(st.text(st.characters(min_codepoint=0x20, exclude_categories=["Cs", "Cf"]), min_size=1, max_size=12))
@example("妒扮篙惩")
@example("ÜÊÜãë")
@example("⚜⟕╪")
def test_utf_8_with_any_letters_is_read_as_it_was_written(word):
    for text in (f'<strategy name="{word}"/>\n', f"{word}\nclub,name\n", f"# {word}\n"):
        assert decode(text.encode()) == text


@pytest.mark.parametrize("padding", [b"", b" "])
@pytest.mark.parametrize("odd", ["“x”".encode() + b"\xe9", "Łódź ťŹ".encode("cp1250")])
def test_a_file_in_a_mixed_or_another_encoding_keeps_its_markup(odd, padding):
    assert decode(b"<!-- " + odd + b" -->" + padding + b"<strategy/>").endswith("<strategy/>")


def test_nothing_is_empty_text():
    assert decode(b"") == ""
