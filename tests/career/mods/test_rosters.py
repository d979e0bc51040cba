"""Rosters: reading a spreadsheet however it was saved, and the world that it makes."""

import io

import pytest
from click.testing import CliRunner
from PIL import Image

from shockball_desktop.app.career import create_career
from shockball_desktop.app.files.mods import find_mods
from shockball_desktop.career.mods.roster import roster_of
from shockball_desktop.career.new_world import found_world
from shockball_desktop.career.options import Options
from shockball_desktop.cli.main import program
from shockball_desktop.domain.errors import Refusal
from tests.builders import SHIPPED
from tests.rules.mod_files import mod_folder

CLEAN = "club,name,age,throwing\nCafé Stars,Zoë Müller,24,61.5\nCafé Stars,Bo,,\nRovers,Al,30,40\n"


def write(tmp_path, text, encoding="utf-8"):
    (tmp_path / "r.csv").write_bytes(text.encode(encoding))
    return tmp_path / "r.csv"


def read(tmp_path, text, encoding="utf-8"):
    return roster_of(find_mods([], write(tmp_path, text, encoding)))


def career_of(tmp_path, text, **options):
    return create_career(tmp_path / "a.db", seed=1, stars=200, roster=write(tmp_path, text), **options)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8"),
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace(",", ";").replace("61.5", "61,5"), "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        ("sep=;\n" + CLEAN.replace(",", ";"), "utf-8"),
        ("Our league, 2026; final,,,\n,,,\n" + CLEAN.replace("\nRovers", "\n,,,\n\nRovers"), "utf-8"),
        (CLEAN.replace(",", " , ").replace("club", "CLUB").replace("name", "Name"), "utf-8"),
        (
            '"Throwing","Team","Notes","Age","Player"\n'
            '"61,5","Café Stars","a, b","2.4E+01","Zoë Müller"\n,café stars,,,Bo\n40,Rovers,,30,Al',
            "utf-8",
        ),
    ],
)
def test_however_it_was_saved_it_reads_the_same(tmp_path, text, encoding):
    assert {club.name: club.players for club in read(tmp_path, text, encoding).clubs.values()} == {
        "Café Stars": [{"name": "Zoë Müller", "age": 24, "throwing": 61.5}, {"name": "Bo"}],
        "Rovers": [{"name": "Al", "age": 30, "throwing": 40}],
    }


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "Title\n\nclub,name,age\nA,B,old",
            'row 4, column age: "old" is not allowed here. Give a whole number from 15 to 80.',
        ),
        ("club,name,vision\nA,B,101", 'row 2, column vision: "101" is not allowed here. Give a number from 0 to 100.'),
        ("club,name,vision\nA,B,nan", 'row 2, column vision: "nan" is not allowed'),
        ("club,name,throwng\nA,B,1", 'row 1, column throwng: There is no such column. Did you mean "throwing"?'),
        ("club,name,Name\nA,B,C", "row 1, column Name: Two columns mean the same."),
        ("club,age\nA,20", "It has no column called name."),
        ("", "It has no column called club."),
        ("club,name\n", "It has no players."),
        ("club,name\nA,B\n,C", "row 3, column club: It is empty."),
        ("club,name\nA,", "row 2, column name: It is empty."),
        ("club,name,vision\nA,B,61,5", "row 2: It has more cells than the header has."),
        ("club,name,division\nA,B,1\nA,C,2", 'row 3, column division: "2" differs from what an earlier row says.'),
        ("club,name,role\nA,B,gaurd", 'Did you mean "Guard"?'),
        ("club,name,traits\nA,B,lazzy", 'Did you mean "Lazy"?'),
        ("club,name,colour\nA,B,blurple", '"blurple" is not a colour.'),
        ("club,name,you\nA,B,yes\nA,C,x", "row 3, column you: Another player is already marked as you."),
        ("club,name\n" + "A,B\n" * 15, "row 16, column club: A have more than 14 players."),
        ("club,name,league\nA,?,1x2\nB,?,\nC,?,", "The roster does not fit in a league of 1 × 2 clubs."),
        ('club,name,notes\nA,Ann,"the boss\nA,Bob,x', "A quotation mark may have no partner."),
        ('club,name,cash\nA,B,"2,500k"', '"2,500k" is not a sum of credits.'),
        ("PK\x03\x04", "It is a workbook, and not text."),
        pytest.param("club,name\n" + "A,B\n" * 20_001, "It has more than 20,000 rows.", id="rows"),
        pytest.param("club,name\n" + " " * 4_000_000, "It holds more than 4,000,000 bytes.", id="bytes"),
    ],
)
def test_a_mistake_names_its_row_and_column(tmp_path, text, said):
    with pytest.raises(Refusal) as refusal:
        read(tmp_path, text)
    assert (str(refusal.value).startswith(str(tmp_path / "r.csv")), said in str(refusal.value)) == (True, True)


@pytest.mark.parametrize("cash", ["2500000", "2,500,000", "2.500.000,00", "2 500 000", "2,5M", "2500k"])
def test_cash_and_titles_are_read_alike_in_any_language(tmp_path, cash, pseudo):
    assert read(tmp_path, f"club;name;Height, cm;cash\nA;B;180;{cash}").own_club.given["cash"] == 2_500_000


