from sevens.cards.bots.house import house, house_scores
from sevens.cards.reading import position, read_position
from tests.cards.cases import REFERENCE


def test_the_house_computer_scores_and_plays_as_every_reference_line_says():
    for line in REFERENCE:
        view = read_position(line["position"]).view()
        scores = house_scores(view.table, view.hand)
        assert {str(card): score for card, score in scores.items()} == line["house_scores"]
        assert str(house(position(line["position"]).view())) == (line["house_plays"] or "pass")
