"""The page's `sitecustomize`: it stands in for the parts of Pyodide that the engine never uses.

The event loop and the package installer would bring a third of the library with them.
"""

import sys
from collections import UserString
from types import ModuleType


def _stand_in(name: str, **contents: object) -> None:
    module = ModuleType(name)
    vars(module).update(contents)
    sys.modules[name] = module


def _absent(*arguments: object) -> None:
    raise NotImplementedError("The page's Python has no event loop.")


_stand_in("asyncio", get_event_loop=_absent, ensure_future=_absent)
_stand_in("pyodide.webloop", _initialize_event_loop=lambda: None)
# Pyodide calls `__str__` on this from JavaScript, where a plain string would not have it.
_LIB = UserString("/lib")
_stand_in(
    "pyodide._package_loader", SITE_PACKAGES=_LIB, DSO_DIR=_LIB, init_loaded_packages=lambda: None
)
