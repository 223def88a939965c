"""Dask as an executor for matches."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from logging import ERROR
from typing import Any

from sevens.extras import needs_extra
from sevens.game import SevensError
from sevens.game.checks import require_whole
from sevens.lab.limits import MAX_WORKERS
from sevens.lab.processes.interrupts import interrupt_ignored
from sevens.lab.processes.schedule import usable_cores
from sevens.text.words import listed, quoted

CONNECT_SECONDS = 10


@contextmanager
def dask_executor(address: str | None = None, *, workers: int | None = None) -> Iterator[Executor]:
    """An executor on the Dask scheduler at `address`, which like its workers must have Sevens.

    With no address it starts a cluster of `workers` processes, on loopback and with no dashboard.
    """
    with needs_extra("dask", "dask", "distributed"):
        import distributed
    dask: Any = distributed
    with ExitStack() as stack:
        where = address or stack.enter_context(
            _local_cluster(dask, usable_cores() if workers is None else workers)
        )
        try:
            client = dask.Client(where, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SevensError(f"Cannot reach a Dask scheduler at {quoted(where)}.") from error
        stack.enter_context(client)
        if address:
            _require_sevens(client, address)
        yield client.get_executor(pure=False)


def _require_sevens(client: Any, address: str) -> None:
    """The scheduler unpickles every task, so it needs Sevens as much as the workers do."""
    found = {"the scheduler": client.run_on_scheduler(find_spec, "sevens")}
    found |= {f"the worker {at}": spec for at, spec in client.run(find_spec, "sevens").items()}
    if lacking := [where for where, spec in found.items() if spec is None]:
        raise SevensError(
            f"Sevens is not installed on {listed(lacking)}. Install it on the scheduler at "
            f"{quoted(address)} and on every worker."
        )


def _local_cluster(dask: Any, workers: int) -> Any:
    require_whole("The number of workers", workers, 1, MAX_WORKERS)
    # Ctrl-C reaches every process of a terminal, and each worker would print a traceback.
    with interrupt_ignored():
        return dask.LocalCluster(
            n_workers=workers,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            silence_logs=ERROR,
            # Without this the scheduler still serves HTTP, on a fixed port.
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        )
