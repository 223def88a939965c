"""The words that teachers head and label their tables with. Other words are judged by shape."""

import re


def _any_of(words: str, unspaced: str) -> re.Pattern[str]:
    """Finds one of `words` whole, or one of `unspaced`, whose scripts have no word ends to find."""
    return re.compile(rf"(?i)(?<![^\W\d_])({'|'.join(words.split())})(?![^\W\d_])|{unspaced}")


SCORE = _any_of(
    "scores? points? banked results? puntos puntuaci[oó]n puntaje resultados? punkte ergebnis",
    "得点|点数|スコア|अंक|स्कोर",
)
TURN = _any_of("turns? rounds? turnos? rondas? zug runde tour manche", "ターン|回目|बारी")
NAME = _any_of(
    r"((first|last|full|sur|fore|pupil|student|name)s?[\s_]?)+:? nombre alumnos? nom",
    "名前|氏名|नाम",
)
LOST = _any_of(
    """bust(ed)? lost nil none nothing zero seven absent abs missed fail(ed)? cero perdido
    ^(out|miss|x|o)$""",
    "×|✗|なし|アウト|आउट",
)
_NO_SCORE = _any_of(
    "ages? id no number year class group rank place rolls date edad grupo alter klasse âge",
    "年齢|番号|उम्र",
)
_SUMMARY = _any_of(
    r"""(sub)?tota(l|ls|les|le|ux) sums? overall ^all$ means? averages? avg median[ae]? médiane mode
    count range std stdev sd deviation variance highest lowest m[aá]xim(um|[oa]) m[ií]nim(um|[oa])
    biggest largest smallest middle spread iqr quartile rate percent(age)? winner record
    poss?ibles? available out\sof (stop|hold)\sat target goal threshold expected exact
    theory theoretical ^example ^e\.g suma media promedio moda recuento
    summe mögliche gesamt mittelwert durchschnitt anzahl somme moyenne soma média""",
    "%|合計|小計|平均|最高|最低|最大|最小|中央値|満点|人数|कुल$|^कुल |^योग$|औसत|अधिकतम|न्यूनतम",
)
HIGHEST = _any_of("max best top high mejor", "ベスト")
LOWEST = _any_of("min worst low peor", "ワースト")
# A title whose number is no score.
NUMBERED_TITLE = re.compile(
    r"(?i).*\b((group|year|class|grade|period|lesson|table|turn|round|grupo|clase|gruppe|klasse)"
    r" 1?\d(?<! 0)|(stop|stopping|hold) at:? \d+)"
)


def names_no_turn(label: str) -> bool:
    """Whether a row's label names a summary, or a number that is no score."""
    return bool(_SUMMARY.search(label) or _NO_SCORE.fullmatch(label))


def heads_no_turns(heading: str) -> bool:
    """The same for a column, where 'Max' is no pupil, and 'Score out of 50' is a score."""
    heading = re.sub(r"(?i)out of \d+", "", heading)
    return bool(names_no_turn(heading) or HIGHEST.search(heading) or LOWEST.search(heading))
