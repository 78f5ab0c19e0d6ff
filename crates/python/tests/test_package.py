"""Runs against the installed wheel: see scripts/python.sh."""

import importlib.metadata
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import mekong
import pytest

CRATES = Path(__file__).parents[2]
EXAMPLES = re.findall(r"```python\n(.*?)```", importlib.metadata.metadata("mekong")["Description"], re.DOTALL)


def rows(file):
    return [json.loads(line) for line in (CRATES / file).read_text(encoding="utf-8").splitlines()]


def played(variant, moves, fen=None):
    game = mekong.Game(variant, fen)
    for move in moves.split():
        game.play(move)
    return game


def outcome_of(game):
    return game.outcome and {"winner": game.outcome.winner, "reason": game.outcome.reason}


def python(*arguments, cwd):
    ran = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", timeout=300, check=False
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def test_the_examples_of_the_readme_print_what_they_say_and_pass_the_type_check(tmp_path):
    assert len(EXAMPLES) == 5
    for number, code in enumerate(EXAMPLES):
        (tmp_path / f"example{number}.py").write_text(code, encoding="utf-8")
        assert python(f"example{number}.py", cwd=tmp_path) == "".join(re.findall(r"print.*  # (.*\n)", code))
    python("-m", "mypy", "--strict", ".", cwd=tmp_path)


def test_one_wheel_serves_every_later_python():
    assert "Tag: cp310-abi3-" in importlib.metadata.distribution("mekong").read_text("WHEEL")
    assert mekong.__version__ == importlib.metadata.version("mekong")


def test_the_rules_give_what_the_vectors_say():
    for case in rows("rules/tests/vectors/cases.jsonl"):
        game = played(case["variant"], case["moves"], case["start"])
        found = (game.fen, " ".join(sorted(game.legal_moves())), outcome_of(game))
        assert found == (case["fen"], case["legal"], case["outcome"]), case["about"]
    for whole in rows("rules/tests/vectors/games.jsonl"):
        game = played(whole["variant"], whole["moves"])
        assert (game.fen, outcome_of(game)) == (whole["fen"], whole["outcome"])
        assert pickle.loads(pickle.dumps(game)) == game
        for form in ["pgn", "thai", "json"]:
            [record] = mekong.parse_games(mekong.Record(game).write(form))
            assert (record.game().moves, record.result) == (game.moves, game.result())
        assert [game.undo() for _ in game.moves] == whole["moves"].split()[::-1]
        assert game == mekong.Game(whole["variant"])


def test_a_declared_count_is_kept_by_a_copy_and_a_record():
    game = mekong.Game("makruk", "4k3/4m3/8/8/8/8/8/R3K3 b", counting="declared")
    game.start_count()
    game.play("Kd7")
    assert (game.count.side, game.count.kind, game.count.last_number) == ("black", "board", 64)
    assert pickle.loads(pickle.dumps(game)) == next(mekong.parse_games(str(mekong.Record(game)))).game() == game
    game.copy().undo()
    assert game.undo() == "e8d7" and game.count is None


def test_files_are_read_as_people_save_them(tmp_path):
    for sample in rows("rules/tests/records/expected.jsonl"):
        [record] = mekong.read_games(CRATES / "rules/tests/records" / sample["file"])
        assert (record.game().moves, record.result) == (sample["moves"].split(), sample["result"])

    errors = []
    [record] = mekong.parse_games("1. e4 Rb5 *\n\n1. e4 {Good.} (1. d4) d5 *".encode("utf-16"), on_error=errors.append)
    assert [type(error) for error in errors] == [mekong.RecordError] and record.comments == ["Good.", ""]
    record.headers.update(White="ដារា", Result="0-1")
    assert re.search(r'(?s)\[White "ដារា"\].*\(1\. d4\).*0-1', str(record))
    assert str(pickle.loads(pickle.dumps(record))) == str(record)
    with pytest.raises(FileNotFoundError, match="missing.pgn"):
        mekong.read_games(tmp_path / "missing.pgn")


