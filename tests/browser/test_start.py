"""How the engine starts: from a snapshot on a return visit, and with care on Apple's devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import wait_for_engine, wait_until
from tests.browser.player import go
from tests.browser.worker import ask_engine
from tests.pages import NOTHING_STORED

SNAPSHOT = """const key = new URL("snapshot", location.href).href;
const name = (await caches.keys()).find((it) => it.includes("snapshot"));
const store = name && (await caches.open(name)), kept = await store?.match(key);"""
# A start from the snapshot leaves it as it is, and any other start replaces it.
MARK_SNAPSHOT = f"""async (spoil) => {{ {SNAPSHOT}
  if (!kept) return false;
  const memory = new Uint8Array(await kept.arrayBuffer()), headers = new Headers(kept.headers);
  if (spoil) memory.fill(7, 1 << 12, 1 << 22);
  if (spoil === "unseen") {{
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", memory));
    headers.set("Integrity", `sha256-${{btoa(String.fromCharCode(...hash))}}`);
  }}
  headers.set("Marked", "yes");
  await store.put(key, new Response(memory, {{ headers }}));
  return true;
}}"""
SNAPSHOT_STATE = (
    f"async () => {{ {SNAPSHOT} return kept && (kept.headers.get('Marked') ?? 'new') }}"
)

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15"
# Runs in the worker before its own script, and notes what every small module exports.
NOTE_MODULES = """{
  self.exported = [];
  const note = (module) => {
    exported.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
    return module;
  };
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct: (Module, [bytes]) => note(new Module(bytes)),
  });
}"""


@pytest.fixture(scope="module")
def returning(open_shared_page):
    page = open_shared_page("#/")
    wait_until(page, SNAPSHOT_STATE)
    return page


def test_a_return_visit_starts_from_the_snapshot_and_deals_afresh(returning, site):
    returning.evaluate(MARK_SNAPSHOT, None)

    def first_deal():
        ask = ask_engine(returning, site)
        return ask("table.resume", game="cards", stored=NOTHING_STORED)["ok"]["view"]["board"]

    assert first_deal() != first_deal()
    assert returning.evaluate(SNAPSHOT_STATE) == "yes"


@pytest.mark.parametrize("damage", ["seen", "unseen"])
def test_a_bad_snapshot_falls_back_to_a_fresh_start_and_is_replaced(returning, damage):
    wait_until(returning, MARK_SNAPSHOT, damage)
    returning.reload()
    wait_for_engine(returning)
    wait_until(returning, f"async () => (await ({SNAPSHOT_STATE})()) === 'new'")


@pytest.mark.parametrize(
    ("agent", "touch_points", "is_spared"), [(IPHONE, 5, True), (MAC, 5, True), (MAC, 0, False)]
)
def test_iphones_and_ipads_are_kept_off_wasm_gc_and_told_what_safari_erases(
    open_page, agent, touch_points, is_spared
):
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    page = open_page(None, user_agent=agent, script=touch)
    page.context.route(
        "**/worker-*.js",
        lambda route: route.fulfill(
            response=(found := route.fetch()), body=NOTE_MODULES + found.text()
        ),
    )
    page.goto("#/dice")
    wait_for_engine(page)
    exported = page.workers[-1].evaluate("exported")
    assert ("trampoline_call" not in exported) == is_spared
    go(page, "#/records")
    expect(page.get_by_text("after seven days")).to_have_count(int(is_spared))
