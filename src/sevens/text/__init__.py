"""Writing for people and for spreadsheets. It knows nothing of either game."""
