//! Moves as people type them.

use crate::{Bitboard, IllegalMove, Move, Position, Role, Square};

/// Why text gives no legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadMoveError {
    /// It is not written as a move.
    #[error("it is not written as a move, like e3e4, e4 or Nd2")]
    Malformed,
    /// No piece fits the description and could go there.
    #[error("no such {0} can reach {1}")]
    NoSuchPiece(Role, Square),
    /// More than one piece could be meant.
    #[error("more than one {0} can reach {1}: add the square that it starts from")]
    Ambiguous(Role, Square),
    /// Its first letter is both a piece and a file, so it could be either of these legal moves.
    #[error("it could be {0} or {1}: write both the piece and the square that it starts from")]
    TwoReadings(Move, Move),
    /// The move is clear, but not legal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}

/// What a written move says about itself.
pub(crate) struct Written {
    pub role: Option<Role>,
    pub origins: Bitboard,
    pub to: Square,
    pub promotes: bool,
}

impl Written {
    fn parse(text: &str) -> Option<Written> {
        let text = text.trim().trim_end_matches(['+', '#', '!', '?']);
        let unmarked = text.strip_suffix(['M', 'm', 'Q', 'q']).map(|rest| rest.trim_end_matches('='));
        let body = unmarked.unwrap_or(text);
        let (head, target) = body.split_at_checked(body.len().checked_sub(2)?)?;
        let mut head = head.trim_end_matches(['x', 'X', '-', ':', ' ']).chars().peekable();

        // A small b is a file; every other piece letter may be typed in either case.
        let role = head.next_if(|&letter| letter != 'b' && Role::from_letter(letter).is_some());
        let mut origins = Bitboard::FULL;
        if let Some(file) = head.next_if(|letter| matches!(letter, 'a'..='h' | 'A'..='H')) {
            origins &= Bitboard::file(file.to_ascii_lowercase() as u8 - b'a');
        }
        if let Some(rank) = head.next_if(|digit| matches!(digit, '1'..='8')) {
            origins &= Bitboard::rank(rank as u8 - b'1');
        }
        let to = target.to_ascii_lowercase().parse().ok()?;
        let role = role.and_then(Role::from_letter);
        head.next().is_none().then_some(Written { role, origins, to, promotes: unmarked.is_some() })
    }

    fn starting_on(&self, from: Square) -> Move {
        if self.promotes { Move::promoting(from, self.to) } else { Move::new(from, self.to) }
    }
}

impl Position {
    /// The legal move written in UCI (`b1d2`), SAN (`Nd2`) or long algebraic notation (`Nb1-d2`).
    /// Marks for capture, check and promotion may be left out.
    pub fn read_move(&self, text: &str) -> Result<Move, ReadMoveError> {
        self.find_move(&Written::parse(text).ok_or(ReadMoveError::Malformed)?)
    }

    /// The one legal move that fits a description.
    pub(crate) fn find_move(&self, written: &Written) -> Result<Move, ReadMoveError> {
        if let (None, Some(from), false) = (written.role, written.origins.first(), written.origins.several()) {
            return Ok(self.check_move(written.starting_on(from))?);
        }

        let role = written.role.unwrap_or(Role::Pawn);
        let mut origins = self.board().of(self.turn(), role) & written.origins;
        if role == Role::Pawn && written.origins == Bitboard::FULL {
            origins &= Bitboard::file(written.to.file());
        }
        let mut found = Err(ReadMoveError::NoSuchPiece(role, written.to));
        for from in origins {
            found = match (found, self.check_move(written.starting_on(from))) {
                (Ok(_), Ok(_)) => return Err(ReadMoveError::Ambiguous(role, written.to)),
                (_, Ok(mv)) => Ok(mv),
                (Err(_), Err(why)) if !matches!(why, IllegalMove::OutOfReach(..)) => Err(why.into()),
                (found, Err(_)) => found,
            };
        }
        found
    }
}
