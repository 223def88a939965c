"""The engine's side of the page: JSON in, JSON out.

A route is `module.function`, for a public function of one of `ROUTE_MODULES`. The
page's TypeScript types are generated from those functions' annotations.
"""

import json
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import FunctionType

from sevens.dice.solver.source import Downloads, LookupMissingError, lookups_from
from sevens.game import SevensError

__all__ = ["ROUTE_MODULES", "handle", "provide", "routes_in"]

ROUTE_MODULES = ("table", "study", "records", "lab")

_DOWNLOADS = Downloads()
provide = _DOWNLOADS.provide


@cache
def routes_in(module_name: str) -> dict[str, Callable[..., object]]:
    module = import_module(f"{__name__}.{module_name}")
    own = (
        each for each in vars(module).values() if getattr(each, "__module__", "") == module.__name__
    )
    public = (each for each in own if type(each) is FunctionType and each.__name__[0] != "_")
    return {f"{module_name}.{function.__name__}": function for function in public}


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
    return json.dumps(answer, default=vars, allow_nan=False)
