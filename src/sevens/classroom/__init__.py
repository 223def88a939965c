"""The probability lessons and the whole-class game, for the page. Standard library only."""
