"""The built pages, as a search engine or a reader with no script gets them."""

import re
import struct
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin
from xml.etree import ElementTree

import pytest

from sevens.game import SevensError
from sevens.site.address import read_address
from sevens.site.export import export
from sevens.study.variants import variants

ADDRESS = "https://example.org/games/"
LANGUAGES = {"en": "", "es": "es/", "hi": "hi/", "ja": "ja/"}
GAMES = [f"{variant.slug}/" for variant in variants()]
PAGES = [(code, game) for code in LANGUAGES for game in ["", *GAMES]]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements = []
        self.html = path.read_text("utf-8")
        self.feed(self.html)
        self.title = re.search("<title>(.*?)</title>", self.html)[1]

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def find(self, **wanted):
        return [element for element in self.elements if wanted.items() <= element.items()]

    def meta(self, **wanted):
        [element] = self.find(tag="meta", **wanted)
        return element["content"]


def pages_in(folder):
    return {
        (code, game): Page(folder / LANGUAGES[code] / game / "index.html") for code, game in PAGES
    }


@pytest.fixture(scope="module")
def pages(site):
    return pages_in(site)


def test_each_page_has_its_own_title_description_and_language(pages):
    assert len({page.title for page in pages.values()}) == 40
    assert len({page.meta(name="description") for page in pages.values()}) == 40
    for (code, _game), page in pages.items():
        assert page.find(tag="html", lang=code)
        assert len(page.find(tag="h1")) == 1


def test_each_game_has_a_picture_of_its_own_that_is_not_stored_for_offline_use(site, pages):
    names = {page.meta(property="og:image").lstrip("./") for page in pages.values()}
    pictures = {(site / name).read_bytes() for name in names}
    assert len(pictures) == 10
    assert {struct.unpack(">II", picture[16:24]) for picture in pictures} == {(1200, 630)}
    assert "previews/" not in (site / "sw.js").read_text("utf-8")


def test_every_link_is_relative_and_leads_to_something_in_the_site(site, pages):
    for (code, game), page in pages.items():
        here = ADDRESS + LANGUAGES[code] + game
        links = [it.get("href") or it.get("src") or "" for it in page.elements]
        reached = {urldefrag(urljoin(here, link)).url.removeprefix(ADDRESS) for link in links}
        assert [name for name in reached if not (site / name).exists()] == []
        assert {LANGUAGES[code] + other for other in ["", *GAMES]} <= reached
        for other, folder in LANGUAGES.items():
            for tag in ("a", "link"):
                [link] = page.find(tag=tag, hreflang=other)
                assert urljoin(here, link["href"]) == ADDRESS + folder + game
            assert page.find(tag="a", hreflang=other, translate="no")


def test_a_games_page_holds_its_table_and_then_its_guide(pages):
    for (_code, game), page in pages.items():
        table, _, guide = page.html.partition('<div id="guide">')
        assert ("data-phase" in table) == bool(game)
        assert (len(re.sub("<.*?>", "", guide)) > 500) == bool(game)


def test_no_page_holds_what_the_policy_forbids_or_a_figure_left_unwritten(pages):
    for page in pages.values():
        assert [it for it in page.elements if "style" in it or it["tag"] in ("style", "base")] == []
        assert all("src" in script for script in page.find(tag="script"))
        assert "\ufdd0" not in page.html


def test_an_address_adds_canonical_links_whole_previews_and_a_sitemap(site, tmp_path):
    export(site, tmp_path, ADDRESS.rstrip("/"))
    sitemap = ElementTree.parse(tmp_path / "sitemap.xml")
    listed = [loc.text for loc in sitemap.findall(".//{*}loc")]
    assert listed == sorted(ADDRESS + LANGUAGES[code] + game for code, game in PAGES)
    for (code, game), page in pages_in(tmp_path).items():
        assert page.find(rel="canonical", href=ADDRESS + LANGUAGES[code] + game)
        assert page.find(tag="link", hreflang="x-default", href=ADDRESS + game)
        assert page.meta(property="og:image") == f"{ADDRESS}previews/{game[:-1] or 'home'}.png"
    export(site, tmp_path)
    assert not (tmp_path / "sitemap.xml").exists()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Example.org ", "https://example.org/"),
        ("http://localhost:8000/Class 7/index.html", "http://localhost:8000/Class%207/"),
        ("https://bücher.example/a%20b//", "https://xn--bcher-kva.example/a%20b/"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, meant):
    assert read_address(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "example.org",
        "ftp://a.org",
        "https://",
        "https://a b/",
        "https://a.org:x/",
        "http://[",
        "https://a.org/?x=1",
        "https://a.org/#/dice",
        "https://red:secret@a.org/",
    ],
)
def test_a_bad_address_is_refused_and_nothing_is_written(tmp_path, typed):
    (tmp_path / "site").mkdir()
    with pytest.raises(SevensError, match="--url takes"):
        export(tmp_path / "site", tmp_path / "www", typed)
    assert not (tmp_path / "www").exists()
