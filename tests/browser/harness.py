"""Helpers for driving the page."""

import time
from contextlib import contextmanager
from functools import cache
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect

from builder import WEB

PHONE, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 800)
# Generous, because a busy machine must not fail a test. Nothing waits this long when all is well.
PATIENCE_MS = 60_000
# Most pages live for seconds, which is too short to repay optimising their WebAssembly, or
# validating the parts of it that never run.
# Without its crash reporter, the headless shell dies where WebAssembly should merely throw.
FLAGS = ["--js-flags=--liftoff-only --wasm-lazy-validation", "--enable-crash-reporter"]
# Painting is done in software, and nobody looks at it. Layout is the same at any scale.
LITTLE_PAINT = {"device_scale_factor": 0.25, "reduced_motion": "reduce"}
# A test presses faster than anybody could aim. This dates each press a second later than the last,
# so that the page's guard against slips takes it as meant, with no wait and no change to the clock.
UNHURRIED = """{
  const page = window.wrappedJSObject ?? window;
  let lead = 0;
  const get = () => performance.now() + (lead += 1000);
  Object.defineProperty(page.UIEvent.prototype, "timeStamp", { get, configurable: true });
}"""


@contextmanager
def running(server):
    """Serves in the background until the block ends."""
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def watch(context, url):
    """A list that collects page errors, CSP violations and requests to another origin."""
    problems = []

    def on_console(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    def on_request(request):
        asked = urlsplit(request.url)
        if asked.scheme not in ("blob", "data") and asked[:2] != urlsplit(url)[:2]:
            problems.append(f"A request went to {request.url}")

    context.on("weberror", lambda event: problems.append(event.error.stack or event.error.message))
    context.on("console", on_console)
    context.on("request", on_request)
    context.set_default_timeout(PATIENCE_MS / 2)
    return problems


def wait_for_engine(page, state="ready"):
    expect(page.locator("html")).to_have_attribute("data-engine", state, timeout=PATIENCE_MS)


def wait_for(page, condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Never came true: {what}"
        page.wait_for_timeout(50)
    return result


def wait_until(page, script, argument=None):
    """Like `wait_for_function`, which needs the `eval` that the page forbids. May be async."""
    return wait_for(page, lambda: page.evaluate(script, argument), script)


def axe_violations(page):
    """One line for each element that axe-core objects to."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    # Preloading would fetch the style sheets again, for rules that do not apply here.
    found = page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
    return [
        f"{rule['id']} at {node['target']}: {node['failureSummary']}"
        for rule in found["violations"]
        for node in rule["nodes"]
    ]


@cache
def _axe_source():
    return (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
