"""The examples in the README and docs of release 1.0, which every later release must still run."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from markdown_it import MarkdownIt

from tests.library.test_examples import examples, run_examples

RELEASE = Path(__file__).parent / "1.0"
PAGES = sorted(RELEASE.glob("examples/*.md"))
CHECKSUM = "3af30a879b27a20d6d57bff9b7e858e3c8ddb91064dcc11c596b280622ead272"


def commands(language, start):
    """Each `sevens` command in blocks of this language, with its page and the output below it."""
    for page in PAGES:
        for block in MarkdownIt().parse(page.read_text(encoding="utf-8")):
            if block.info == language:
                for part in re.split(start, block.content, flags=re.MULTILINE):
                    line, _, shown = part.partition("\n")
                    # `serve` never returns, so it has a test of its own.
                    if re.match(r"(echo .* \| )?sevens (?!serve)", line):
                        yield page, line.partition("#")[0].strip(), shown


WITH_OUTPUT = {line: (page, shown) for page, line, shown in commands("console", r"^\$ ")}
WITHOUT_OUTPUT = [line for _, line, _ in commands("sh", "^")]


def test_what_the_release_left_is_never_edited():
    """If this fails, restore the files and mend the code. A later release gets its own folder."""
    files = {path.relative_to(RELEASE).as_posix(): path for path in RELEASE.rglob("[!.]*.*")}
    # Read as text, so that a checkout's line endings make no difference.
    text = "".join(f"{name}\0{files[name].read_text(encoding='utf-8')}\0" for name in sorted(files))
    assert hashlib.sha256(text.encode()).hexdigest() == CHECKSUM


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_python_runs_as_shown(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    report = run_examples(page)
    assert not report, report


@pytest.mark.parametrize("line", WITH_OUTPUT)
def test_a_command_prints_what_was_shown(run, line):
    page, shown = WITH_OUTPUT[line]
    for block in examples(page):
        if title := re.search(r'title="(.+)"', block.info):
            Path(title[1]).write_text(block.content, encoding="utf-8")
    ran = run(line)
    assert (ran.status, ran.out.rstrip()) == (0, shown.rstrip()), ran.err


@pytest.mark.parametrize("line", WITHOUT_OUTPUT)
def test_a_command_shown_without_its_output_succeeds(run, line):
    # The expert thinks for too long to play all 500.
    ran = run(line.replace("--games 500", "--games 4"), typed="quit\n")
    assert ran.status == 0, ran.err
    assert ran.out
    if "public/sevens" in line:
        assert Path("public/sevens/index.html").is_file()


def test_serve_gives_the_page_at_the_address_that_it_prints():
    command = [sys.executable, "-m", "sevens", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address, timeout=60) as page:
                assert b"<title>Sevens" in page.read()
        finally:
            server.terminate()
