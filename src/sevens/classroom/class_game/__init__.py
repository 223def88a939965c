"""The whole-class game: everyone shares each roll, and a pupil sits down to bank."""
