"""The build hook that gives every wheel, editable or not, an up-to-date site."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        subprocess.run([sys.executable, "-m", "builder"], cwd=self.root, check=True)
        # Git ignores the site, so the wheel would silently leave it out.
        build_data["artifacts"].append("/src/sevens/site/static/")
