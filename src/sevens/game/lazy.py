"""Package attributes that are imported on first use, so that importing a package is quick."""

import sys
from collections.abc import Callable


def lazy_names(
    package: str, **homes: str
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. `homes` gives the submodule that holds each name.

    No name may also be a submodule's, since importing that submodule would replace it.
    """
    namespace = vars(sys.modules[package])

    def attribute(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        # The built-in, since the browser's trimmed standard library need not have importlib.
        module = __import__(f"{package}.{homes[name]}", fromlist=[name])
        namespace[name] = getattr(module, name)
        return namespace[name]

    return attribute, lambda: sorted({*namespace, *homes})
