"""What to say when an optional dependency is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sevens.game import SevensError


class MissingExtraError(SevensError, ImportError):
    """An optional dependency is not installed. The message gives the command that installs it."""


@contextmanager
def needs_extra(extra: str, *modules: str) -> Iterator[None]:
    """Wraps the imports of an extra. A failure to import anything else is left as it is."""
    try:
        yield
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in modules:
            raise
        root = Path(__file__).parents[2]
        checkout = root if (root / "src" / "sevens").is_dir() else "path/to/checkout"
        raise MissingExtraError(
            f"This needs the {extra} extra of Sevens. Install it from the checkout: "
            f'pip install "{checkout}[{extra}]"'
        ) from error
