"""Builds the site into the package. `python -m builder` and the wheel's build hook both run it."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "src"
WEB = ROOT / "web"
LANGUAGES = ROOT / "languages"
STATIC = SOURCE / "sevens" / "site" / "static"


class BuildError(Exception):
    """A step failed. The message holds what it printed."""
