"""Start-up in Chromium, beside the trimmed Pyodide alone: `python benchmarks/startup.py`.

Every visit is a first one, in a new profile, on loopback. Build the site first.
"""

import gzip
import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from shutil import copyfile
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from builder import WEB
from builder.chromium import find_chromium
from builder.steps import copy_site
from sevens.site.server import listen

# Resolves with the times of the first paint with content, and of the engine being ready.
STOPWATCH = """
window.painted = new Promise((resolve) => {
  new PerformanceObserver((seen) => {
    for (const entry of seen.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
  }).observe({ type: "paint", buffered: true });
});
window.ready = new Promise((resolve, reject) => {
  new MutationObserver(() => {
    const state = document.documentElement.dataset.engine;
    if (state === "ready") resolve(performance.now());
    if (state === "failed") reject(new Error("The engine did not start."));
  }).observe(document, { subtree: true, attributeFilter: ["data-engine"] });
});
"""


def add_pyodide_alone(site: Path) -> None:
    """A page that starts Pyodide in a worker, on the same trimmed library, and does no more."""
    folder, pyodide = site / "alone", WEB / "node_modules" / "pyodide"
    folder.mkdir()
    for name in ("pyodide", "pyodide.asm"):
        copyfile(pyodide / f"{name}.mjs", folder / f"{name}.js")
    copyfile(pyodide / "pyodide.asm.wasm", folder / "pyodide.asm.wasm")
    [library] = (site / "engine").glob("python-*")
    (folder / "python_stdlib.zip").write_bytes(gzip.decompress(library.read_bytes()))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "index.html").write_text('<!doctype html><script src="page.js"></script>Pyodide')
    (folder / "page.js").write_text(
        'new Worker("worker.js", { type: "module" }).onmessage = () =>'
        ' (document.documentElement.dataset.engine = "ready");'
    )
    (folder / "worker.js").write_text(
        f"""
        import {{ loadPyodide }} from "./pyodide.js";
        await loadPyodide({{
          lockFileContents: {json.dumps(lock)},
          createPyodideModule: async (settings) =>
            (await import("./pyodide.asm.js")).default(settings),
        }});
        postMessage("ready");
        """
    )


def visit(browser: Browser, url: str) -> tuple[float, float, set[str]]:
    """Seconds until painted, seconds until ready, and the addresses asked for by then."""
    asked: set[str] = set()
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(STOPWATCH)
        context.on("request", lambda request: asked.add(request.url))
        page = context.new_page()
        page.goto(url)
        painted, ready = page.evaluate("Promise.all([painted, ready])")
    return painted / 1000, ready / 1000, asked


def gzipped_size(path: Path) -> int:
    return len(gzip.compress(path.read_bytes(), 6))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    pages = ["alone/", "#/dice", "#/cards", "#/dice/guide"]
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        copy_site(site)
        add_pyodide_alone(site)
        with (
            listen(site, 0) as server,
            playwright.chromium.launch(executable_path=find_chromium(playwright)) as browser,
        ):
            Thread(target=server.serve_forever, daemon=True).start()
            # In turn, so that a busy spell slows all alike. Round 0 has the server compress.
            runs = [
                [visit(browser, server.url + page) for page in pages] for _ in range(rounds + 1)
            ]
            server.shutdown()
        print(f"Medians of {rounds} first visits")
        print(f"{'':14}{'painted':>9}{'ready':>9}{'ratio':>8}{'gzipped':>10}")
        alone = median(run[0][1] for run in runs[1:])
        for index, page in enumerate(pages):
            painted, ready, asked = zip(*(run[index] for run in runs[1:]), strict=True)
            files = {server.file_at("/" + url.removeprefix(server.url)) for url in asked[0]}
            size = sum(gzipped_size(path) for path in files if path and "tables" not in path.parts)
            print(
                f"{page if index else 'Pyodide alone':14}{median(painted):7.2f} s"
                f"{median(ready):7.2f} s{median(ready) / alone:7.2f}x{size / 1e6:7.2f} MB"
            )


if __name__ == "__main__":
    main()
