"""Quicker ways to play dice than a State for every roll. Tests hold each to the engine."""
