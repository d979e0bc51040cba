from shutil import make_archive
from zipfile import ZIP_BZIP2

import pytest
from click.testing import CliRunner

from shockball_desktop.app.files import folders
from shockball_desktop.app.files.mod_files import LARGEST_FILE, LARGEST_ZIP
from shockball_desktop.app.files.mods import find_mods
from shockball_desktop.cli.main import program
from shockball_desktop.domain.errors import Refusal
from tests.rules.mod_files import TWO_POINTS, mod_folder, mod_zip

CLEAN = [("Two points", TWO_POINTS)]


def found(given):
    return [(mod.name, mod.rules) for mod in find_mods(given)]


def refusal(*given):
    with pytest.raises(Refusal) as caught:
        find_mods(given)
    return str(caught.value)


def test_a_mod_is_found_by_its_name_or_its_path(tmp_path):
    mod_folder(folders.mods_folder() / "Classic-Points")
    mod_zip(folders.mods_folder() / "packed.ZIP")
    folder = mod_folder(tmp_path / "my 星 mod")
    for given in ("classic-points", "Packed", "packed.zip", folder, str(folder), folder / "rules.toml"):
        assert found([given]) == CLEAN
    assert refusal("clasic-points") == 'There is no mod "clasic-points". Did you mean "classic-points"?'


@pytest.mark.parametrize("given", ["classic", None, [3]])
def test_a_script_must_give_a_list_of_names(given):
    with pytest.raises(Refusal, match=r"as a list|cannot be 3"):
        find_mods(given)


@pytest.mark.parametrize("inside", ["", "my mod/", "my mod\\", "./"])
def test_a_zip_may_hold_one_top_folder(tmp_path, inside):
    assert found([mod_zip(tmp_path / "a.zip", inside, {"__MACOSX/my mod/._mod.toml": "\0"})]) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_read_the_same_however_they_were_saved(tmp_path, encoding, newline):
    texts = '[names.clubs]\nnicknames = ["Löwen", "Étoiles"]\n', '# Für Zoë\nname = "Café league"\n'
    folder = mod_folder(tmp_path / "mod", *(text.replace("\n", newline).encode(encoding) for text in texts))
    assert found([folder]) == [("Café league", texts[0])]


def test_a_no_break_space_is_a_space(tmp_path):
    assert found([mod_folder(tmp_path / "a", TWO_POINTS.replace(" ", "\xa0"))]) == CLEAN


def test_a_mod_needs_only_a_name(tmp_path):
    assert found([mod_folder(tmp_path / "a", None, 'name = " A  b "\nauthor = "Me"')]) == [("A b", "")]


@pytest.mark.parametrize(
    ("manifest", "said"),
    [
        (None, "It has no mod.toml."),
        ("", "mod.toml: name: The mod has no name."),
        ('Name = "A"', 'mod.toml: Name: The mod has no name. Did you mean "name"?'),
        ("name = 3", "mod.toml: name: It must be text"),
        ('name = ""', "mod.toml: name: Mod's name is empty."),
        (f'name = "{"x" * 300}"', "Mod's name has 300 characters."),
        ("\nname = Mine", "mod.toml: line 2:"),
        ('name = "A"\n' + TWO_POINTS, "mod.toml: league: Rules have no effect in this file. Move them to rules.toml."),
        (b"\x81\x8d\x8f", "is not valid TOML"),
    ],
    ids=range(9),
)
def test_a_wrong_manifest_is_explained(tmp_path, manifest, said):
    assert said in refusal(mod_folder(tmp_path / "a", manifest=manifest))


@pytest.mark.parametrize("name", ["rule.toml", "rules.toml.txt"])
def test_a_misnamed_file_is_not_silently_left_out(tmp_path, name):
    folder = mod_folder(tmp_path / "a")
    (folder / "rules.toml").rename(folder / name)
    assert refusal(folder) == f'{folder / name}: A mod has no file of this name. Did you mean "rules.toml"?'
    (folder / name).rename(folder / "Rules.TOML")
    assert found([folder]) == CLEAN


@pytest.mark.parametrize("zipped", [False, True])
def test_a_file_that_is_too_deep_is_not_silently_left_out(tmp_path, zipped):
    folder = mod_folder(tmp_path / "a")

    def add(name):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("<strategy/>")
        return make_archive(str(folder), "zip", folder) if zipped else folder

    for harmless in ("strategies/old/notes.md", "strategies/.git/a.xml", "drafts/strategies/a.xml"):
        assert found([add(harmless)]) == CLEAN
    assert refusal(add("strategies/mine/fast/a.xml")).endswith(
        "a.xml: The game does not look in folders within folders. Move it up into strategies, or out of the mod."
    )


@pytest.mark.parametrize("name", ["../x", "a/../../x", "..\\x", "/x", "C:/x", "C:x"])
def test_a_zip_with_a_path_that_leads_outside_is_refused(tmp_path, name):
    assert "a path that leads outside it" in refusal(mod_zip(tmp_path / "a.zip", others={name: ""}))


def test_the_limits_on_size(tmp_path):
    assert "more than 10,000,000 bytes" in refusal(mod_zip(tmp_path / "a.zip", others={"x": bytes(LARGEST_ZIP)}))
    assert "rules.toml: It holds more than 500,000" in refusal(mod_folder(tmp_path / "a", "#" * (LARGEST_FILE + 1)))


def test_a_zip_that_cannot_be_used(tmp_path):
    path = tmp_path / "a.zip"
    assert "more than one mod" in refusal(mod_zip(path, "a/", {"b/mod.toml": ""}))
    assert "It has no mod.toml." in refusal(mod_zip(path, "a/b/"))
    assert "compressed in an unusual way" in refusal(mod_zip(path, compression=ZIP_BZIP2))


def test_a_spoiled_zip_is_refused_or_read_whole(tmp_path):
    whole, refused = mod_zip(path := tmp_path / "a.zip").read_bytes(), 0
    for place in range(len(whole)):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0xFF]) + whole[place + 1 :])
        try:
            assert found([path]) == CLEAN, place
        except Refusal:
            refused += 1
    assert refused > 100


def test_mod_check_reports_on_each_mod(tmp_path):
    good, bad = mod_folder(tmp_path / "good"), mod_folder(tmp_path / "bad", "match.half = 0")
    assert CliRunner().invoke(program, ["mod", "check", str(good)]).exit_code == 0
    result = CliRunner().invoke(program, ["mod", "check", str(bad), str(good)], catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (1, f"{good}: ok: Two points\n")
    assert (
        result.stderr == f"{bad / 'rules.toml'}: match.half: 0 is not allowed here. Give a whole number from 1 to 90.\n"
    )
