import gzip
from http.client import HTTPConnection

import pytest

from sevens.site.server import listen
from tests.browser.harness import running
from tests.optional import link_to

SCRIPT = b"console.log('sevens');\n" * 200


@pytest.fixture
def folder(tmp_path):
    site = tmp_path / "site"
    (site / "assets").mkdir(parents=True)
    (site / "index.html").write_text("<h1>Sevens</h1>")
    (site / "assets/main-1.js").write_bytes(SCRIPT)
    (site / "engine.wasm").write_bytes(b"\0asm")
    (tmp_path / "private.txt").write_text("private")
    return site


@pytest.fixture
def ask(folder):
    """Requests share one connection, so a wrong length in one answer spoils the next."""
    with running(listen(folder, 0)) as server:
        connection = HTTPConnection(*server.server_address)

        def ask(target, headers=None, method="GET"):
            connection.request(method, target, headers=headers or {})
            response = connection.getresponse()
            return response.status, response.headers, response.read()

        yield ask
        connection.close()


def test_the_server_listens_on_loopback_only(folder):
    with listen(folder, 0) as server:
        assert server.server_address[0] == "127.0.0.1"


@pytest.mark.parametrize("target", ["/", "/index.html", "/?from=a-link"])
def test_the_page_comes_with_a_strict_policy(ask, target):
    status, headers, body = ask(target)
    assert (status, body) == (200, b"<h1>Sevens</h1>")
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "'unsafe-" not in policy


def test_a_page_without_its_slash_is_redirected_in_a_way_that_survives_a_proxy(ask, folder):
    (folder / "ja/pig").mkdir(parents=True)
    (folder / "ja/pig/index.html").write_text("Pig")
    assert ask("/ja/pig")[1]["Location"] == "./pig/"
    assert ask("/ja/pig/")[2] == b"Pig"


@pytest.mark.parametrize("offer", ["gzip", "br, GZIP", "gzip; q=0.5, br"])
def test_files_are_compressed_for_a_browser_that_accepts_it(ask, offer):
    _, headers, body = ask("/assets/main-1.js", {"Accept-Encoding": offer})
    assert headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(body) == SCRIPT


@pytest.mark.parametrize("offer", ["identity", "br", "gzip;q=0", "gzip;q=0.0, br"])
def test_files_are_plain_for_one_that_does_not(ask, offer):
    assert ask("/assets/main-1.js", {"Accept-Encoding": offer})[2] == SCRIPT


def test_a_brotli_copy_beside_a_file_goes_to_a_browser_that_accepts_it(ask, folder):
    (folder / "engine.wasm.br").write_bytes(b"denser")
    _, headers, body = ask("/engine.wasm", {"Accept-Encoding": "gzip, br"})
    assert (headers["Content-Encoding"], headers["Content-Type"]) == ("br", "application/wasm")
    assert body == b"denser"
    assert gzip.decompress(ask("/engine.wasm", {"Accept-Encoding": "gzip"})[2]) == b"\0asm"


def test_scripts_and_webassembly_have_the_types_that_browsers_insist_on(ask):
    assert ask("/assets/main-1.js", method="HEAD")[1].get_content_type() == "text/javascript"
    assert ask("/engine.wasm")[1]["Content-Type"] == "application/wasm"


def test_hashed_files_are_cached_for_good_and_the_page_is_checked_each_time(ask, folder):
    assert "immutable" in ask("/assets/main-1.js")[1]["Cache-Control"]
    headers = ask("/")[1]
    assert headers["Cache-Control"] == "no-cache"
    again = {"If-None-Match": headers["ETag"]}
    assert ask("/", again)[0] == 304
    (folder / "index.html").write_text("<h1>A later version</h1>")
    assert ask("/", again)[::2] == (200, b"<h1>A later version</h1>")


@pytest.mark.parametrize(
    "target",
    [
        "/missing.js",
        "/assets",
        "/assets/",
        "/../private.txt",
        "/%2e%2e/private.txt",
        "/assets/..%2f..%2fprivate.txt",
        "/..%5cprivate.txt",
        "/index.html%00",
        "/" + "long" * 500,
    ],
    ids=lambda target: target[:30],
)
def test_nothing_but_the_sites_files_is_served(ask, target):
    assert ask(target)[0] == 404


def test_a_link_or_an_absolute_path_does_not_lead_out_of_the_site(ask, folder):
    private = folder.parent / "private.txt"
    link_to(private, folder / "link.txt")
    assert ask("/link.txt")[0] == 404
    assert ask(f"/%2f{private.as_posix()}")[0] == 404