def test_what_is_given_is_kept_and_the_rest_is_generated(tmp_path):
    text = (
        "club,name,age,overall,role,vision,species,traits,you,colour,cash,home,division\n"
        "Rovers,Al,,,,,,,,,,,1\n"
        'Stars,Zoë,50,70,guard,12.5,oruun,"Lazy, iron-lungs",,navy,-2.5m,Earth,\n'
        "Stars,Me,,,,,,,yes,,,,\n"
    )
    with career_of(tmp_path, text, clubs=4) as career:
        world, club = career.world, career.own_club()
        zoe = next(one for one in world.squads[club.id] if one.name == "Zoë")
        assert (club.name, club.division, club.primary, club.cash) == ("Stars", 3, "#000080", -2_500_000)
        assert (zoe.age, zoe.retire_age, zoe.skills[-1], int(zoe.overall)) == (50, 53, 12.5, 70)
        assert (zoe.role, zoe.species, zoe.traits) == ("guard", "Oruun", ("lazy", "iron-lungs"))
        assert (world.me.name, len(world.squads[club.id]), len(world.clubs)) == ("Me", 11, 12)
        assert (world.planets[world.backrooms[club.id].home].name, world.clubs[1].name) == ("Earth", "Rovers")
        assert career.check() == []


@pytest.mark.parametrize(
    ("rows", "asked", "size"),
    [
        ("A,?,5", {}, (5, 12)),
        ("\n".join(f"C{n},?,1" for n in range(13)), {}, (3, 13)),
        ("\n".join(f"C{n},?," for n in range(80)), {}, (4, 24)),
        ("\n".join(f"C{n},?," for n in range(7)), {"clubs": 2}, (4, 2)),
    ],
    ids=range(4),
)
def test_the_league_grows_to_fit(tmp_path, rows, asked, size):
    assert read(tmp_path, f"club,name,division\n{rows}").size(**asked) == size


def test_a_named_player_and_his_club_look_the_same_in_every_career(tmp_path):
    mods, seen = find_mods([], write(tmp_path, "club,name\nA,Al\nA,Bo")), []
    for seed in (1, 2):
        world = found_world(Options(seed, 1, 2, 200, mods=mods), list(SHIPPED.values()))
        seen.append(
            (
                world.clubs[1].primary,
                world.clubs[1].crest,
                [(one.species, one.age, one.skills) for one in world.squads[1][:2]],
            )
        )
    assert seen[0] == seen[1]


def test_a_league_that_is_asked_to_be_too_small_is_refused(tmp_path):
    with pytest.raises(Refusal, match="Its lowest division is 2"):
        career_of(tmp_path, "club,name,division\nA,B,2", divisions=1)
    assert not (tmp_path / "a.db").exists()


def test_a_full_squad_of_stars_makes_room_for_the_user_and_can_be_paid(tmp_path):
    with career_of(
        tmp_path, "club,name,overall\n" + "".join(f"A,P{n},{99 - n}\n" for n in range(14)), divisions=1, clubs=2
    ) as career:
        assert [one.name for one in career.world.squads[None] if one.name.startswith("P1")] == ["P13"]
        career.advance(seasons=1)
        assert (career.check(), [row for row in career.export("ledger") if row["reason"] == "rescue"]) == ([], [])


def test_an_export_reads_back_to_the_same_clubs_and_players(veteran, tmp_path):
    veteran.commands.restyle("=Formula; FC")
    veteran.close()
    runner, file = CliRunner(), tmp_path / "r.csv"
    file.write_text(first := runner.invoke(program, ["export", str(veteran.path), "roster"]).stdout, encoding="utf-8")
    made = runner.invoke(
        program, ["new", str(tmp_path / "b.db"), "--roster", str(file), "--stars", "200", "--seed", "5"]
    )
    assert "You manage =Formula; FC" in made.output
    assert runner.invoke(program, ["export", str(tmp_path / "b.db"), "roster"]).stdout == first
    assert "\n'=Formula; FC," in first


def test_a_later_mod_replaces_a_club_and_brings_its_crest(tmp_path):
    for name, rows in (("a", "A/B,One\nC,Two"), ("b", "a/b,Three")):
        (mod_folder(tmp_path / name, "") / "roster.csv").write_text(f"club,name,height\n{rows}")
    (tmp_path / "b" / "Crests").mkdir()
    Image.new("RGB", (30, 20), "red").save(tmp_path / "b" / "Crests" / "A B.JPG")
    with create_career(
        tmp_path / "a.db", seed=1, divisions=1, clubs=2, stars=200, mods=[tmp_path / "a", tmp_path / "b"]
    ) as career:
        assert {"One", "Two", "Three"} & {one["name"] for one in career.export("players")} == {"Two", "Three"}
        assert Image.open(io.BytesIO(career.queries.picture(career.own_club().id, "crest"))).size == (256, 256)
    assert (
        'These columns are ignored: "height".'
        in CliRunner().invoke(program, ["mod", "check", str(tmp_path / "b")]).output
    )
