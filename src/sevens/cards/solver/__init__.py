"""The mathematics: who wins and how often. It returns facts, and words none of them."""
