"""How a state of either game prints and draws itself."""

from collections.abc import Sequence
from typing import ClassVar, Protocol


class Display(Protocol):
    def text(self) -> str: ...

    def diagram(self) -> str: ...

    def svg(self, names: Sequence[str]) -> str: ...


class Shown:
    """Each game's `display` does the work. It loads on first use, and the page goes without it."""

    __slots__ = ()
    _package: ClassVar[str]

    def text(self) -> str:
        """The position and its rules on one line, which `from_text` reads."""
        return self._display().text()

    def __repr__(self) -> str:
        return f"{self._package}.from_text({self.text()!r})"

    def __str__(self) -> str:
        return self._display().diagram()

    def svg(self, names: Sequence[str] = ()) -> str:
        """A picture with nothing hidden. The seats are numbered, unless `names` are given."""
        return self._display().svg(names)

    def _repr_svg_(self) -> str:
        return self.svg()

    def _display(self) -> Display:
        raise NotImplementedError
