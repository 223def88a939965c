"""Turns the bytes of a user's file into text, however an editor or a spreadsheet saved it."""

# Unicode, and what Windows saves in Western Europe and Japan. A class list is too short to
# tell more code pages apart: with them, "Begoña" comes out as "Begońa".
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = ("cp1252", "cp932")


def decode(data: bytes, code_pages: tuple[str, ...] = _WINDOWS) -> str:
    """The text in a file, without its byte order mark. A byte that is no text becomes U+FFFD."""
    import chardet  # Slow to load, and the page fetches it only when a file is opened.

    found = chardet.detect(data, include_encodings=_UNICODE + code_pages, max_bytes=len(data) + 1)
    return data.decode(found["encoding"] or "utf-8", "replace")
