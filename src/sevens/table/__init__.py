"""One game in progress: its seats, record and pacing, and the view for a screen."""
