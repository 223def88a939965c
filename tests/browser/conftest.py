"""Real Chromium on the built site. A page error, CSP violation or outside request fails a test."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from builder.chromium import find_chromium
from sevens.site.server import listen
from tests.browser.harness import (
    DESKTOP,
    FLAGS,
    LITTLE_PAINT,
    PATIENCE_MS,
    UNHURRIED,
    running,
    wait_for_engine,
    watch,
)

expect.set_options(timeout=PATIENCE_MS / 2)


@pytest.fixture(scope="package")
def site_url(site):
    with running(listen(site, 0)) as server:
        yield server.url


# Not for the session: Playwright keeps an event loop running, which would upset other tests.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def chromium(playwright):
    """The path of the browser."""
    return find_chromium(playwright) or pytest.fail("No Chromium. `python3 check.py` installs one.")


@pytest.fixture(scope="package")
def browser(playwright, chromium):
    with playwright.chromium.launch(executable_path=chromium, args=FLAGS) as launched:
        yield launched


@contextmanager
def _page_opener(browser, site_url):
    opened = []

    def open_page(
        route="#/",
        *,
        viewport=DESKTOP,
        storage=None,
        script=None,
        ready=True,
        hurried=False,
        url=site_url,
        **options,
    ):
        """A page in a fresh profile, at `route` (or blank, for None) with the engine ready.

        `storage` fills localStorage once, `script` runs before each load, and `options` go to
        Playwright's `new_context`. Only on a `hurried` page can a press be taken for a slip.
        """
        items = [{"name": name, "value": value} for name, value in (storage or {}).items()]
        context = browser.new_context(
            base_url=url,
            viewport=dict(zip(("width", "height"), viewport, strict=True)),
            storage_state={"origins": [{"origin": url, "localStorage": items}]} if items else None,
            **{"service_workers": "block", **LITTLE_PAINT, **options},
        )
        opened.append((context, watch(context, url)))
        if not hurried:
            context.add_init_script(UNHURRIED)
        if script:
            context.add_init_script(script)
        page = context.new_page()
        if route is not None:
            page.goto(url + route)
            if ready:
                wait_for_engine(page)
        return page

    yield open_page
    for context, _ in opened:
        context.close()
    assert [problem for _, problems in opened for problem in problems] == []


@pytest.fixture
def open_page(browser, site_url):
    with _page_opener(browser, site_url) as opener:
        yield opener


@pytest.fixture(scope="module")
def open_shared_page(browser, site_url):
    """For a module's own fixture, so that many tests pay for one start of the engine."""
    with _page_opener(browser, site_url) as opener:
        yield opener
