"""Bots as a user might write them, well and badly. The tests enter them as bots.py:name."""

import os
import random
import re
import sys
import time
from itertools import count

calls = count()


def hold_at_20(view):
    enough = view.turn_score >= 20 or view.score + view.turn_score >= view.rules.target
    return "stop" if enough else "roll"


def shouts(view):
    print("thinking")
    os.write(1, b"still thinking\n")
    return f" {hold_at_20(view).upper()} "


def moody(view):
    """Leans on the global generator and on what it has been asked before."""
    return "stop" if random.random() < 0.2 or next(calls) % 7 == 0 else "roll"


def first_card(view):
    return str(view.legal_moves[0]).lower()


def raises(view):
    return view.score // 0


def raises_escapes(view):
    raise ValueError("\x1b[2Jgone\n" * 1000)


def quits(view):
    sys.exit(4)


def reads_input(view):
    return input()


def forgets_to_return(view):
    pass


def dies(view):
    os._exit(3)


def sleeps(view):
    time.sleep(1000)


def swallows_everything(view):
    while True:
        try:
            time.sleep(1000)
        except BaseException:
            continue


def spins_in_c(view):
    re.match("(a+)+$", "a" * 100 + "b")


def dies_now_and_then(view):
    if random.random() < 0.001:
        os._exit(3)
    return hold_at_20(view)
