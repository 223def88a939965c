"""What each dice bot says when a game is over."""

from sevens.game.interface import Remarks
from sevens.text.words import N_

REMARKS = {
    "easy": Remarks(
        (N_("I won? I hardly dared look."), N_("Little and often!")),
        (N_("How do you keep your nerve?"), N_("At least what I had was safe.")),
    ),
    "house": Remarks(
        (N_("Rules are rules."), N_("The house thanks you for your custom.")),
        (N_("I shall not be changing my rule."), N_("The house pays out. This time.")),
    ),
    "strong": Remarks(
        (N_("The trick is knowing when to run."), N_("I had one eye on your score.")),
        (N_("Outfoxed. I shan’t forget it."), N_("One more turn, and I had you.")),
    ),
    "perfect": Remarks(
        (N_("The odds came good."), N_("Nothing personal. Only arithmetic.")),
        (N_("I would make every move again."), N_("I know the odds, but not the dice.")),
    ),
    "rule-of-thumb": Remarks(
        (N_("The old advice is the best."),), (N_("Well, it is only a rule of thumb."),)
    ),
    "hold-at-20": Remarks((N_("Twenty is plenty."),), (N_("Perhaps twenty is not plenty."),)),
    "hold-at-42": Remarks(
        (N_("The answer is always 42."),), (N_("The right answer, to the wrong question."),)
    ),
}
