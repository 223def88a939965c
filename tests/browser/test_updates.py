"""A returning visitor while a new version is published."""

from shutil import copytree

from playwright.sync_api import expect

from sevens.site.export import export
from tests.browser.harness import wait_for_engine, wait_until
from tests.browser.player import go
from tests.browser.static_host import version_of, write_next_version
from tests.browser.visitor import (
    SAVED_GAME,
    STORED,
    clear_browser_cache,
    expect_screen,
    hosting,
    visit_until_stored,
    visiting,
)

ATTEMPT_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const worker = (await registration.update().catch(() => null))?.installing;
  if (!worker) return "unreadable";
  await new Promise((resolve) => (worker.onstatechange = resolve));
  return worker.state;
}"""
FORGET_NEXT = """async (name) => {
  const store = await caches.open((await caches.keys()).find((it) => it.includes("files")));
  for (const { url } of await store.keys()) {
    if (url.includes(name) && url.includes("next")) await store.delete(url);
  }
}"""
# As a page does that happens to ask for something just as the new version takes over.
PESTER_THE_OLD_WORKER = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const old = registration.active;
  const pester = () => registration.waiting && old.postMessage({});
  registration.onupdatefound = () => {
    registration.installing.onstatechange = () => {
      for (let ms = 0; ms < 100; ms += 5) setTimeout(pester, ms);
    };
  };
}"""


def running_version(page):
    return page.locator("meta[name=version]").get_attribute("content")


def check_for_update(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def take_update(page):
    check_for_update(page)
    with page.expect_event("load"):
        page.get_by_role("button", name="Update", exact=True).click()
    wait_for_engine(page)


def test_a_new_version_arrives_whole_keeps_the_game_and_spares_an_old_tab(
    playwright, chromium, site, tmp_path
):
    with hosting(site, tmp_path) as host, visiting(playwright, chromium, host) as old_tab:
        visit_until_stored(old_tab, host)
        game = wait_until(old_tab, SAVED_GAME)
        update = old_tab.get_by_role("button", name="Update", exact=True)
        expect(update).to_be_hidden()

        old_tab.evaluate(PESTER_THE_OLD_WORKER)
        export(write_next_version(site, tmp_path / "next"), host.folder)
        check_for_update(old_tab)
        expect(update).to_be_visible()
        host.reachable = False
        clear_browser_cache(old_tab)

        new_tab = old_tab.context.new_page()
        new_assets = assets_loaded_by(new_tab)
        new_tab.goto(f"{host.url}#/dice")
        wait_for_engine(new_tab)
        assert running_version(new_tab) == "nextversion"
        assert {"-next." in url for url in new_assets} == {True}
        new_tab.close()

        old_assets = assets_loaded_by(old_tab)
        old_tab.evaluate("location.hash = '#/lab'")
        expect_screen(old_tab, "#/lab")
        assert {"-next." in url for url in old_assets} == {False}

        old_tab.evaluate("location.hash = '#/dice'")
        with old_tab.expect_event("load"):
            update.click()
        wait_for_engine(old_tab)
        assert running_version(old_tab) == "nextversion"
        assert old_tab.evaluate(SAVED_GAME) == game
        expect(update).to_be_hidden()
        is_old = "(url) => url.includes('/assets/') && !url.includes('-next.')"
        wait_until(old_tab, f"{STORED}.then((all) => !all.some({is_old}))")


def assets_loaded_by(page):
    urls = []
    page.on("request", lambda request: "/assets/" in request.url and urls.append(request.url))
    return urls


def test_an_update_cut_off_at_any_file_is_not_taken_until_the_upload_is_finished(
    playwright, chromium, site, tmp_path
):
    next_version = write_next_version(site, tmp_path / "next")
    names = [path.relative_to(next_version) for path in sorted(next_version.rglob("*.*"))]
    # The archive last, so that the browser's own cache is left holding half of it.
    # One game's page stands for the rest.
    folders = ("assets", "engine", "icons", "tables", "puzzles", "classroom", "scorekeeper", "pig")
    stored = (it for it in names if len(it.parts) == 1 or it.parts[0] in folders)
    # Screens that share only styles leave an empty script, which cannot be cut off.
    needed = (it for it in stored if it.suffix != ".br" and (next_version / it).stat().st_size)
    names = sorted(needed, key=lambda it: "python" in it.name)
    assert {"index.html", "sw.js", "pyodide.asm.wasm"} < {name.name for name in names}
    with hosting(site, tmp_path) as host, visiting(playwright, chromium, host) as page:
        visit_until_stored(page, host)
        game = wait_until(page, SAVED_GAME)
        go(page, "#/")
        copytree(next_version, host.folder, dirs_exist_ok=True)
        for name in names:
            whole = (next_version / name).read_bytes()
            (host.folder / name).write_bytes(whole[: len(whole) // 2])
            clear_browser_cache(page)
            page.evaluate(FORGET_NEXT, name.as_posix())
            refused = "unreadable" if name.name == "sw.js" else "redundant"
            assert page.evaluate(ATTEMPT_UPDATE) == refused, name
            if name == names[-1]:
                page.reload()
                wait_for_engine(page)
                assert running_version(page) == version_of(site)
            (host.folder / name).write_bytes(whole)

        take_update(page)
        assert running_version(page) == "nextversion"
        assert page.evaluate(SAVED_GAME) == game
