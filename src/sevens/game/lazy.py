"""Package attributes that are imported on first use, so that importing a package is quick."""

import sys
from collections.abc import Callable


def lazy_names(
    package: str, names_in: dict[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`. `names_in` lists each submodule's names.

    No name may also be a submodule's, since importing that submodule would replace it.
    """
    namespace = vars(sys.modules[package])
    homes = {name: module for module, names in names_in.items() for name in names.split()}

    def attribute(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        # The built-in, since the browser's trimmed standard library need not have importlib.
        module = __import__(f"{package}.{homes[name]}", fromlist=[name])
        namespace[name] = getattr(module, name)
        return namespace[name]

    return attribute, lambda: sorted({*namespace, *homes})
