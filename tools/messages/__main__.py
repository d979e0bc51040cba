"""`python3 run.py messages [CODE or FILE.po ...]`: writes the template, and updates the shipped translations."""

import sys
from pathlib import Path

from babel.messages.pofile import PoFileError

from messages.extraction import SOURCE, extract
from messages.files import update, write
from shockball_desktop.cli.main import program
from shockball_desktop.text.catalogues import SHIPPED

TEMPLATE = SOURCE.parent / "build" / "messages.pot"


def main(names: list[str]) -> None:
    template = extract()
    write(template, TEMPLATE)
    print(f"Wrote {TEMPLATE}, with {len(template):,} texts.", flush=True)
    named = [Path(name) if name.lower().endswith(".po") else SHIPPED / f"{name}.po" for name in names]
    files = named or sorted(SHIPPED.glob("*.po"))
    for file in files:
        try:
            update(file, template)
        except (OSError, ValueError, PoFileError) as error:
            sys.exit(f"{file} has not been changed. {error}")
    if files:
        program(["translation", "check", *map(str, files)])


if __name__ == "__main__":
    main(sys.argv[1:])
