"""Matches and tournaments between bots."""

from typing import TYPE_CHECKING

from sevens.game.lazy import lazy_names

__all__ = ["Forfeit", "Interrupted", "Result", "dask_executor", "match", "tournament"]

if TYPE_CHECKING:
    from sevens.lab.cluster import dask_executor
    from sevens.lab.contests import match, tournament
    from sevens.lab.results import Interrupted, Result
    from sevens.lab.tally import Forfeit
else:
    # `--help` reads `limits` from this package, and should not wait for the rest.
    _HOMES = {"cluster": "dask_executor", "contests": "match tournament"}
    _HOMES |= {"results": "Interrupted Result", "tally": "Forfeit"}
    __getattr__, __dir__ = lazy_names(__name__, _HOMES)
