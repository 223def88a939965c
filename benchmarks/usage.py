"""What this process has used, on any system."""

import os
import sys


def cpu_seconds() -> float:
    """The CPU time of this process and, except on Windows, of its children that have ended."""
    return sum(os.times()[:4])


def peak_megabytes() -> float:
    if sys.platform == "win32":
        import psutil

        return float(psutil.Process().memory_info().peak_wset) / 1e6
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)
