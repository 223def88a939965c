"""What a match or a tournament comes to: as text, as data and as a page."""
