"""Finding a Chromium for the tests and benchmarks to drive."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Playwright

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)


def find_chromium(playwright: Playwright) -> str | None:
    """The one in SEVENS_CHROMIUM, on PATH, installed by Playwright, or in its usual place."""
    if chosen := os.environ.get("SEVENS_CHROMIUM"):
        return chosen
    candidates = [
        *filter(None, map(shutil.which, _COMMANDS)),
        playwright.chromium.executable_path,
        *map(os.path.expandvars, _PLACES),
    ]
    return next((path for path in candidates if Path(path).is_file()), None)
