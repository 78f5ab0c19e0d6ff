#!/usr/bin/env python3
"""Checks Mekong's PGN against pyffish, the rules that pychess is built on. Needs `pip install pyffish`.

Usage: scripts/check-pgn.py MEKONG [RECORD...]
It exports the games of the rules' test vectors, and of any files named, and has pyffish replay each export.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pyffish


def convert(mekong, records, to):
    done = subprocess.run([mekong, "convert", "-", "--to", to], input=records, stdout=subprocess.PIPE, check=True)
    return done.stdout.decode()


def vector_games():
    lines = (Path(__file__).parent.parent / "crates/rules/tests/vectors/games.jsonl").read_text().splitlines()
    return "".join('[Variant "{variant}"]\n{moves} *\n'.format(**json.loads(line)) for line in lines).encode()


def main_line(movetext):
    text = re.sub(r"\{[^}]*\}", " ", movetext)
    while "(" in text:
        text = re.sub(r"\([^()]*\)", " ", text)
    return [word.rstrip("!?") for word in text.split() if word[0].isalpha()]


def check(pgn, game):
    """Whether pyffish knows the variant. It then has to find every move legal, and write it as we do."""
    header, movetext = pgn.split("\n\n", 1)
    tags = dict(re.findall(r'\[(\w+) "(.*)"\]', header))
    variant = tags["Variant"].lower()
    if variant not in pyffish.variants():
        return False
    fen = tags.get("FEN", pyffish.start_fen(variant))
    assert pyffish.validate_fen(fen, variant) == pyffish.FEN_OK, pgn
    # It refuses an illegal move.
    assert pyffish.get_san_moves(variant, fen, game["moves"]) == main_line(movetext), pgn
    board = lambda fen: fen.split()[0].replace("~", "")
    assert board(pyffish.get_fen(variant, fen, game["moves"])) == board(game["fen"]), pgn
    return True


def main(mekong, *files):
    tally = Counter()
    for records in [vector_games(), *(Path(file).read_bytes() for file in files)]:
        exports = re.split(r"\n\n(?=\[\w+ \")", convert(mekong, records, "pgn"))
        games = map(json.loads, convert(mekong, records, "json").splitlines())
        for pgn, game in zip(exports, games, strict=True):
            tally[game["variant"], "agree" if check(pgn, game) else "have a leap that pyffish lacks"] += 1
    for (variant, verdict), count in sorted(tally.items()):
        print(f"{variant}: {count} {verdict}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 1 else sys.exit(__doc__)
