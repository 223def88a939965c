"""A test's hold on time, on chance and on the engine's answers. The page has no part in it."""

from contextlib import contextmanager

from tests.browser.harness import wait_for_engine, wait_until

# Longer than any pause that the page makes.
A_WHILE_MS = 5000
_FRAME_MS = 50

_WATCH_QUESTIONS = """(() => {
  window.questions = { unanswered: 0, held: null };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (question) {
    const hear = ({ data }) => {
      if (data.id !== question.id) return;
      questions.unanswered--;
      this.removeEventListener("message", hear);
    };
    questions.unanswered++;
    this.addEventListener("message", hear);
    const send = () => post.call(this, question);
    if (questions.held) questions.held.push(send);
    else send();
  };
})()"""

_SEED = """(state) => {
  const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
  crypto.getRandomValues = (bytes) => {
    bytes.set(Array.from(bytes, next));
    return bytes;
  };
}"""


def open_controlled(opener, route="#/", **options):
    """A page on a clock that the test can stop or put forward, which starts on a fixed day."""
    page = opener(None, script=_WATCH_QUESTIONS, **options)
    page.clock.install(time="2026-03-07T08:00:00")
    page.goto(route)
    wait_for_engine(page)
    seed_chance(page)
    return page


def reload(page):
    page.reload()
    page.clock.resume()
    wait_for_engine(page)
    seed_chance(page)


def seed_chance(page, seed=7):
    """From here on, the engine's rolls, shuffles and game ids are the same on every run."""
    page.workers[-1].evaluate(_SEED, seed)


def stop_clock(page):
    """Until `page.clock.resume()`, no pause ends unless the test says so."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def draw_frame(page):
    """Preact runs its effects after a frame, which never comes while the clock is stopped."""
    page.clock.run_for(_FRAME_MS)


def wait_for_answers(page):
    wait_until(page, "questions.unanswered === 0")


def let_time_pass(page, ms=A_WHILE_MS):
    """Ends the pauses that are under way, and waits for the answers to all that follows."""
    wait_for_answers(page)
    page.clock.fast_forward(ms)
    wait_for_answers(page)


@contextmanager
def engine_held(page):
    """Questions wait until the block ends, as they would behind a long search."""
    wait_for_answers(page)
    page.evaluate("questions.held = []")
    try:
        yield
    finally:
        page.evaluate("const { held } = questions; questions.held = null; held.map((f) => f())")
    wait_for_answers(page)


def store_from_another_tab(page, key, text):
    """Returns once `page` has been told of it."""
    page.evaluate(
        """(key) => {
            window.told = false;
            addEventListener("storage", (event) => { told ||= event.key === key });
        }""",
        key,
    )
    with page.context.new_page() as other:
        other.goto("notices.txt")
        other.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        wait_until(page, "told")
