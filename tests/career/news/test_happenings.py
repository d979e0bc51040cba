import json
from pathlib import Path
from random import Random

import pytest

from shockball_desktop.career import reactions
from shockball_desktop.career.calendar import advance_day
from shockball_desktop.career.news.catalogue import from_stored, to_stored
from shockball_desktop.career.news.fields import subjects_of
from shockball_desktop.career.news.happening import Happening
from shockball_desktop.career.news.kinds.board import Rescued
from shockball_desktop.career.news.kinds.competitions import MatchPlayed
from shockball_desktop.career.news.kinds.contracts import OfferRejected, Signed
from shockball_desktop.career.news.kinds.deals import DealMade
from shockball_desktop.career.news.kinds.old_letter import OldLetter
from shockball_desktop.career.news.message import Message
from shockball_desktop.domain.club import Facility
from shockball_desktop.domain.links import ClubLink, FriendlyLink, Page, PlanetLink, PlayerLink
from tests.builders import own, rows, until
from tests.career.news.samples import WORDED, sample

STORED = json.loads(Path(__file__).with_name("stored.json").read_text(encoding="utf-8"))


def words(happening, inbox=True, urgent=False, club=1):
    return Message(1, 1, 1, 0, inbox, club, happening, urgent).words(
        lambda link: f"{type(link).__name__.removesuffix('Link')} {link.id}"
    )


@pytest.mark.parametrize("kind", WORDED)
def test_any_happening_is_stored_whole_and_can_be_worded(kind):
    rng = Random(1)
    for _ in range(40):
        happening = sample(WORDED[kind], rng)
        assert from_stored(*to_stored(happening)) == happening
        said = words(happening, rng.random() < 0.5, rng.random() < 0.5, rng.choice([None, 1, 2, 3]))
        assert "{" not in "".join(said).replace("Ix {0} <b>", "")


def test_what_a_save_has_stored_stays_readable():
    """A class or a field that is renamed, or a new field without a default, would make a save unreadable."""
    assert [from_stored(kind, json.dumps(fields)).kind for kind, fields in STORED.items()] == list(STORED)
    assert set(WORDED) - set(STORED) == set(), "Add a sample of each new kind to stored.json."


def test_two_kinds_cannot_share_a_name():
    with pytest.raises(TypeError, match="Two kinds of happening are called Signed"):
        type(Happening)("Signed", (Happening,), {})


def test_one_happening_is_a_letter_or_news_by_whom_it_concerns(world):
    ours, other = own(world).id, own(world).id % len(world.clubs) + 1
    world.outbox.clear()
    for club, price, newcomer in (
        (ours, 1, True),
        (ours, 10**8, False),
        (other, 19_999_999, True),
        (other, 2 * 10**7, True),
    ):
        world.emit(Signed(1, club, price, 2, 1, newcomer))
    assert [(one.happening.club, one.inbox) for one in rows(world, Message)] == [(ours, True), (other, False)]


def test_words_by_value():
    signed = Signed(7, 3, 6_500_000, 4, 1_250_000, True)
    assert words(signed, inbox=False) == (
        "League news",
        "Club 3 sign Player 7",
        "Player 7 joins Club 3 on 6.5M a season, to the end of season 4.",
    )
    assert words(signed).body.endswith("The rest of this season has cost 1,250,000.")
    given = {"gives": (1,), "takes": (2,), "takes_planets": (9,), "takes_coach": "Ix", "credits": -2_000_000}
    assert words(DealMade(proposer=3, receiver=4, **given)).body == (
        "Player 1 joins Club 4. Player 2 joins Club 3. Planet 9 now follows Club 3. Ix will coach Club 3. "
        "Club 4 pay 2.0M."
    )
    assert words(Rescued(3, 10**6, (1,), (Facility.STADIUM, Facility.STADIUM, Facility.ACADEMY))).body == (
        "The league has cleared 1.0M of debt. The club loses: Player 1, Stadium (2 levels) and Academy (1 level)."
    )


def test_links_follow_from_the_fields():
    rejected = OfferRejected(7, 3, 1, 5, 2)
    assert rejected.links() == [PlayerLink(7), ClubLink(5)]
    assert list(subjects_of(rejected)) == [PlayerLink(7), ClubLink(3), ClubLink(5)]
    old = OldLetter("", "", "", ("galaxy/12", "galaxy/rigs", "friendly/2", "me"))
    assert old.links() == [PlanetLink(12), Page.RIGS, FriendlyLink(2), Page.ME]


def test_a_system_reacts_without_the_rule_knowing(world, monkeypatch):
    heard = []
    monkeypatch.setitem(reactions.REACTIONS, MatchPlayed, (lambda _, played: heard.append(played.match),))
    until(world, lambda state: state.day in world.days)
    today = [fixture.id for fixture in world.days[world.state.day]]
    advance_day(world)
    assert (heard, list(world.happened)) == (today, [])


def test_old_news_and_records_use_the_name_that_a_club_has_today(veteran):
    old = veteran.own_club().name
    before = veteran.queries.news.letters(count=1000)
    with veteran.change():
        for club in veteran.world.clubs.values():
            club.name = "New {name}" if club.name == old else f"Club {club.id}"
    after = veteran.queries.news.letters(count=1000)
    assert sum(old in one.title for one in before) == sum("New {name}" in one.title for one in after) > 10
    assert "Club " in next(one.holder for one in veteran.queries.history.records() if one.name == "Biggest win")


def test_the_export_lists_every_message_in_words(career):
    *news, quarrel, warning = career.export("news")
    assert (quarrel["kind"], quarrel["inbox"], warning["kind"]) == ("feud_began", False, "trouble_inherited")
    assert [(one["id"], one["kind"], one["inbox"], one["dilemma"]) for one in news][-2:] == [
        (len(news) - 1, "objective_set", True, False),
        (len(news), "began_as_owner", True, False),
    ]
    assert (news[-1]["season"], news[-1]["week"], news[-1]["title"]) == (1, 1, "Welcome to Galactic Shockball")
    assert news[-1]["body"].startswith(f"You manage {career.own_club().name} for their board")


def test_no_page_that_an_old_letter_can_name_is_renamed():
    named = """home inbox me squad squad/contracts tactics training market market/deals office
        office/facilities league league/strategies cup history galaxy/map galaxy/staff galaxy/rigs galaxy/core"""
    assert len(OldLetter("", "", "", tuple(named.split())).links()) == 19
