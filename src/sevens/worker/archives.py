"""The code that the page fetches only when a route needs it, so that no player waits for it."""

from importlib.machinery import ModuleSpec, PathFinder
from typing import NamedTuple


class Archive(NamedTuple):
    """A zip `file` of the site. It holds `module`, which the routes that start `routes` need."""

    file: str
    module: str
    routes: str


CLASSROOM = Archive("classroom/code.bin", "sevens.classroom", "classroom.")
FILE_READERS = Archive(
    "classroom/readers.bin", "sevens.classroom.pasted.files", "classroom.open_file"
)
SCOREKEEPER = Archive("scorekeeper/sheets.bin", "sevens.scorekeeper", "score.")
# Each comes after any that it builds on.
ARCHIVES = (CLASSROOM, FILE_READERS, SCOREKEEPER)


class ArchiveFinder:
    """Finds modules in a fetched zip file, which may add to packages that are already loaded."""

    def __init__(self, path: str) -> None:
        self._path = path

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, ["/".join([self._path, *name.split(".")[:-1]])])
