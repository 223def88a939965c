"""Defaults and limits of a run, apart from the code so that `--help` can show them quickly."""

USUAL_GAMES = {"dice": 10_000, "cards": 1_000}
BATCH_DEALS = {"dice": 2_000, "cards": 50}  # the most in a batch that is played move by move
LEAGUE_GAMES = 100
TRIAL_GAMES = 100  # in which a bot must make one legal move
TIME_LIMIT = 5.0
LOADING_ALLOWANCE = 4  # times the time limit
# Lost games are sought among a match's first games, and for about so long.
LOSS_GAMES = 200
LOSS_SECONDS = 60

MAX_LOSSES = 20
MAX_GAMES = 10**12
MAX_MATCHES = 10_000
MAX_WORKERS = 1024
MAX_REPLAY_EVENTS = 1000
MAX_SEED = 2**64
MIN_TIME_LIMIT = 0.05
MAX_TIME_LIMIT = 86_400

MAX_SOURCE_BYTES = 10_000_000
# For one folder or zip of hand-ins, with every zip that is inside it.
MAX_HANDED_IN_FILES = 20_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_ZIP_DEPTH = 3
