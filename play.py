"""Sets up, builds and opens the game: `python3 play.py`. Any arguments go to `sevens`."""

import sys

if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("Sevens needs Python 3.11 or later. This is " + sys.version.split()[0] + ".")
    from builder.environment import run_in

    sys.exit(run_in(".venv-play", ["-P", "-m", "sevens", *sys.argv[1:]]))
