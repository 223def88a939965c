"""Sevens Out (dice) and Sevens (cards): play them, write bots for them, solve them."""
