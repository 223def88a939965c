"""Makes up the files that forms, gradebooks and spreadsheets export, with the turns in each."""

import csv
import io
from statistics import fmean, median
from typing import NamedTuple


class Locale(NamedTuple):
    separator: str
    point: str
    time: str
    # The headings for a timestamp, a name, a score, a numbered turn and a note.
    headings: str
    # The labels of a total, a mean, a highest, a lowest, a count and a median.
    summaries: str


ENGLISH = "Timestamp/Name/Score/Turn/Notes", "Total/Average/Highest/Lowest/Count/Median"
LOCALES = [
    Locale(",", ".", "10/5/2026 9:{:02}:07", *ENGLISH),
    Locale("\t", ".", "2026/03/02 9:{:02}:01 AM GMT+1", *ENGLISH),
    Locale(
        ",", ".", "5 Oct 2026, 09:{:02}", "Time/Pupil/Banked/Go/Comment", "Class total/Mean/Max/Min"
    ),
    Locale(
        ";", ",", "04.03.2027 09:{:02}", "Zeit/Name/Punkte/Zug/Notiz", "Summe/Mittelwert/Maximum"
    ),
    Locale(
        ";",
        ",",
        "4/3/2027 9:{:02}",
        "Hora/Nombre/Puntos/Turno/Nota",
        "Total/Promedio/Máximo/Mínimo",
    ),
    Locale(
        ",",
        ".",
        "2027/03/04 9:{:02}:00",
        "日時/名前/得点/ターン/メモ",
        "合計/平均/最高/最低/人数/中央値",
    ),
    Locale("\t", ".", "04-03-2027 09:{:02}", "समय/नाम/अंक/बारी/टिप्पणी", "कुल/औसत/अधिकतम/न्यूनतम"),
    # The reader knows no word of these two, so it has only shape and arithmetic to go by.
    Locale(";", ",", "4.3.2027 9.{:02}.00", "Aika/Nimi/Pisteet/Vuoro/Huomio", "Yhteensä"),
    Locale("\t", ",", "2027-03-04T09:{:02}", "Czas/Imię/Wynik/Tura/Uwagi", "Razem/Średnia"),
]
NAMES = ["Red", "Blue", "Green, Pale", "Zoë", "赤", "लाल", "O'Gold", 'Pink "P"', "Grey Two", "Teal"]
NOTES = ["", "", "", "lucky", "rolled a 7, twice", "late; no dice", "2 doubles", "my best total"]
TITLES = ["Sevens Out", "Class 7B, period 3", "Year 8", "5 October 2026", "# made 2027, by hand"]
SETTINGS = [["Stop at", 25], ["Pupils", 28], ["Room", 12]]
FOOTERS = ["Exported from the gradebook on 5 October 2026", "Page 1 of 1", "Checked"]
FIGURES = [sum, fmean, max, min, len, median]


class Export(NamedTuple):
    text: str
    turns: list[int]
    # Whether it holds nothing but a heading, names and scores.
    is_plain: bool


def export(random):
    locale = random.choice(LOCALES)
    width = random.choice([1, 1, 1, 2, 3, 5, 10])
    turns = [[_turn(random) for _ in range(width)] for _ in range(random.randint(4, 9))]
    # With fewer than two scores above it, a total is no different from a score.
    turns[0][0] = random.randint(25, 36)
    turns[1][0] = random.randint(25, 36)
    turns[2][0] = 0
    random.shuffle(turns)
    kind = random.choice([_list, _names, _form, _form, _gradebook, _gradebook, _gradebook])
    rows = kind(random, locale, turns)
    is_plain = kind in (_list, _names)
    if not is_plain:
        rows = _framed(random, rows)
    return Export(_saved(random, locale, rows), [it for row in turns for it in row], is_plain)


def _turn(random):
    return random.choice([0, random.randint(25, 36)])


def _names_of(random, count):
    numbered = [f"Pupil {number + 1}" for number in range(count)]
    return random.choice([numbered, random.sample(NAMES, count)])


