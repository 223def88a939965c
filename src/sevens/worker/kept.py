"""What routes share: the site's fetched texts, and the reply of one that keeps a single text."""

from dataclasses import dataclass

# The site's own texts, by name, once the page has fetched them.
fetched_texts: dict[str, str] = {}


@dataclass(frozen=True)
class Reply:
    """`keep` holds the texts that changed, and `unreadable` why one must be set aside, by slot."""

    keep: dict[str, str]
    unreadable: dict[str, str]
