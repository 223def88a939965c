"""Turns a teacher's file, text or workbook, into the text that pasting its cells would give."""

from sevens.classroom.pasted.preview import OpenedFile
from sevens.game import NotationError
from sevens.text.decoding import decode

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def open_file(data: bytes, sheet: str | None = None) -> OpenedFile:
    if len(data) > MAX_BYTES:
        raise NotationError(f"That file is too big: the limit is {MAX_MEGABYTES} MB.")
    if data.startswith(b"PK\3\4"):
        from sevens.classroom.pasted.workbook import open_workbook  # Slow to load.

        return open_workbook(data, sheet)
    if sheet is not None:
        raise NotationError("That file is no workbook, so it has no sheets.")
    text = decode(data).rstrip("\0\x1a")
    if "\0" in text or text.startswith("%PDF"):
        raise NotationError("That file is neither text nor an .xlsx workbook. Save it as either.")
    return OpenedFile(text)
