"""A deal or a whole game as a token for a link's fragment: `1.` and a deflated save in base64."""

import binascii
import re
import zlib
from dataclasses import replace

from sevens.game import NotationError, SevensError
from sevens.table.save import MAX_EVENTS, Save
from sevens.table.save_json import MAX_SAVE_LENGTH, read_save, write_save
from sevens.table.seats import unnamed
from sevens.table.table import Table
from sevens.text.words import N_, _, sentences

VERSION = 1
MAX_TOKEN_LENGTH = 32_000
_TO_URL = str.maketrans("+/", "-_", "=\n")
_FROM_URL = str.maketrans("-_", "+/")


def write_link(table: Table, *, deal_only: bool = False) -> str:
    """The token for a whole game, or for only the cards of its present deal."""
    save = replace(_deal_alone(table) if deal_only else table.save, kept_rolls=())
    if len(save.events) <= table.round_starts[0]:
        save = replace(save, marks=())
    packed = binascii.b2a_base64(zlib.compress(write_save(save).encode(), 9)).decode()
    token = f"{VERSION}.{packed.translate(_TO_URL)}"
    if len(token) > MAX_TOKEN_LENGTH or len(save.events) > MAX_EVENTS:
        raise SevensError(_("A game of {n:,} moves is too long for a link.", n=len(save.events)))
    return token


def _deal_alone(table: Table) -> Save:
    """A game that begins with the present deal: no moves, no names, and no earlier scores."""
    start = table.round_starts[-1]
    deal = tuple(table.events[max(start - 1, 0) : start])
    save = replace(table.save, events=deal, seats=unnamed(table.save.seats))
    earlier_deals = len(table.round_starts) - 1
    if not earlier_deals:
        return save
    return replace(
        save,
        id=f"{save.id[:24]}-{earlier_deals + 1}",
        occasion="shuffled",
        rotation=(save.rotation + earlier_deals) % save.rules.seats,
    )


def read_link(token: str) -> Table:
    """A game with moves in it was played elsewhere, so it opens marked. A deal is the reader's."""
    try:
        table = read_save(_unpacked(token))
    except SevensError as error:
        raise NotationError(sentences(_("This link cannot be opened."), error)) from None
    if table.begun:
        return table.with_save(id="link").marked("link")
    return table.with_save(seats=unnamed(table.save.seats))


def _unpacked(token: str) -> str:
    if len(token) > MAX_TOKEN_LENGTH:
        message = N_("It is too long: the limit is {n:,} characters.")
        raise NotationError(_(message, n=MAX_TOKEN_LENGTH))
    # Messages wrap long links and add to their ends. Deflate knows where its own data stops.
    found = re.match(r"([0-9]{1,4})\.([A-Za-z0-9_-]+)", re.sub(r"(?i)\s|%(20|0A|0D)", "", token))
    if found and int(found[1]) > VERSION:
        raise NotationError(_("It comes from a newer version of Sevens."))
    if found and int(found[1]) == VERSION:
        inflater = zlib.decompressobj()
        digits = found[2].translate(_FROM_URL)
        try:
            packed = binascii.a2b_base64(digits + "A" * (-len(digits) % 4))
            save = inflater.decompress(packed, MAX_SAVE_LENGTH)
            if inflater.eof:
                return save.decode()
            if inflater.unconsumed_tail:
                raise NotationError(_("The game in it is too large."))
        except (binascii.Error, zlib.error, UnicodeDecodeError):
            pass
    raise NotationError(_("Part of it is missing or changed. Ask for the whole link again."))
