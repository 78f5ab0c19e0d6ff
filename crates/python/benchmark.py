"""Plays the same random games of Makruk with mekong and with pyffish, and prints how many moves a second each made."""

import random
import time
from collections.abc import Callable

import mekong
import pyffish  # type: ignore[import-not-found, unused-ignore]

GAMES = 20
PLIES = 200


def with_mekong(seed: int) -> list[str]:
    game, chance = mekong.Game("makruk"), random.Random(seed)
    for _ in range(PLIES):
        if not (legal := game.legal_moves()):
            break
        game.play(chance.choice(sorted(legal)))
    return game.moves


def with_pyffish(seed: int) -> list[str]:
    # It goes on from each position's FEN, which is quicker than giving it all the moves each time.
    fen, chance = pyffish.start_fen("makruk"), random.Random(seed)
    moves: list[str] = []
    for _ in range(PLIES):
        if not (legal := pyffish.legal_moves("makruk", fen, [])):
            break
        moves.append(chance.choice(sorted(legal)))
        fen = pyffish.get_fen("makruk", fen, moves[-1:])
    return moves


def measure(play: Callable[[int], list[str]]) -> tuple[list[list[str]], float]:
    started = time.perf_counter()
    games = [play(seed) for seed in range(GAMES)]
    return games, sum(map(len, games)) / (time.perf_counter() - started)


def main() -> None:
    for _ in range(5):
        (our_games, ours), (their_games, theirs) = measure(with_mekong), measure(with_pyffish)
        if our_games != their_games:
            raise SystemExit("The two did not play the same games.")
        print(f"mekong {ours:,.0f}, pyffish {theirs:,.0f} moves a second: {ours / theirs:.0f} times as fast")


if __name__ == "__main__":
    main()
