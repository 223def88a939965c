"""Every language has every message, with the same places."""

import json
import re
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from builder import LANGUAGES, generate, messages
from sevens.text.numbers import decimal, percent, signed
from sevens.text.words import FIGURE_END, FIGURE_START, _, ngettext, speaking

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


@pytest.mark.parametrize(
    ("code", "script"), [("hi", "[\u0900-\u097f]"), ("ja", "[\u3040-\u30ff\u4e00-\u9fff]")]
)
def test_a_translation_with_words_in_it_is_in_its_own_script(code, script):
    """Another language's sentence has the right places too, so the other check lets it by."""
    translations = [it.string for it in messages.read(LANGUAGES / f"{code}.po") if it.id]
    forms = [form for it in translations for form in ([it] if isinstance(it, str) else it)]
    worded = [form for form in forms if re.search("[a-z]{3}", re.sub(r"\{.*?\}", "", form))]
    assert [form for form in worded if not re.search(script, form)] == []


def test_babel_finds_every_marked_message(template):
    """It overlooks one inside an f-string, or inside another's arguments."""
    literals = {it for path in messages.sources() for it in MARKED.findall(path.read_text("utf-8"))}
    marked = {json.loads(it) if it[0] == '"' else it[1:-1] for it in literals}
    assert len(marked) > 1000
    assert [message for message in marked if message not in template] == []


def test_the_check_names_a_missing_message_a_wrong_place_and_an_unused_one():
    wanted = Catalog()
    for message in (("{n} card", "{n} cards"), "{name} wins", "Roll"):
        wanted.add(message)
    assert list(messages.faults(read_po(BytesIO(POLISH.encode()), "pl"), wanted)) == [
        "'{name} wins' has other places than the original",
        "'Roll' is missing",
        "'First to {target:,}' is no longer used",
    ]


def figure(text):
    return FIGURE_START + text + FIGURE_END


def test_a_new_language_has_its_own_plurals_and_a_faulty_message_stays_english():
    with speaking(messages.compiled(read_po(BytesIO(POLISH.encode()), "pl"))):
        counts = [ngettext("{n} card", "{n} cards", n) for n in (1, 2, 12, 1022)]
        assert counts == ["jedna karta", "2 karty", "12 kart", figure("1,022") + " karty"]
        assert (decimal(1234.56), percent(0.125)) == (figure("1,234.56"), figure("12.5") + "%")
        assert signed(0.001, trim=False) == figure("0.00")
        assert _("First to {target:,}", target=1000) == "Do " + figure("1,000")
        assert _("{name} wins", name="{Zoë}") == "{Zoë} wins"


def test_a_regional_language_is_started_and_built_under_the_browsers_name(
    tmp_path, template, monkeypatch
):
    monkeypatch.setattr(messages, "template", lambda: template)
    monkeypatch.setattr(generate, "LANGUAGES", tmp_path)
    messages.main(["pt-BR", "pt_br"], tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["pt_BR.po"]
    generate.main("languages", tmp_path)
    assert json.loads((tmp_path / "pt-BR.json").read_bytes())["name"] == "Português (Brasil)"


@pytest.mark.parametrize("code", ["xx", "Portuguese!"])
def test_an_unknown_language_is_refused(code, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        messages.main([code], tmp_path)
    assert "such as fr or pt-BR" in capsys.readouterr().err


@pytest.mark.parametrize("code", ["es", "hi", "ja"])
def test_a_players_download_leaves_out_only_what_the_guides_alone_use(code, template):
    left_out = messages.only_for_the_build(messages.read(LANGUAGES / f"{code}.po"))
    assert "Kings are the cards to fear" in left_out
    assert "Be the first to play all your cards." not in left_out
    assert left_out <= messages.only_for_the_build(template), "python -m builder.messages"
