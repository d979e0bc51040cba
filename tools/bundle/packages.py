"""Reads an installed Python package's licence from its metadata."""

import re
from importlib.metadata import Distribution, distributions
from pathlib import Path

_NOTICE = re.compile(r"(?i)licen[cs]e|copying|notice|authors")
_GPL = re.compile(r"(?<!L)GPL|(?<!Lesser )General Public License(?!.*LGPL)")
_EXCEPTION = re.compile(r"(?i)\bwith\b.*exception")


def owners() -> dict[Path, Distribution]:
    """The package that installed each file."""
    found = {}
    for package in distributions():
        base = Path(package.locate_file("")).resolve()
        found |= {base / file: package for file in package.files or ()}
    return found


def licence(package: Distribution) -> str:
    """Its name. Older packages give it as free text, or only as classifiers."""
    facts = package.metadata
    text = (facts.get("License") or "").strip()
    classifiers = [line.split(" :: ")[-1] for line in facts.get_all("Classifier", []) if line.startswith("License ::")]
    return facts.get("License-Expression") or ("" if "\n" in text else text) or " OR ".join(classifiers)


def licence_files(package: Distribution) -> dict[str, Path]:
    """By their paths within its metadata."""
    return {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(file.locate())
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _NOTICE.search("/".join(file.parts[1:]))
    }


def gpl_only(name: str) -> bool:
    """Whether a licence leaves no way round the GPL: no other choice, and no exception for programs that use it."""
    while group := re.search(r"\(([^()]* (?:OR|AND) [^()]*)\)", name):
        name = name.replace(group[0], "GPL" if gpl_only(group[1]) else "other")
    return all(
        any(_GPL.search(term) and not _EXCEPTION.search(term) for term in choice.split(" AND "))
        for choice in name.split(" OR ")
    )