def _score_headings(locale, width):
    _, _, score, turn, _ = locale.headings.split("/")
    return [score] if width == 1 else [f"{turn} {number + 1}" for number in range(width)]


def _list(random, locale, turns):
    scores = [score for row in turns for score in row]
    heading = [_score_headings(locale, 1)] * random.randint(0, 1)
    return random.choice([[scores], heading + [[score] for score in scores]])


def _names(random, locale, turns):
    width = len(turns[0])
    heading = [locale.headings.split("/")[1], *_score_headings(locale, width)]
    rows = [[name, *row] for name, row in zip(_names_of(random, len(turns)), turns, strict=True)]
    return [heading, *rows] if width > 1 or random.random() < 0.7 else rows


def _form(random, locale, turns):
    time, name, _, _, note = locale.headings.split("/")
    count = len(turns)
    before = [
        [time, *(locale.time.format(random.randrange(60)) for _ in turns)],
        *_perhaps(random, ["ID", *range(1, count + 1)]),
        *_perhaps(random, ["Email", *(f"pupil{number}@example.org" for number in range(count))]),
        *_perhaps(random, ["Quiz", *["0 / 0"] * count]),
        [name, *_names_of(random, count)],
    ]
    after = _perhaps(random, [note, *random.choices(NOTES, k=count)])
    return _joined(before, [_score_headings(locale, len(turns[0])), *turns], after)


def _gradebook(random, locale, turns):
    _, name, _, _, note = locale.headings.split("/")
    labels = locale.summaries.split("/")
    count = len(turns)
    width = len(turns[0])
    before = [
        [name, *_names_of(random, count)],
        *_perhaps(random, ["ID", *random.sample(range(1000, 99999), count)]),
        *_perhaps(random, ["Age", *random.choices([11, 12, 13], k=count)]),
        *_perhaps(random, ["Class", *random.choices(["7A", "7B"], k=count)]),
    ]
    across = zip(labels[: random.randint(0, 3) * (width > 1)], FIGURES, strict=False)
    after = [[label, *map(figure, turns)] for label, figure in across]
    after += _perhaps(random, [note, *random.choices(NOTES, k=count)])
    heading, *rows = _joined(before, [_score_headings(locale, width), *turns], after)
    summaries = [
        [label, *[""] * (len(before) - 1), *map(figure, zip(*turns, strict=True))]
        for label, figure in zip(labels, FIGURES, strict=False)
        if random.random() < 0.3
    ]
    if random.random() < 0.2:
        return [heading, *summaries, *rows]
    return [heading, *rows, *_perhaps(random, []), *summaries]


def _perhaps(random, item):
    return [item] if random.random() < 0.3 else []


def _joined(before, rows, after):
    return [
        [*(column[at] for column in before), *row, *(column[at] for column in after)]
        for at, row in enumerate(rows)
    ]


def _framed(random, rows):
    top = [[title] for title in random.sample(TITLES, random.choice([0, 0, 1, 2]))]
    top += _perhaps(random, random.choice(SETTINGS)) if top else []
    top += _perhaps(random, []) if top else []
    foot = [[], [random.choice(FOOTERS)]] if random.random() < 0.2 else []
    return [*top, *rows, *foot]


def _saved(random, locale, rows):
    width = max(map(len, rows)) * random.randint(0, 1)
    places = random.choice([0, 1, 2])
    file = io.StringIO()
    writer = csv.writer(
        file,
        delimiter=locale.separator,
        lineterminator=random.choice(["\n", "\r\n"]),
        quoting=csv.QUOTE_ALL if random.random() < 0.2 else csv.QUOTE_MINIMAL,
    )
    for row in rows:
        cells = [
            f"{cell:.{places}f}".replace(".", locale.point) if isinstance(cell, float) else cell
            for cell in row
        ]
        writer.writerow(cells + [""] * (width - len(cells)))
    return file.getvalue()
