"""The rules, records, engine and endgame tables of Ouk Chatrang and Makruk."""

from collections.abc import Callable
from os import PathLike
from typing import ClassVar, Final, Literal, TypeAlias, final

from typing_extensions import Self

__all__ = [
    "VARIANTS",
    "Analysis",
    "Count",
    "Engine",
    "FenError",
    "Game",
    "IllegalMoveError",
    "Line",
    "Mistake",
    "NotCoveredError",
    "Opponent",
    "Outcome",
    "Record",
    "RecordError",
    "RecordReader",
    "Review",
    "Tables",
    "Verdict",
    "__version__",
    "parse_games",
    "read_games",
    "review",
]

_Color: TypeAlias = Literal["white", "black"]
_Counting: TypeAlias = Literal["automatic", "declared"]
_Result: TypeAlias = Literal["1-0", "0-1", "1/2-1/2", "*"]
_OnError: TypeAlias = Callable[[RecordError], object]

__version__: Final[str]
VARIANTS: Final[tuple[str, ...]]
"""The ids of the rule sets."""

class FenError(ValueError):
    """A FEN is malformed, or its position is impossible."""

class IllegalMoveError(ValueError):
    """A move is malformed, ambiguous or illegal."""

class NotCoveredError(ValueError):
    """No table that is at hand or quick to make holds a position."""

class RecordError(ValueError):
    """A game cannot be read or written."""

@final
class Outcome:
    """How a game ended."""

    def __new__(cls, winner: _Color | None, reason: str, result: _Result) -> Self: ...
    @property
    def winner(self) -> _Color | None:
        """None for a draw."""
    @property
    def reason(self) -> str:
        """checkmate, check, stalemate, bare-king, dead-position, count, repetition, no-progress or length."""
    @property
    def result(self) -> _Result: ...

@final
class Count:
    """A count that is running."""

    def __new__(
        cls,
        side: _Color,
        kind: Literal["board", "piece", "simple"],
        basis: str,
        number: int,
        last_number: int,
        moves_left: int,
    ) -> Self: ...
    @property
    def side(self) -> _Color:
        """The side that counts, and draws if the count runs out."""
    @property
    def kind(self) -> Literal["board", "piece", "simple"]: ...
    @property
    def basis(self) -> str:
        """What set the limit: `board`, or the chaser's best pieces, such as `two-rooks`."""
    @property
    def number(self) -> int: ...
    @property
    def last_number(self) -> int: ...
    @property
    def moves_left(self) -> int:
        """How many moves the other side still has to mate in."""

@final
class Game:
    """A start and the moves since, under one rule set.

    A move may be given in UCI, SAN, or Thai or Khmer notation, and comes back in UCI. A game can be pickled.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]
    def __new__(cls, variant: str, fen: str | None = None, counting: _Counting = "automatic") -> Self:
        """Board counts start by themselves, as between engines, or are declared with `start_count`.

        A FEN is taken as it is. If it leaves out a count that is due, that count starts after the first move.
        """
    @property
    def variant(self) -> str: ...
    @property
    def counting(self) -> _Counting: ...
    @property
    def start_fen(self) -> str: ...
    @property
    def fen(self) -> str: ...
    @property
    def turn(self) -> _Color: ...
    @property
    def moves(self) -> list[str]:
        """The moves so far."""
    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
    @property
    def count(self) -> Count | None: ...
    def is_check(self) -> bool: ...
    def is_game_over(self) -> bool: ...
    def result(self) -> _Result: ...
    def legal_moves(self) -> list[str]:
        """After a draw by rule there still are some, since real games go on when nobody counts."""
    def is_legal(self, move: str) -> bool: ...
    def uci(self, move: str) -> str:
        """A legal move in UCI. Any other raises `IllegalMoveError`."""
    def san(self, move: str) -> str:
        """A legal move in SAN. Any other raises `IllegalMoveError`."""
    def play(self, move: str) -> None:
        """Raises `IllegalMoveError`, and changes nothing, if the move is not legal."""
    def undo(self) -> str:
        """Takes back the last move, with that turn's count start or stop, and returns it. Else `IndexError`."""
    def start_count(self) -> None:
        """With declared counting, the side to move starts a board count."""
    def stop_count(self) -> None: ...
    def piece_at(self, square: str) -> str | None:
        """The letter of the piece on a square such as `e4`, as in FEN: a capital for White."""
    def piece_map(self) -> dict[str, str]:
        """The letter of each piece, by its square."""
    def copy(self) -> Game: ...
    def svg(self, *, orientation: _Color = "white", size: int = 400) -> str:
        """The board as a picture. A notebook shows it by itself."""
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Record:
    """A game with its headers, comments and variations. `str` gives it as PGN."""

    result: _Result
    """The result that it states. A `Result` header takes its place when it is written."""
    def __new__(cls, game: Game, headers: dict[str, str] | None = None) -> Self: ...
    @property
    def headers(self) -> dict[str, str]:
        """The tags, without those that state the rule set, the start or the result. They can be changed in place."""
    @property
    def comments(self) -> list[str]:
        """The comment after each move of the main line, or an empty string."""
    @property
    def notes(self) -> list[str]:
        """What the reader had to work out, such as the rule set. Show these to the user."""
    def game(self) -> Game:
        """A new game, at the end of the main line."""
    def write(self, format: Literal["pgn", "thai", "json"] = "pgn") -> str: ...

