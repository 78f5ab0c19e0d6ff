use crate::cursor::Cursor;
use crate::notation::{Dialect, Notation};
use crate::{Game, Move, ReadMoveError};

impl Game {
    /// As [`Game::read_move`], in any notation that a record may have: `Nd2`, `b1d2`, `ม-ง๒`, `♘ឃ២`.
    pub fn read_any_notation(&self, text: &str) -> Result<Move, ReadMoveError> {
        let mut cursor = Cursor::new(text);
        cursor.skip_spaces();
        let notation = Notation::take(&mut cursor);
        cursor.take_while(|sign| matches!(sign, '+' | '#' | '!' | '?' | ' '));
        let notation = notation.filter(|_| cursor.rest().is_empty()).ok_or(ReadMoveError::Malformed)?;
        let dialect = Dialect { p_is_promoted: false, is_set_up: true };
        notation.resolve(self.position(), dialect).map_err(|error| self.explain_reading(error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Counting, Position, RuleSet};

    #[test]
    fn it_reads_one_move_and_nothing_more() {
        let game = Game::new(Position::start(RuleSet::MAKRUK, Counting::Declared));
        let read = |text| game.read_any_notation(text).map(|mv| mv.to_string());
        for text in ["Nd2", "nd2+", " b1d2 ", "B1D2", "ม-ง๒", "ม.ข1 - ง2", "ข1-ง2", "♘ឃ២", "ខ១ឃ២"]
        {
            assert_eq!(read(text).as_deref(), Ok("b1d2"), "{text}");
        }
        for text in ["", "ค-ง", "e4=♖", "e4 d5", "Nd22"] {
            assert_eq!(read(text), Err(ReadMoveError::Malformed), "{text}");
        }
    }
}
