"""A deal or a whole game as a token for a link's fragment: `1.` and a deflated save in base64."""

import binascii
import re
import zlib
from dataclasses import replace

from sevens.game import NotationError, SevensError
from sevens.table.saves import MAX_SAVE_LENGTH, read_save, write_save
from sevens.table.setup import EitherTable

VERSION = 1
MAX_TOKEN_LENGTH = 32_000
_TO_URL, _FROM_URL = str.maketrans("+/", "-_", "=\n"), str.maketrans("-_", "+/")


def write_link(table: EitherTable, *, deal_only: bool = False) -> str:
    """`deal_only` leaves out the moves of the current deal."""
    record = table.record
    events = record.events[: table.round_start] if deal_only else record.events
    marks = record.marks if len(events) > table.first_turn else ()
    shared = replace(record, events=events, marks=marks, kept_rolls=())
    save = write_save(shared)
    packed = binascii.b2a_base64(zlib.compress(save.encode(), 9)).decode()
    return f"{VERSION}.{packed.translate(_TO_URL)}"


def read_link(token: str) -> EitherTable:
    """A game with moves in it was played elsewhere, so it opens marked."""
    if len(token) > MAX_TOKEN_LENGTH:
        raise NotationError(f"This link is too long: the limit is {MAX_TOKEN_LENGTH:,} characters.")
    try:
        table = read_save(_unpacked(token))
    except SevensError as error:
        raise NotationError(f"This link cannot be opened. {error}") from None
    if table.turn <= table.first_turn:
        return table
    # Under its own id, a friend's daily deal would pass for the player's one try at it.
    return table.with_id("link").marked("link")


def _unpacked(token: str) -> str:
    # Messages wrap long links, and sentences leave their punctuation on the end.
    found = re.fullmatch(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)[.,;!?)>/]*", "".join(token.split()))
    if found and int(found[1]) > VERSION:
        raise NotationError("It comes from a newer version of Sevens.")
    if found and int(found[1]) == VERSION:
        inflater = zlib.decompressobj()
        try:
            packed = binascii.a2b_base64(found[2].translate(_FROM_URL) + "==")
            save = inflater.decompress(packed, MAX_SAVE_LENGTH)
            if inflater.unconsumed_tail:
                raise NotationError("The game in it is too large.")
            if inflater.eof:
                return save.decode()
        except (binascii.Error, zlib.error, UnicodeDecodeError):
            pass
    raise NotationError("Part of it is missing or changed. Ask for the whole link again.")
