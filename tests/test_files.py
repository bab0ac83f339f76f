import os
import subprocess

import pytest

from hgd.files import decode, write_whole
from hgd.repository import as_typed
from support import HGD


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
