from sevens.cards.bots.house import house, house_scores
from sevens.cards.notation import parse_table_and_hand, position
from tests.cards.cases import REFERENCE


def test_the_house_computer_scores_and_plays_as_every_reference_line_says():
    for line in REFERENCE:
        scores = house_scores(*parse_table_and_hand(line["position"]))
        assert {str(card): score for card, score in scores.items()} == line["house_scores"]
        assert str(house(position(line["position"]).view())) == (line["house_plays"] or "pass")
