"""A device as the texts in a browser's local storage, and a ledger as an exported file."""
