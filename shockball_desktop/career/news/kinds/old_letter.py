"""A message or a record from a save of format 1 or 2, which kept its words. They stay as they were written."""

from typing import Annotated

from msgspec import Meta

from shockball_desktop.career.news.fields import Subject
from shockball_desktop.career.news.happening import Happening, Viewpoint, Words
from shockball_desktop.domain.links import ClubLink, FriendlyLink, Link, MatchLink, Page, PlanetLink, PlayerLink

_SUBJECTS: dict[str, type[Subject]] = {
    "player": PlayerLink,
    "club": ClubLink,
    "match": MatchLink,
    "friendly": FriendlyLink,
    "galaxy": PlanetLink,
}
_OldLink = Annotated[
    str, Meta(pattern=rf"\A(({'|'.join(_SUBJECTS)})/[1-9][0-9]{{0,11}}|{'|'.join(Page)}|galaxy/staff)\Z")
]


class OldLetter(Happening):
    sender: str
    title: str
    body: str
    about: tuple[_OldLink, ...]
    """Such as player/12 or market."""

    def words(self, view: Viewpoint) -> Words:
        return Words(self.sender, self.title, self.body)

    def links(self) -> list[Link]:
        parts = (link.partition("/") for link in self.about)
        return [
            _SUBJECTS[kind](int(rest)) if rest.isdigit() else Page(kind + slash + rest) for kind, slash, rest in parts
        ]
