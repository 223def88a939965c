import json

import pytest

from sevens.game import SevensError
from sevens.site.export import export
from tests.optional import link_to

FIRST = {"index.html": "one", "assets/main-1.js": "1"}
SECOND = {"index.html": "two", "assets/main-2.js": "2"}


def filled(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.fixture
def first(tmp_path):
    return filled(tmp_path / "first", FIRST)


@pytest.fixture
def second(tmp_path):
    return filled(tmp_path / "second", SECOND)


@pytest.fixture
def www(tmp_path):
    return tmp_path / "www" / "sevens"


def test_an_export_that_git_checked_out_with_windows_line_ends_is_updated(tmp_path, second, www):
    export(filled(tmp_path / "lines", dict.fromkeys(FIRST, "a\nb\n")), www)
    for name in FIRST:
        (www / name).write_bytes(b"a\r\nb\r\n")
    export(second, www)
    assert contents(www) == SECOND


def test_the_folder_is_made_if_it_is_not_there(first, www):
    export(first, www)
    assert contents(www) == FIRST


def test_a_later_version_replaces_ours_and_leaves_other_files(first, second, www):
    theirs = {"CNAME": "example.org", "assets/photo.jpg": "photo"}
    export(first, filled(www, theirs))
    export(second, www)
    assert contents(www) == SECOND | theirs


@pytest.mark.parametrize("name", ["index.html", "assets"])
def test_someone_elses_file_in_the_way_is_named_and_nothing_changes(first, www, name):
    filled(www, {name: "mine"})
    with pytest.raises(SevensError, match=f"would overwrite {name},"):
        export(first, www)
    assert contents(www) == {name: "mine"}


def test_a_file_of_ours_that_was_edited_is_neither_overwritten_nor_deleted(first, second, www):
    export(first, www)
    filled(www, {"index.html": "edited", "assets/main-1.js": "edited"})
    with pytest.raises(SevensError, match=r"index\.html"):
        export(second, www)
    (www / "index.html").unlink()
    export(second, www)
    assert contents(www) == SECOND | {"assets/main-1.js": "edited"}


def test_nothing_is_written_through_a_link(first, www, tmp_path):
    elsewhere = filled(tmp_path / "elsewhere", {"a.txt": "a"})
    www.mkdir(parents=True)
    link_to(elsewhere, www / "assets")
    with pytest.raises(SevensError, match="assets"):
        export(first, www)
    assert contents(elsewhere) == {"a.txt": "a"}


def test_a_receipt_cannot_have_a_file_outside_the_folder_deleted(first, second, www):
    export(first, www)
    filled(www.parent, {"neighbour.js": "1"})
    receipt = json.loads((www / ".sevens-site.json").read_text())
    receipt["files"]["../neighbour.js"] = receipt["files"]["assets/main-1.js"]
    (www / ".sevens-site.json").write_text(json.dumps(receipt))
    export(second, www)
    assert (www.parent / "neighbour.js").exists()


@pytest.mark.parametrize("receipt", ["", "[]", '{"version": 2}', '{"version": 1, "files": 3}'])
def test_a_receipt_that_cannot_be_read_is_refused(first, www, receipt):
    with pytest.raises(SevensError, match="damaged or from a newer version"):
        export(first, filled(www, {".sevens-site.json": receipt}))


def test_a_file_given_as_the_folder_is_refused(first, tmp_path):
    notes = filled(tmp_path, {"notes.txt": "mine"}) / "notes.txt"
    with pytest.raises(SevensError, match="is a file, not a folder"):
        export(first, notes)
    assert notes.read_text() == "mine"


def test_the_installed_site_is_refused_as_the_folder(first):
    with pytest.raises(SevensError, match="inside the installed site"):
        export(first, first / "copy")
