"""The oldest supported browsers: what is built for them, and what an older one is told."""

import json
import re
import subprocess

from playwright.sync_api import expect

from builder import WEB
from builder.run import NODE
from tests.browser.harness import wait_for_engine
from tests.browser.player import choose

TOO_NEW_CSS = {
    ":has": "a:has(b) { color: red }",
    "grid-template-rows: subgrid": "a { grid-template-rows: subgrid }",
    "anchor-name": "a { anchor-name: --a }",
    "@starting-style": "@starting-style { a { opacity: 0 } }",
    "round()": "a { width: round(var(--x), 1px) }",
    "the unit lh": "a { width: 2lh }",
}
FINE_CSS = """
a { color: light-dark(red, blue); user-select: none; & b { mask: url(a.svg) } }
@supports selector(:has(b)) { a:has(b) { color: red } }
"""
TOO_NEW_SCRIPT = {
    "Element.checkVisibility": "document.body.checkVisibility();",
    "PromiseConstructor.withResolvers": "Promise.withResolvers();",
    "ArrayConstructor.fromAsync": "Array.fromAsync([]);",
    "ObjectConstructor.groupBy": "Object.groupBy([1], String);",
    "Set.union": "new Set().union(new Set());",
    "URL.canParse": "URL.canParse('');",
    "AbortSignal.any": "AbortSignal.any([]);",
    "ParentNode.moveBefore": "document.body.moveBefore(document.head, null);",
    "requestIdleCallback": "requestIdleCallback(() => {});",
}
FINE_SCRIPT = "new DecompressionStream('gzip'); [1].toSorted(); document.startViewTransition?.();"


def gaps(folder, *configs):
    command = [NODE, "tools/compatibility/check.ts", folder, *configs]
    done = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8")
    assert done.returncode == bool(done.stdout), done.stderr
    return done.stdout.splitlines()


def test_the_page_uses_nothing_that_a_supported_browser_lacks():
    assert gaps("src", "tsconfig.json", "tsconfig.tools.json") == []


def test_the_check_finds_what_is_too_new_unless_it_is_lowered_or_asked_for(tmp_path):
    (tmp_path / "a.css").write_text("\n".join([*TOO_NEW_CSS.values(), FINE_CSS]))
    (tmp_path / "a.ts").write_text("\n".join([*TOO_NEW_SCRIPT.values(), FINE_SCRIPT]))
    config = tmp_path / "tsconfig.json"
    config.write_text(json.dumps({"compilerOptions": {"lib": ["esnext", "dom"]}}))
    found = {re.match(r"a\.\w+: (.*) is not in", line)[1] for line in gaps(tmp_path, config)}
    assert found == {*TOO_NEW_CSS, *TOO_NEW_SCRIPT}


def test_the_built_styles_are_lowered_and_prefixed(site):
    [sheet] = site.glob("assets/style-*.css")
    css = sheet.read_text(encoding="utf-8")
    assert not re.search(r"light-dark\(|&", css)
    for name in ("user-select", "mask"):
        assert css.count(f"{name}:") == 2 * css.count(f"-webkit-{name}:") > 0


def test_an_older_browser_is_told_the_versions_and_starts_nothing(open_page):
    def as_if_older(route):
        css = route.fetch().text().replace("animation-composition", "not-known-here")
        route.fulfill(body=css, content_type="text/css")

    page = open_page(None)
    page.route("**/*.css", as_if_older)
    page.goto("#/dice")
    oldest = (WEB / "tools/browsers.ts").read_text(encoding="utf-8")
    for name in ("Safari", "Chrome", "Firefox"):
        version = re.search(rf'{name.lower()}: "(.*?)"', oldest)[1]
        expect(page.get_by_text(f"{name} {version}")).to_be_visible()
    assert page.evaluate("new Promise(setTimeout).then(() => app.offsetHeight)") == 0
    assert not page.workers


def test_the_theme_follows_the_device_or_the_setting_but_print_and_files_are_light(open_page):
    light, dark = "rgb(28, 38, 34)", "rgb(237, 241, 234)"
    page = open_page("#/lab/stop", ready=False)
    html = page.locator("html")
    expect(page.locator("#too-old")).to_be_hidden()
    choose(page, "Settings")
    for setting, inks in {
        "Light": (light, light),
        "Dark": (dark, dark),
        "System": (light, dark),
    }.items():
        page.get_by_role("radio", name=setting).check()
        for device, ink in zip(("light", "dark"), inks, strict=True):
            page.emulate_media(media="print", color_scheme=device)
            expect(html).to_have_css("color", light)
            page.emulate_media(media="screen")
            expect(html).to_have_css("color", ink)
    choose(page, "Close")
    wait_for_engine(page)
    with page.expect_download() as download:
        choose(page, "SVG")
    svg = download.value.path().read_text(encoding="utf-8")
    assert f'color="{light}"' in svg
    assert 'fill="rgb(23, 120, 90)"' in svg
