"""Defaults and limits of a run, apart from the code so that `--help` can show them quickly."""

DICE_GAMES = 10_000
CARD_GAMES = 1_000
LEAGUE_GAMES = 100
TIME_LIMIT = 5.0
LOADING_ALLOWANCE = 4  # times the time limit

MAX_GAMES = 10**12
MAX_MATCHES = 10_000
MAX_WORKERS = 1024
MAX_SEED = 2**64
MIN_TIME_LIMIT, MAX_TIME_LIMIT = 0.05, 86_400
