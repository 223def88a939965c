"""Finding or installing a Chromium for the tests and benchmarks to drive."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Error, Playwright, sync_playwright

from builder import BuildError

_SHELL = "chromium-headless-shell"  # the same engine with no window, and far quicker to open a page
_COMMANDS = (
    _SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
_PACKAGE_MANAGERS = {
    "apt-get": ("update -qq", f"install -y -qq --no-install-recommends {_SHELL} fonts-liberation"),
    "dnf": ("install -y chromium",),
    "pacman": ("-S --noconfirm chromium",),
    "zypper": ("--non-interactive install chromium",),
}


def find_chromium(playwright: Playwright) -> str | None:
    """A Chromium's path: from SEVENS_CHROMIUM, PATH, Playwright's download or its usual place."""
    if chosen := os.environ.get("SEVENS_CHROMIUM"):
        return chosen
    candidates = [
        *filter(None, map(shutil.which, _COMMANDS)),
        playwright.chromium.executable_path,
        *map(os.path.expandvars, _PLACES),
    ]
    return next(filter(_is_a_browser, candidates), None)


def _is_a_browser(path: str) -> bool:
    """Whether it runs. On Ubuntu, `chromium-browser` may be only a script that asks for a snap."""
    if not Path(path).is_file():
        return False
    if os.name == "nt":
        return True
    return subprocess.run([path, "--version"], capture_output=True).returncode == 0


def ensure_chromium() -> None:
    """Makes sure of a Chromium that starts, by trying each way to install one in turn."""
    ways = _ways_to_install()
    while (problem := _problem_starting()) is not None:
        commands = next(ways, None)
        if commands is None:
            raise BuildError(
                f"{problem}\nInstall Chromium or Chrome, or set SEVENS_CHROMIUM to the path of one."
            )
        for command in commands:
            print(f"Installing a browser: {' '.join(command)}", flush=True)
            subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})


def _ways_to_install() -> Iterator[list[list[str]]]:
    if os.environ.get("SEVENS_CHROMIUM"):
        return
    download = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if sys.platform == "linux" and os.geteuid() == 0:
        for manager, commands in _PACKAGE_MANAGERS.items():
            if shutil.which(manager):
                yield [[manager, *command.split()] for command in commands]
    yield [download]
    if sys.platform == "linux":
        # The system's libraries for it, for which Playwright uses sudo if it has to.
        yield [[*download, "--with-deps"]]


def _problem_starting() -> str | None:
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            return "No Chromium was found."
        try:
            playwright.chromium.launch(executable_path=path).close()
        except Error as error:
            return f"{path} does not start: {error.message}"
    return None
