"""Dask as an executor for matches."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from typing import Any

from sevens.extras import needs_extra
from sevens.game import SevensError, quoted
from sevens.lab.schedule import usable_cores

CONNECT_SECONDS = 10


@contextmanager
def dask_executor(address: str | None = None, *, workers: int | None = None) -> Iterator[Executor]:
    """An executor on the Dask scheduler at `address`, whose workers must have Sevens installed.

    With no address it starts a cluster of `workers` processes, on loopback and with no dashboard.
    """
    with needs_extra("dask", "dask", "distributed"):
        import distributed
    dask: Any = distributed
    with ExitStack() as stack:
        where = address or stack.enter_context(
            dask.LocalCluster(
                n_workers=workers or usable_cores(),
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=None,
                # Without these the scheduler and the workers still serve HTTP on a known port.
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            )
        )
        try:
            client = dask.Client(where, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise SevensError(f"Cannot reach a Dask scheduler at {quoted(where)}.") from error
        yield stack.enter_context(client).get_executor(pure=False)
