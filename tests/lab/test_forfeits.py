import pytest

from sevens import SevensError, cards, dice, lab

RULES = dice.Rules(bust=True, target=30)
GOOD = "def bot(view):\n    return 'stop'  # déjà vu\n"


@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [
        ("raises", "raised", "(bots.py, line"),
        ("quits", "raised", "SystemExit: 4"),
        ("reads_input", "raised", "EOFError"),
        ("forgets_to_return", "illegal", "roll or stop, not None"),
        ("dies", "exited", "status 3"),
        ("swallows_everything", "hung", "timed out after"),
        ("spins_in_c", "hung", "timed out after"),
    ],
)
def test_a_faulty_bot_forfeits_and_is_named_with_the_cause(own, name, fault, cause):
    time_limit = 0.3 if fault == "hung" else 60
    result = lab.match(["easy", own(name)], RULES, games=100, seed=1, time_limit=time_limit)
    (forfeit,) = result.forfeits
    assert (forfeit.bot, forfeit.index, forfeit.fault) == (own(name), 1, fault)
    assert cause in forfeit.cause
    assert (result.games, result.wins, result.complete) == (100, (1, 0), True)


@pytest.mark.parametrize(
    ("bot", "rules", "advice"),
    [
        (lambda view: view.turnscore, RULES, "). In dice, a view has rules, seat, scores, score,"),
        (lambda view: view.turn_score, cards.Rules(), "for the other game? In cards, a view has"),
    ],
)
def test_a_bot_that_asks_for_what_no_view_has_is_told_what_one_has(bot, rules, advice):
    result = lab.match([bot, "house"], rules, games=2, seed=1, isolate=False)
    assert advice in result.forfeits[0].cause


def test_an_error_costs_a_bot_only_the_game_it_happened_in():
    def fussy(view):
        return view.score // 0 if view.turn_score == 13 else "stop" if view.score else "roll"

    result = lab.match([fussy, "easy"], dice.Rules(), games=200, seed=1, isolate=False)
    assert 0 < result.forfeits[0].games < 100
    assert result.wins[0] > 0


def test_the_games_before_a_crash_still_count(own):
    bots = [own("dies_now_and_then"), "easy"]
    result = lab.match(bots, RULES, games=2000, seed=1)
    (forfeit,) = result.forfeits
    assert forfeit.first_game + forfeit.games == 2000
    before = lab.match(bots, RULES, games=forfeit.first_game, seed=1)
    assert before.forfeits == ()
    assert result.wins[0] * 2000 == pytest.approx(before.wins[0] * before.games)
    assert result.wins[0] > 0


def test_a_tournament_goes_on_around_a_bot_that_hangs(own):
    bots = [own("sleeps"), "easy", "house"]
    result = lab.tournament(bots, cards.Rules(), games=10, seed=1, time_limit=0.3)
    assert [(each.index, each.games) for each in result.forfeits] == [(0, 20)]
    assert result.matches[2].wins == lab.match(bots[1:], cards.Rules(), games=10, seed=1).wins


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda view: cards.PASS, "pass only when stuck"),
        (lambda view: "eleven", "'eleven' is not a card"),
        (lambda view: [view.hand[0]], "a Card or PASS"),
        (lambda view: max(view.hand, key=lambda card: card.rank), "has to go down before"),
    ],
)
def test_an_illegal_card_is_explained_and_the_rivals_share_the_game(answer, cause):
    result = lab.match([answer, "house", "house"], cards.Rules(), games=3, seed=1, isolate=False)
    assert cause in result.forfeits[0].cause
    assert result.wins == (0, 0.5, 0.5)


def test_a_cause_is_short_and_cannot_drive_the_terminal(own):
    (forfeit,) = lab.match([own("raises_escapes"), "easy"], RULES, games=2, isolate=False).forfeits
    assert forfeit.cause.isprintable()
    assert len(forfeit.cause) < 300


def test_a_fault_in_an_exact_match_loses_it(own):
    result = lab.match([own("raises"), "easy"], RULES, exact=True, isolate=False)
    assert (result.wins, result.forfeits[0].fault) == ((0, 1), "raised")


@pytest.mark.parametrize(
    ("source", "limit", "cause"),
    [("import no_such_thing", 60, "no_such_thing"), ("while True: pass", 0.1, "after 0.4 s")],
)
def test_a_file_that_fails_to_load_forfeits_every_game(tmp_path, source, limit, cause):
    (tmp_path / "mine.py").write_text(source)
    result = lab.match([f"{tmp_path}/mine.py:bot", "easy"], RULES, games=50, time_limit=limit)
    (forfeit,) = result.forfeits
    assert cause in forfeit.cause
    assert "while loading" in forfeit.cause
    assert forfeit.games == 50


@pytest.mark.parametrize(
    ("entry", "source", "reason"),
    [
        ("absent.py:bot", GOOD, r"Cannot read .*absent\.py"),
        ("mine.py", GOOD, "file.py:function"),
        ("mine.py:", GOOD, "file.py:function"),
        ("mine.py:bott", GOOD, "no function 'bott'. Did you mean bot?"),
        ("mine.py:bot", "\ndef bot(view)", "not valid Python.*line 2"),
        ("mine.py:bot", "def bot(view):\n\xa0 return 'stop'", "Retype line 2"),
        ("mine.py:bot", "\0", "not valid Python"),
        pytest.param("mine.py:bot", "#" * 10_000_001, "too large", id="huge"),
    ],
)
def test_a_file_that_is_not_a_bot_is_refused(tmp_path, entry, source, reason):
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    with pytest.raises(SevensError, match=reason):
        lab.match([f"{tmp_path}/{entry}", "easy"], RULES, games=2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_like_any_other(tmp_path, encoding):
    (tmp_path / "my bot.py").write_text(GOOD, encoding=encoding, newline="\r\n")
    assert lab.match([f"{tmp_path}/my bot.py:bot", "easy"], RULES, games=2).forfeits == ()


@pytest.mark.parametrize(
    "source",
    [
        "import helper\nbot = lambda _: helper.ANSWER",
        "def bot(_):\n    from helper import ANSWER\n    return ANSWER",
    ],
    ids=["at the top", "inside the function"],
)
def test_two_files_each_import_the_helper_beside_them(tmp_path, source):
    for author, answer in [("first", "'stop'"), ("second", "None")]:
        (tmp_path / author).mkdir()
        (tmp_path / author / "helper.py").write_text(f"ANSWER = {answer}")
        (tmp_path / author / "mine.py").write_text(source)
    bots = [f"{tmp_path}/{author}/mine.py:bot" for author in ("first", "second")]
    assert [each.index for each in lab.match(bots, RULES, games=20, seed=1).forfeits] == [1]
