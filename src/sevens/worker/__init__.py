"""The engine's side of the page: JSON in, JSON out.

A route is `module.function`, for a function in the `__all__` of one of `ROUTE_MODULES`. The
page's TypeScript types are generated from those functions' annotations.
"""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from importlib import import_module

from sevens.dice.solver.source import Downloads, LookupMissingError, lookups_from
from sevens.game import SevensError

__all__ = ["ROUTE_MODULES", "handle", "provide", "routes_in"]

ROUTE_MODULES = ("table", "study", "records", "lab")

_DOWNLOADS = Downloads()
provide = _DOWNLOADS.provide


def routes_in(module_name: str) -> dict[str, Callable[..., object]]:
    module = import_module(f"{__name__}.{module_name}")
    return {f"{module_name}.{name}": getattr(module, name) for name in module.__all__}


def handle(route: str, arguments: str) -> str:
    """Answers with `ok`, with `error` (fit to show), or with a file that it `needs` first."""
    function = routes_in(route.partition(".")[0])[route]
    try:
        with lookups_from(_DOWNLOADS if sys.platform == "emscripten" else None):
            answer = {"ok": function(**json.loads(arguments))}
    except LookupMissingError as missing:
        answer = {"needs": str(missing)}
    except SevensError as error:
        answer = {"error": str(error)}
    return json.dumps(answer, default=asdict, allow_nan=False)
