"""A made-up class's hand-ins, in every form that schools' sites deliver them."""

import json
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

HOLD = "def bot(view):\n    return 'stop' if view.turn_score >= {} else 'roll'\n"
GOOD = HOLD.format(20)
READS = "LIMIT = int(open('limit.txt').read())\n" + HOLD.format("LIMIT")
IMPORTS = "from helper import LIMIT\n" + HOLD.format("LIMIT")
STALE = "def bot(view):\n    raise ValueError('an earlier try')\n"
ATTEMPT = "Bots_pupil{}_attempt_2026-10-0{}-09-10-07"


def zipped(files):
    stream = BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return stream.getvalue()


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# My bot"}, *code]})


def moodle(number, pupil="Pupil {}"):
    return f"{pupil.format(number)}_1234{number}_assignsubmission_file_"


NOTEBOOK = notebook(
    "!pip install sevens\n%matplotlib inline\nimport not_installed",
    "LIMIT = 22\n" + HOLD.format("LIMIT") + "print(bot(None))",
    "from sevens import dice, lab\nresult = lab.match([bot, 'house'], dice.Rules())\nresult",
)

FILES = {
    f"{moodle(1)}/bot.py": HOLD.format(42),
    f"{moodle(2)}/bot.py": READS,
    f"{moodle(2)}/limit.txt": "35",
    f"{moodle(3)}/my bot.ipynb": NOTEBOOK,
    f"{moodle(4)}/work.zip": zipped({"work/main.py": IMPORTS, "work/helper.py": "LIMIT = 30"}),
    f"{moodle(5)}/bot.docx": zipped({"word/document.xml": GOOD}),
    f"{moodle(6)}bot.py": READS,
    f"{moodle(6)}limit.txt": "8",
    f"{moodle(7, '生徒 {}')}/bot.py": ("# 二十点で止める\n" + GOOD).encode("cp932"),
    f"{moodle(8, 'Élève {}')}/bot.py.txt": HOLD.format(25).encode("utf-16"),
    "pupil9_LATE_109_4561_bot.py": STALE,
    "pupil9_LATE_109_4599_bot-1.py": IMPORTS,
    "pupil9_LATE_109_4562_helper.py": "LIMIT = None",
    "pupil9_LATE_109_4600_helper-1.py": "LIMIT = 28",
    "pupil10_110_4570_bot.txt": HOLD.format(15),
    "bot - Pupil 11.py": STALE,
    "bot - Pupil 11 (1).py": HOLD.format(33),
    "sevens - Pupil 12.py": IMPORTS,
    "helper - Pupil 12.py": "# Порог, на котором бот останавливается\nLIMIT = 12".encode("cp1251"),
    "bot.py": HOLD.format(10),
    "bot (1).py": HOLD.format(50),
    "Pupil 15/Bots/Version 2/bot.py": STALE,
    "Pupil 15/Bots/Version 10/bot.py": HOLD.format(38),
    ATTEMPT.format(16, 5) + ".txt": "Name: Pupil 16 (pupil16)\nAssignment: Bots\n",
    ATTEMPT.format(16, 5) + "_bot.py": STALE,
    ATTEMPT.format(16, 6) + "_mine.py": HOLD.format(18),
    "Pupil 17": HOLD.format(60),
    "Pupil 18.zip": zipped({"bot.py": READS, "limit.txt": "45", "__MACOSX/._bot.py": "\0"}),
    "Pupil 19.py": STALE,
    "Pupil 19 (1).py": HOLD.format(5),
    "Pupil 20.py": "def bot(view)\n    return 'stop'",
    "Pupil 21.py": "def bot(view):\n    print('stop')",
    "Pupil 22.py": "def my_bot(view):\n    return 'stop'",
    "Pupil 23.py": "def bot(view):\n    return input('Roll or stop? ')",
    "Pupil 24.py": "def bot():\n    return 'stop'",
    "Pupil 25/bot.py": IMPORTS,
    "Pupil 26.zip": "half a download",
    "Pupil 27.ipynb": notebook("LIMIT = 20", "def bot(view):\nreturn 'stop'"),
    "Pupil 28/bot.py": READS,
    "छात्र 29.py": "from _shared import LIMIT\n" + HOLD.format("LIMIT"),
    "_shared.py": "LIMIT = 27",
    "Instructions.pdf": "%PDF-1.7",
    ".DS_Store": "\0",
}
CLASS = {f"Class 9B/{name}": contents for name, contents in FILES.items()}
CLASS["__MACOSX/Class 9B/._bot.py"] = "\0"

PLAYING = {
    *(f"Pupil {number}" for number in (1, 2, 3, 4, 6, 11, 12, 15, 17, 18, 19)),
    *("生徒 7", "Élève 8", "pupil9", "pupil10", "bot", "bot (1)", "Pupil 16 (pupil16)", "छात्र 29"),
}
CAUSES = {
    "Pupil 5": "Hand in the code as plain text",
    "Pupil 20": "expected ':'. Mend line 1.",
    "Pupil 21": "must end in a return",
    "Pupil 22": "Did you mean my_bot?",
    "Pupil 23": "Take out input()",
    "Pupil 24": "A bot takes one argument",
    "Pupil 25": "Put that module beside the bot",
    "Pupil 26": "Pupil 26.zip is damaged",
    "Pupil 27": "Cell 3 of Pupil 27.ipynb is not valid Python",
    "Pupil 28": "Put that file beside the bot",
}
