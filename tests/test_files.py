import os
import subprocess

import pytest

from hgd.files import decode, write_whole
from hgd.repository import as_typed
from support import HGD, add_game


@pytest.mark.parametrize("text", ["Zoë \x1b[1m", "a\x01\x02\x03", "a+AGE-b", "\ufffd"])
def test_sound_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text


def test_a_letter_far_into_a_file_decides_its_encoding():
    text = "A plain line of text.\n" * 20_000 + "At the café."
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("name", "encoding"), [("Dvořák", "cp1250"), ("McÉwan", "cp1252"), ("Иван", "cp1251")]
)
def test_one_name_in_an_english_record_decides_its_encoding(name, encoding):
    text = f"---\ntitle: Game\ndesigners: [{name}]\nstatus: full\nrights: designer\n---\nGo."
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("sound", ["Café", "Żaneta’s “game”", "Привет, это игра"])
def test_utf8_with_a_stray_byte_is_refused_at_its_line_and_never_saved_garbled(root, sound):
    add_game(root, body=f"{sound}\nSTRAY")
    path = root / "content/games/kettle-race.md"
    path.write_bytes(mixed := path.read_bytes().replace(b"STRAY", "“Don’t”".encode("cp1252")))
    line = len(mixed.splitlines())
    result = subprocess.run([*HGD, "check", "--fix"], capture_output=True, text=True)
    assert f"Line {line} is not UTF-8 text" in result.stdout
    assert (result.returncode, path.read_bytes()) == (1, mixed)


@pytest.mark.parametrize(
    "text", ["A naïve player doesn’t roll.", "Score 2 × 3.", "Take ½ of it.", "Zoë,Café Wars,naïve"]
)
def test_a_few_accents_are_read_as_earlier_releases_read_them(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Michał i Paweł grają", "cp1250"), ("Her oyuncu bir zar atar ve kartını açar", "cp1254")],
)
def test_other_languages_in_latin_letters_are_still_guessed(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_letters_that_look_like_utf8_by_chance_leave_a_file_readable():
    text = "Die Würfel sind „groß“, und die Spieler müssen fünf Züge für die Tür zählen."
    assert decode(text.encode("cp1252")) == text


def test_a_file_that_cannot_be_replaced_is_the_one_named(tmp_path):
    (tmp_path / "hours.csv").mkdir()
    with pytest.raises(IsADirectoryError) as refusal:
        write_whole(tmp_path / "hours.csv", "")
    assert refusal.value.filename == str(tmp_path / "hours.csv")
    assert not list(tmp_path.glob(".*"))


def test_output_to_a_file_is_utf8_whatever_the_code_page(root, hgd):
    hgd("log", "play", "chess", "--as", "Żaneta")
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Żaneta".encode() in subprocess.check_output([*HGD, "scores", "--csv"], env=windows)


def test_a_printed_command_is_quoted_for_command_prompt_on_windows(monkeypatch):
    assert as_typed("cd", "our club") == "cd 'our club'"
    monkeypatch.setattr("sys.platform", "win32")
    assert as_typed("cd", "our club") == 'cd "our club"'
