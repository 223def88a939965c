"""Matches and tournaments between bots."""

from typing import TYPE_CHECKING

from sevens.game.lazy import lazy_names

__all__ = ["Forfeit", "Interrupted", "Loss", "Result", "dask_executor", "match", "tournament"]

if TYPE_CHECKING:
    from sevens.lab.contests import match, tournament
    from sevens.lab.playing.scorecard import Forfeit
    from sevens.lab.processes.cluster import dask_executor
    from sevens.lab.results.loss import Loss
    from sevens.lab.results.result import Interrupted, Result
else:
    # `--help` reads `limits` from this package, and should not wait for the rest.
    _HOMES = {
        "contests": "match tournament",
        "playing.scorecard": "Forfeit",
        "processes.cluster": "dask_executor",
        "results.loss": "Loss",
        "results.result": "Interrupted Result",
    }
    __getattr__, __dir__ = lazy_names(__name__, _HOMES)
