"""What a handed-in file holds: a program, something in a program's place, or neither."""

import re
from dataclasses import dataclass
from functools import cached_property

from sevens.game import SevensError
from sevens.lab.entrants.handins.listing import File
from sevens.lab.entrants.handins.notebooks import as_program, code_cells
from sevens.lab.entrants.kinds import FUNCTION, checked_source, read_bytes, shown
from sevens.text.decoding import decode

_PYTHON = (".py", ".pyw", ".py.txt")
_CANNOT_RUN = {
    "a word processor's document": (".doc", ".docx", ".odt", ".pages", ".rtf"),
    "a PDF": (".pdf",),
    "a picture": (".heic", ".jpeg", ".jpg", ".png"),
    "a link to a document": (".gdoc", ".lnk", ".url", ".webloc"),
    "an archive that is not a zip": (".7z", ".gz", ".rar", ".tar", ".tgz"),
}
_DEFINES_BOT = re.compile(rf"^[ \t]*def +{FUNCTION}\b|^{FUNCTION} *[=:]", re.M)
_IMPORTS_BOT = re.compile(rf"^from +\S+ +import .*\b{FUNCTION}\b", re.M)
_IMPORTS = re.compile(r"^[ \t]*(?:from +([\w.]+) +import|import +([\w., ]+))", re.M)


@dataclass(frozen=True)
class Contents:
    """What was read from one file.

    `text` is the code as written, and `source` is what to run, unless there is a `problem`.
    """

    is_code: bool = False
    text: str = ""
    source: str = ""
    problem: str = ""

    @cached_property
    def defines_bot(self) -> bool:
        """Judged by the text, so that a bot with a syntax error is still known for one."""
        return bool(_DEFINES_BOT.search(self.text))

    @property
    def has_bot(self) -> bool:
        return self.defines_bot or bool(_IMPORTS_BOT.search(self.text))

    @cached_property
    def imports(self) -> set[str]:
        return set(re.findall(r"\w+", " ".join(map(" ".join, _IMPORTS.findall(self.text)))))


def read_contents(file: File, name: str) -> Contents:
    """Reads a file without running it. `name` is what the pupil called it."""
    called = shown(name)
    lower = name.lower()
    is_code = lower.endswith((*_PYTHON, ".ipynb"))
    if file.unreadable:
        return Contents(is_code, problem=f"{called} {file.unreadable}")
    for kind, endings in _CANNOT_RUN.items():
        if lower.endswith(endings):
            advice = "Hand in the code as plain text, in a file that ends in .py."
            return Contents(problem=f"{called} is {kind}, not a Python file. {advice}")
    if not is_code and not _may_be_code(lower):
        return Contents()
    try:
        data = read_bytes(file.path, called)
    except SevensError as error:
        return Contents(is_code, problem=str(error) if is_code else "")
    # Data may be long, and is not worth decoding. The zeros are those of UTF-16.
    if not is_code and FUNCTION.encode() not in data.replace(b"\0", b""):
        return Contents()
    text = decode(data)
    # Colab keeps a notebook under whatever name it was given, with or without an ending.
    is_notebook = lower.endswith(".ipynb") or (text.lstrip().startswith("{") and '"cells"' in text)
    if is_code or is_notebook or _DEFINES_BOT.search(text):
        return _code(text, called, is_notebook=is_notebook)
    return Contents()


def _may_be_code(name: str) -> bool:
    """Plain text, a notebook saved as JSON, or a name with no ending, such as `a.lovelace`."""
    if name.startswith("readme"):
        return False
    return name.endswith((".txt", ".ipynb.json")) or not re.search(r"\.\w{1,4}$", name)


def _code(text: str, called: str, *, is_notebook: bool) -> Contents:
    try:
        if is_notebook:
            cells = code_cells(text, called)
            text = "\n".join(cells.values())
            return Contents(True, text, as_program(cells, called))
        return Contents(True, text, checked_source(text, called))
    except SevensError as error:
        return Contents(True, text, problem=str(error))
