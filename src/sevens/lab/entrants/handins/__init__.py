"""A class's hand-ins, in the folder or the zip that a school's site delivers."""
