"""What each card bot says when a game is over."""

from sevens.game.interface import Remarks
from sevens.text.words import N_

REMARKS = {
    "easy": Remarks(
        (N_("Oh! Was that my last card?"), N_("I only played what I saw.")),
        (N_("I do like helping."), N_("That was fun. Were we keeping score?")),
    ),
    "house": Remarks(
        (N_("It all adds up."), N_("The house thanks you for your custom.")),
        (N_("I shall have to check my sums."), N_("The house pays out. This time.")),
    ),
    "steady": Remarks(
        (N_("One card at a time."), N_("I only counted what lay behind.")),
        (N_("I shall count that again."), N_("You saw further than my count.")),
    ),
    "strong": Remarks(
        (N_("Were you waiting for something?"), N_("Free your own cards, and nobody else’s.")),
        (N_("Outfoxed. I shan’t forget it."), N_("You kept the right card back.")),
    ),
    "sharp": Remarks(
        (N_("Aces and kings first."), N_("My block outlasted yours.")),
        (N_("Sharper than me, today."), N_("Your block outlasted mine.")),
    ),
    "perfect": Remarks(
        (N_("The review will show you how."), N_("Every card in its place.")),
        (N_("I looked for a way through, and found none."), N_("Beautifully played.")),
    ),
    "expert": Remarks(
        (N_("I was listening to the passes."), N_("Much as I pictured it.")),
        (N_("I misread your hand."), N_("That was not the ending I pictured.")),
    ),
}
