"""The route by which the page says, before anything else, which language it is in."""

from sevens import worker
from sevens.text.catalogue import Catalogue


def use(catalogue: Catalogue) -> None:
    worker.language = catalogue
