"""A rule is declared once. Its checks, flag, form field, save key and title all follow."""

from dataclasses import dataclass

import pytest
import typer
from typer.testing import CliRunner

from sevens import RulesError, SevensError, cards, dice
from sevens.cli.rules import with_rules
from sevens.game.options import read_rules, rule, write_rules
from sevens.table.form import rule_field


def made_up(only):
    return rule("Lucky", "A made-up rule.", default=False, tag="lucky", only=only)


@dataclass(frozen=True, kw_only=True)
class LuckyDice(dice.Rules):
    very_lucky: bool = made_up({"game": ("sevens-out",)})


@dataclass(frozen=True, kw_only=True)
class LuckyCards(cards.Rules):
    very_lucky: bool = made_up({})


def test_a_declared_rule_is_checked_and_titled():
    assert str(LuckyDice(very_lucky=True)) == "Sevens Out to 100, classic, lucky"
    with pytest.raises(RulesError, match="Lucky does not go with Pig"):
        LuckyDice(game="pig", very_lucky=True)
    with pytest.raises(RulesError, match="true or false"):
        LuckyDice(very_lucky="yes")


def test_a_declared_rule_has_a_flag_and_a_place_on_the_form():
    app = typer.Typer()
    app.command()(with_rules(LuckyDice)(lambda rules: print(rules)))
    assert "lucky" in CliRunner().invoke(app, ["--very-lucky"]).output
    assert "A made-up rule." in CliRunner().invoke(app, ["--help"]).output
    field = rule_field("very_lucky", LuckyDice.options()["very_lucky"])
    assert (field.kind, field.title, field.only) == ("switch", "Lucky", {"game": ("sevens-out",)})


def test_a_declared_rule_is_saved_and_a_save_from_before_it_has_its_default():
    assert read_rules(LuckyCards, write_rules(cards.Rules())) == LuckyCards()
    lucky = LuckyCards(very_lucky=True, seats=3)
    assert read_rules(LuckyCards, write_rules(lucky), 3) == lucky


def test_a_solver_refuses_or_estimates_a_rule_that_it_has_not_listed():
    with pytest.raises(RulesError, match="cannot play by the rule 'very_lucky'"):
        dice.solve(LuckyDice(very_lucky=True, target=10))
    deal = cards.new_game(LuckyCards(very_lucky=True))
    with pytest.raises(SevensError, match="does not play by these rules"):
        cards.solve(deal)
    assert not cards.advise(deal).exact
