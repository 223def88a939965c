"""Talking to the engine's worker directly, as web/src/engine/client.ts does."""

PIG = {"game": "pig", "target": 100, "bust": True, "gift": False, "doubles": "double"}

_START = """async (script) => {
  const worker = new Worker(script, { type: "module" });
  const waiting = [];
  window.ask = (route, args) =>
    new Promise((resolve) =>
      worker.postMessage({ id: waiting.push(resolve) - 1, route, args: JSON.stringify(args) }));
  window.fractions = [];
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data: { id, answer, status } }) => {
      if (answer) waiting[id](answer);
      else if (status.state === "loading") fractions.push(status.fraction);
      else if (status.state === "ready") resolve();
      else reject(new Error(status.reason));
    };
  });
}"""


def ask_engine(page, site):
    """Starts a worker of its own in `page`. Returns a function that puts a question to it."""
    [script] = (site / "assets").glob("worker-*.js")
    page.evaluate(_START, f"assets/{script.name}")
    return lambda route, **args: page.evaluate("([route, args]) => ask(route, args)", [route, args])