@final
class RecordReader:
    """The games of a file or a text, read one at a time."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> Record: ...

def read_games(
    path: str | PathLike[str], variant: str | None = None, *, on_error: _OnError | None = None
) -> RecordReader:
    """The games in a file of PGN, Thai notation or JSON, of any size.

    `variant` is the rule set of games that name none. A game that cannot be read gives a `RecordError`, which is
    raised unless `on_error` takes it.
    """

def parse_games(text: str | bytes, variant: str | None = None, *, on_error: _OnError | None = None) -> RecordReader:
    """As `read_games`, for a text or the bytes of a file."""

@final
class Line:
    """A first move with the play that the engine expects after it. Its scores are for the side to move."""

    def __new__(cls, moves: list[str], centipawns: int | None, mate: int | None, wdl: tuple[int, int, int]) -> Self: ...
    @property
    def moves(self) -> list[str]: ...
    @property
    def centipawns(self) -> int | None:
        """None if it is a mate. Near 20,000 it is a win that the tables prove."""
    @property
    def mate(self) -> int | None:
        """Mate in this many moves; negative if the side to move is the one mated."""
    @property
    def wdl(self) -> tuple[int, int, int]:
        """The chances of a win, a draw and a loss, in thousandths."""

@final
class Analysis:
    """What a search has found."""

    def __new__(cls, depth: int, nodes: int, lines: list[Line]) -> Self: ...
    @property
    def depth(self) -> int: ...
    @property
    def nodes(self) -> int: ...
    @property
    def lines(self) -> list[Line]:
        """The best first. Empty if there is no legal move."""

@final
class Engine:
    """The search at full strength, with what it remembers between moves.

    A search ends at the first limit that it reaches, and needs at least one; `time` is in seconds. Other threads run
    meanwhile, and Ctrl-C stops it. An engine makes one search at a time, so give each thread its own.
    With `tables`, it first solves any that the position needs, which takes some seconds beyond `time`.
    """

    def __new__(cls, *, threads: int = 1, hash_mb: int = 16, tables: Tables | None = None) -> Self: ...
    def analyse(
        self,
        game: Game,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        time: float | None = None,
        lines: int = 1,
    ) -> Analysis: ...
    def best_move(
        self, game: Game, *, depth: int | None = None, nodes: int | None = None, time: float | None = None
    ) -> str: ...
    def clear(self) -> None:
        """Forgets earlier searches."""

@final
class Opponent:
    """One of the app's opponents. Its move depends only on the game and the seed. It declares no count."""

    def __new__(cls, level: Literal["easy", "normal", "expert"] | int, seed: int = 0) -> Self:
        """A number is a place on the app's journey, from 1 to 24."""
    def choose_move(self, game: Game) -> str: ...

@final
class Mistake:
    """A move that was clearly worse than another."""

    def __new__(
        cls,
        ply: int,
        mark: Literal["inaccuracy", "mistake", "blunder"],
        cause: str,
        played: list[str],
        better: list[str],
    ) -> Self: ...
    @property
    def ply(self) -> int:
        """How many moves came before it."""
    @property
    def mark(self) -> Literal["inaccuracy", "mistake", "blunder"]: ...
    @property
    def cause(self) -> str:
        """An English sentence."""
    @property
    def played(self) -> list[str]:
        """The move, with the play that punishes it."""
    @property
    def better(self) -> list[str]:
        """What should have been played."""

@final
class Review:
    """What the engine makes of a game."""

    def __new__(
        cls, accuracy: dict[_Color, int | None], chances: list[float], best_moves: list[str], mistakes: list[Mistake]
    ) -> Self: ...
    @property
    def accuracy(self) -> dict[_Color, int | None]:
        """From 0 to 100, or None for a side that made no move."""
    @property
    def chances(self) -> list[float]:
        """The share of the point that White can expect, at the start and after each move."""
    @property
    def best_moves(self) -> list[str]:
        """For each move, the best that was found in its place, which may be the move itself."""
    @property
    def mistakes(self) -> list[Mistake]: ...

def review(game: Game) -> Review:
    """The review that the app and the command line give. Other threads run meanwhile."""

@final
class Verdict:
    """How a position ends with perfect play, under the automatic count. A count that is due starts at once."""

    def __new__(
        cls, winner: _Color | None, stronger: _Color | None, plies: int | None, is_mate: bool, plies_left: int | None
    ) -> Self: ...
    @property
    def winner(self) -> _Color | None:
        """Who wins in time, or None for a draw."""
    @property
    def stronger(self) -> _Color | None:
        """Who could force a win, in time or not."""
    @property
    def plies(self) -> int | None:
        """How long that takes against the best defence."""
    @property
    def is_mate(self) -> bool:
        """Whether those plies end in mate, rather than in a move that brings a new count and keeps the win."""
    @property
    def plies_left(self) -> int | None:
        """How many more plies can be played before the game is drawn, or None if there is no limit."""

@final
class Tables:
    """Endgame tables, which are read from a folder or solved when they are first needed.

    Those of up to four men, and three chases of five, are solved in memory within seconds. Other five-man tables must
    be in `folder`, made by `mekong table build`. Any other position raises `NotCoveredError`.
    """

    def __new__(cls, folder: str | PathLike[str] | None = None) -> Self: ...
    def probe(self, game: Game) -> Verdict: ...
    def best_move(self, game: Game) -> str:
        """The quickest way to a win, and the slowest to a loss."""
