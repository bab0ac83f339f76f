import pytest

from hgd.archive.settings import USUAL_NAME, read_settings
from hgd.repository import GitHub
from hgd.site.build.building import build_site
from support import git, write


def test_an_archive_inside_another_repository_does_not_send_people_there(root):
    for folder, expected in ((root.parent, None), (root, GitHub("https://github.com/a/b"))):
        git(folder, "init")
        git(folder, "remote", "add", "origin", "https://github.com/a/b")
        assert read_settings(root).github == expected


def test_settings_are_read_as_mkdocs_reads_them_but_run_no_code(tmp_path, monkeypatch):
    monkeypatch.setenv("CLUB_URL", "https://club.example/games")
    write(tmp_path, "base.yml", "site_name: 1984\nplugins: {hgd: {contact: 'mailto:a@b.example'}}")
    own = "site_url: !ENV [UNSET, CLUB_URL, x]\nextra: !!python/object/apply:os.mkdir [ran]"
    write(tmp_path, "mkdocs.yml", f"INHERIT: base.yml\n{own}")
    settings = read_settings(tmp_path)
    assert (settings.name, settings.contact) == ("1984", "a@b.example")
    assert settings.url == "https://club.example/games/"
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "text", ["", "- a", "site_name: [", "INHERIT: mkdocs.yml", "a: 2020-13-45"]
)
def test_settings_that_cannot_be_read_say_nothing(tmp_path, text):
    write(tmp_path, "mkdocs.yml", text)
    assert read_settings(tmp_path).name == USUAL_NAME


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_site_and_the_rest_agree_on_a_name_however_it_was_saved(root, encoding):
    text = (root / "mkdocs.yml").read_text().replace(USUAL_NAME, "Société des jeux")
    write(root, "mkdocs.yml", text.replace("\n", "\r\n").encode(encoding))
    assert read_settings(root).name == "Société des jeux"
    assert ">Société des jeux<" in (build_site(root, None) / "index.html").read_text()
