"""The mathematics and the whole-class game behind the page's lab. Standard library only."""
