"""Rolls and stops where a rule of thumb is clearly wrong."""
