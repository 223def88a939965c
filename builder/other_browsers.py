"""Finding or installing WebKit and Firefox, in which the tests make a short run."""

import os
import shutil
import subprocess
import sys

from builder.cache import lock

# Each program that a browser needs, with the Debian package that has it.
_PROGRAMS = {
    "webkit": {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"},
    "firefox": {"firefox": "firefox-esr"},
}
_PLACES = {"firefox": ("firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox")}


def find_program(name: str) -> str | None:
    """A program's path: from SEVENS_FIREFOX (or the like), PATH or its usual place."""
    if chosen := os.environ.get(f"SEVENS_{name.upper()}"):
        return chosen
    found = map(shutil.which, (name, *_PLACES.get(name, ())))
    return next(filter(None, found), None)


def missing_packages(browser: str) -> list[str]:
    return [package for name, package in _PROGRAMS[browser].items() if not find_program(name)]


def install_in_ci(browser: str) -> None:
    """Installs what a browser lacks, but only as root in CI: no other machine is ours to change."""
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if not (os.environ.get("CI") and is_root and shutil.which("apt-get")):
        return
    with lock("apt"):
        if packages := missing_packages(browser):
            install = ["install", "-y", "-qq", "--no-install-recommends", *packages]
            for arguments in (["update", "-qq"], install):
                subprocess.call(
                    ["apt-get", *arguments], env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
                )
