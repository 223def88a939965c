"""Fetches the tools and runs every check: `python3 check.py`, or `python3 check.py mypy tsc`."""

import os
import sys

if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("Sevens needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    from builder import ROOT
    from builder.environment import run_in

    os.chdir(ROOT)
    # The tests start hundreds of Pythons, and each would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.exit(run_in(".venv-check", ["-m", "builder.checks", *sys.argv[1:]], for_checks=True))
