"""The built site, and serving it."""

import json
from pathlib import Path

from sevens.game import SevensError
from sevens.text.catalogue import Catalogue

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self' 'wasm-unsafe-eval'",
        "style-src 'self'",
        "img-src 'self' data:",
        "connect-src 'self'",
        "worker-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
)


def built_site() -> Path:
    site = Path(__file__).with_name("static")
    if not (site / "index.html").is_file():
        raise SevensError("The site is not built. In a checkout, `python3 play.py` builds it.")
    return site


def catalogues_in(site: Path) -> dict[str, Catalogue]:
    """By language, from the same files that the page is sent."""
    files = {path.stem.rpartition("-")[0]: path for path in site.glob("languages/*.json")}
    return {
        code: Catalogue(**json.loads(it.read_bytes())["catalogue"]) for code, it in files.items()
    }