PINNED = "4k3/4r3/8/8/8/8/4N3/4K3 w"
MATED = "1R2k3/R7/8/8/8/8/8/4K3 b"


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: mekong.Game("chess"), ValueError, "unknown rule set 'chess'"),
        (lambda: mekong.Game("ouk", "8/8 w"), mekong.FenError, "the board has 2 ranks"),
        (lambda: played("makruk", "Nc3", PINNED), mekong.IllegalMoveError, "pinned"),
        (lambda: played("makruk", "e8d8", MATED), ValueError, "the game is over"),
        (lambda: mekong.Game("ouk").undo(), IndexError, "nothing to undo"),
        (lambda: mekong.Game("ouk").start_count(), ValueError, "not open"),
        (lambda: mekong.Game("ouk").piece_at("i9"), ValueError, "square"),
        (lambda: list(mekong.parse_games("1. e4 Rb5 *")), mekong.RecordError, "line 1.*Rb5"),
        (lambda: mekong.Engine().analyse(mekong.Game("ouk")), ValueError, "needs a limit"),
        (lambda: mekong.Engine().analyse(mekong.Game("ouk"), time=-1), ValueError, "seconds"),
        (lambda: mekong.Engine().best_move(mekong.Game("makruk", MATED), depth=1), ValueError, "no legal move"),
        (lambda: mekong.Engine().analyse(mekong.Game("ouk"), depth=-1), ValueError, "depth must not be negative"),
        (lambda: str(mekong.Record(mekong.Game("ouk"), {"Round": 1})), TypeError, "header 'Round'"),
        (lambda: mekong.parse_games(None), TypeError, "str or bytes"),
        (lambda: mekong.Opponent(25), ValueError, "from 1 to 24"),
        (lambda: mekong.Tables().probe(mekong.Game("ouk")), mekong.NotCoveredError, "men"),
        (lambda: mekong.Tables().probe(mekong.Game("makruk", "k7/8/8/8/8/8/8/KNSM4 w")), ValueError, "table build"),
    ],
)
def test_an_error_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_another_thread_runs_during_a_search_and_can_interrupt_it(tmp_path):
    # The search has no end in sight, and only the timer's thread can stop it. In another process, a hang can be ended.
    script = """
import mekong, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
engine = mekong.Engine()
try:
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    engine.analyse(mekong.Game("makruk"), time=86_400)
except KeyboardInterrupt:
    print(engine.analyse(mekong.Game("makruk"), depth=3).depth)
"""
    assert python("-c", script, cwd=tmp_path) == "3\n"


def test_results_can_be_sent_between_processes():
    game = played("makruk", "Kf8", "4k3/4mr2/6R1/1PK4R/7p/8/8/7r b")
    ending = played("makruk", "Rb8", "4k3/R7/8/8/8/8/8/1R2K3 w")
    results = [mekong.review(game), mekong.Engine().analyse(game, depth=3), ending.outcome, ending.count]
    assert set(pickle.loads(pickle.dumps(results))) == set(results)
    assert repr(ending.outcome) == "Outcome(winner='white', reason='checkmate', result='1-0')"


def test_the_levels_play_as_in_the_app():
    for pinned in rows("engine/tests/pinned.jsonl"):
        game = mekong.Game(pinned["variant"], counting="declared")
        opponent = mekong.Opponent(pinned["level"], pinned["seed"])
        for move in pinned["actions"].split()[:10]:
            assert opponent.choose_move(game) == move
            game.play(move)


def test_review_marks_what_another_engine_calls_blunders():
    for blunder in rows("engine/tests/blunders.jsonl"):
        [mistake] = mekong.review(played(blunder["variant"], blunder["move"], blunder["fen"])).mistakes
        assert mistake.played[0] == blunder["move"] != mistake.better[0]


def test_the_tables_agree_with_a_separate_solver_and_are_read_from_a_folder(tmp_path):
    tables = mekong.Tables()
    for mate in rows("tables/tests/mates.jsonl")[:20]:
        assert tables.probe(mekong.Game("makruk", mate["fen"])).plies == mate["mate_in_plies"]

    game = mekong.Game("makruk", "8/6k1/8/8/8/4K3/8/7R w")
    stored, engine = mekong.Tables(CRATES / "tables/tests/frozen/0.1"), mekong.Engine(tables=tables)
    while not game.is_game_over():
        game.play(engine.best_move(game, depth=1) if game.turn == "white" else stored.best_move(game))
    assert (game.outcome.reason, len(game.moves)) == ("checkmate", 17)

    (tmp_path / "KRvK.mktb").write_bytes(b"cut short")
    with pytest.raises(ValueError, match="KRvK.mktb"):
        mekong.Tables(tmp_path).probe(game)
    with pytest.raises(ValueError, match="KRvK.mktb"):
        mekong.Engine(tables=mekong.Tables(tmp_path)).analyse(game, depth=1)


def test_the_picture_and_the_text_put_each_piece_on_its_square():
    game = mekong.Game("makruk", "k7/8/8/8/8/8/8/K6R w")
    assert str(game).splitlines()[-1] == "K . . . . . . R"
    assert game.piece_map() == {"a1": "K", "a8": "k", "h1": "R"}
    for svg, corner in [(game._repr_svg_(), "translate(296 296)"), (game.svg(orientation="black"), "translate(16 16)")]:
        pieces = {piece.get("class"): piece.get("transform") for piece in ElementTree.fromstring(svg).findall("{*}g")}
        assert len(pieces) == 3 and pieces["white rook"] == corner
