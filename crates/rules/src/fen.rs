//! FEN: `BOARD SIDE RIGHTS LIMIT CLOCK MOVE`, and the shorter forms that other programs write.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::leaps::LEAPERS;
use crate::{Board, Color, Counting, LeapRights, Position, Role, RuleSet, Setup, SetupError, Square};

/// Why text is not a FEN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseFenError {
    /// There is nothing but white space.
    #[error("it is empty")]
    Empty,
    /// The board has this many ranks, not 8.
    #[error("the board has {0} ranks, not 8")]
    RankCount(usize),
    /// A rank does not have 8 squares.
    #[error("rank {rank} has {squares} squares, not 8")]
    RankLength {
        /// Which, counted from 1.
        rank: u8,
        /// How many it has.
        squares: usize,
    },
    /// This character on the board is neither a piece nor a gap.
    #[error("'{0}' on the board is not a piece (K, M, S, N, R, P) or a number from 1 to 8")]
    UnknownPiece(char),
    /// A `~` follows something other than a queen.
    #[error("'~' marks a promoted pawn, and must follow M or m")]
    MisplacedPromotionMark,
    /// Nothing follows the board.
    #[error("the side to move is missing: add w or b after the board")]
    MissingSide,
    /// This stands in place of `w` or `b`.
    #[error("the side to move is w or b, not '{0}'")]
    BadSide(String),
    /// This stands in place of the leap rights.
    #[error("the leap rights are - or some of DEde, each once, not '{0}'")]
    BadRights(String),
    /// A field is not a number from 0 to 65535.
    #[error("the {field} is a number from 0 to 65535, not '{text}'")]
    BadNumber {
        /// Its name in English, for messages.
        field: &'static str,
        /// What it holds.
        text: String,
    },
    /// There are this many fields, and not 6 or fewer.
    #[error("it has {0} fields, and a FEN has at most 6")]
    TooManyFields(usize),
}

/// Why a FEN gives no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// The text is not a FEN.
    #[error("malformed FEN: {0}")]
    Malformed(ParseFenError),
    /// The position that it describes cannot arise.
    #[error("impossible position: {0}")]
    Impossible(SetupError),
}

impl Position {
    /// Reads and checks a FEN. It starts no count: see [`Position::start_due_count`].
    pub fn from_fen(rules: RuleSet, counting: Counting, fen: &str) -> Result<Position, FenError> {
        Position::from_setup(rules, counting, fen.parse().map_err(FenError::Malformed)?).map_err(FenError::Impossible)
    }
}

impl FromStr for Setup {
    type Err = ParseFenError;

    fn from_str(fen: &str) -> Result<Setup, ParseFenError> {
        let mut fields: Vec<&str> = fen.split_whitespace().collect();
        // For Kar Ouk, Fairy-Stockfish adds the checks that each side has left to give. The board shows as much.
        if fields.len() == 7 && matches!(fields[4], "1+1" | "0+1" | "1+0") {
            fields.remove(4);
        }
        let board = read_board(fields.first().ok_or(ParseFenError::Empty)?)?;
        let turn = match *fields.get(1).ok_or(ParseFenError::MissingSide)? {
            "w" => Color::White,
            "b" => Color::Black,
            other => return Err(ParseFenError::BadSide(other.to_owned())),
        };
        let is_number = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
        let [rights, limit, clock, move_number] = match fields[2..] {
            [] => ["-", "-", "0", "1"],
            [rights] | [rights, "-"] => [rights, "-", "0", "1"],
            [clock, move_number] if is_number(clock) => ["-", "-", clock, move_number],
            [rights, clock] | [rights, "-", clock] => [rights, "-", clock, "1"],
            [rights, clock, move_number] => [rights, "-", clock, move_number],
            [rights, limit, clock, move_number] => [rights, limit, clock, move_number],
            _ => return Err(ParseFenError::TooManyFields(fields.len())),
        };
        let leaps = read_rights(rights)?;
        let limit = if limit == "-" { 0 } else { read_number("count's limit", limit)? };
        let clock = read_number("clock", clock)?;
        let move_number = read_number("move number", move_number)?.max(1);
        let (count, quiet_plies) = if limit == 0 { (None, clock) } else { (Some((limit, clock)), 0) };
        Ok(Setup { board, turn, leaps, count, quiet_plies, move_number })
    }
}

fn read_board(text: &str) -> Result<Board, ParseFenError> {
    let rows: Vec<&str> = text.split('/').collect();
    if rows.len() != 8 {
        return Err(ParseFenError::RankCount(rows.len()));
    }
    let mut board = Board::empty();
    for (row, rank) in rows.into_iter().zip((0..8).rev()) {
        let mut squares = 0;
        let mut letters = row.chars().peekable();
        while let Some(letter) = letters.next() {
            if let Some(gap @ 1..=8) = letter.to_digit(10) {
                squares += gap as usize;
                continue;
            }
            if letter == '~' {
                return Err(ParseFenError::MisplacedPromotionMark);
            }
            let role = Role::from_letter(letter).ok_or(ParseFenError::UnknownPiece(letter))?;
            let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
            let square = Square::at(squares as u8, rank);
            if role == Role::Queen && letters.next_if_eq(&'~').is_some() {
                board.put_promoted(square, color);
            } else {
                board.put(square, role.of(color));
            }
            squares += 1;
        }
        if squares != 8 {
            return Err(ParseFenError::RankLength { rank: rank + 1, squares });
        }
    }
    Ok(board)
}

fn read_rights(text: &str) -> Result<LeapRights, ParseFenError> {
    if text == "-" {
        return Ok(LeapRights::NONE);
    }
    text.chars().try_fold(LeapRights::NONE, |rights, letter| {
        let leaper = LEAPERS.into_iter().find(|&(known, piece)| known == letter && !rights.has(piece));
        leaper.map(|(_, piece)| rights.with(piece)).ok_or_else(|| ParseFenError::BadRights(text.to_owned()))
    })
}

fn read_number(field: &'static str, text: &str) -> Result<u16, ParseFenError> {
    text.parse().map_err(|_| ParseFenError::BadNumber { field, text: text.to_owned() })
}

/// The first field of a FEN.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for rank in (0..8).rev() {
            let mut gap = 0;
            for square in (0..8).map(|file| Square::at(file, rank)) {
                let piece = self.piece_at(square);
                gap += u8::from(piece.is_none());
                if gap > 0 && (piece.is_some() || square.file() == 7) {
                    write!(f, "{}", std::mem::take(&mut gap))?;
                }
                if let Some(piece) = piece {
                    write!(f, "{}{}", piece.letter(), if self.promoted().contains(square) { "~" } else { "" })?;
                }
            }
            if rank > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} ", self.board(), self.turn().pick('w', 'b'), self.leaps())?;
        match self.count() {
            Some(count) => write!(f, "{} {}", count.limit(), count.ply())?,
            None => write!(f, "- {}", self.quiet_plies())?,
        }
        write!(f, " {}", self.move_number())
    }
}
