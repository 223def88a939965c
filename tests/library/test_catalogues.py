"""Every language has every message, with the same places."""

import json
import re
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from builder import LANGUAGES, messages
from sevens.text.numbers import decimal, percent
from sevens.text.words import _, ngettext, speaking

MARKED = re.compile(
    r"""(?<![\w.])(?:_|N_|rich|ngettext)\(\s*("(?:[^"\\\n]|\\.)+"|'[^'\n]+')\s*[,)]"""
)
POLISH = r"""
msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : "
"n%10>=2 && n%10<=4 && (n%100<10 || n%100>20) ? 1 : 2;\n"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "jedna karta"
msgstr[1] "{n} karty"
msgstr[2] "{n} kart"

msgid "1,234.5"
msgstr "1 234,5"

msgid "First to {target:,}"
msgstr "Do {target:,}"

msgid "{name} wins"
msgstr "Wygrywa {imie}"
"""


@pytest.fixture(scope="module")
def template():
    return messages.template()


@pytest.mark.parametrize("path", sorted(LANGUAGES.glob("*.po")), ids=lambda path: path.stem)
def test_a_catalogue_is_whole_and_sound(path, template):
    assert list(messages.faults(messages.read(path), template)) == []


def test_babel_finds_every_marked_message(template):
    """It overlooks one inside an f-string, or inside another's arguments."""
    literals = {it for path in messages.sources() for it in MARKED.findall(path.read_text("utf-8"))}
    marked = {json.loads(it) if it[0] == '"' else it[1:-1] for it in literals}
    assert len(marked) > 1000
    assert [message for message in marked if message not in template] == []


def test_the_check_names_a_missing_message_a_wrong_place_and_an_unused_one():
    wanted = Catalog()
    for message in (("{n} card", "{n} cards"), "1,234.5", "{name} wins", "Roll"):
        wanted.add(message)
    assert list(messages.faults(read_po(BytesIO(POLISH.encode()), "pl"), wanted)) == [
        "'{name} wins' has other places than the original",
        "'Roll' is missing",
        "'First to {target:,}' is no longer used",
    ]


def test_a_new_language_has_its_own_plurals_and_numbers_and_a_faulty_message_stays_english():
    with speaking(messages.compiled(read_po(BytesIO(POLISH.encode()), "pl"))):
        counts = [ngettext("{n} card", "{n} cards", n) for n in (1, 2, 12, 1022)]
        assert counts == ["jedna karta", "2 karty", "12 kart", "1 022 karty"]
        assert (decimal(1234.56), percent(0.125)) == ("1 234,56", "12,5%")
        assert _("First to {target:,}", target=1000) == "Do 1 000"
        assert _("{name} wins", name="{Zoë}") == "{Zoë} wins"
