//! One move in any notation: SAN, long algebraic, UCI, chess letters, figurines, Thai, and Khmer squares.

use arrayvec::ArrayVec;

use crate::cursor::Cursor;
use crate::read_move::Written;
use crate::{Bitboard, IllegalMove, Move, Position, ReadMoveError, Role, Square};

const THAI_FILES: [char; 8] = ['ก', 'ข', 'ค', 'ง', 'จ', 'ฉ', 'ช', 'ญ'];
const KHMER_FILES: [char; 8] = ['ក', 'ខ', 'គ', 'ឃ', 'ង', 'ច', 'ឆ', 'ជ'];

/// What a piece's letter stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Letter {
    Of(Role),
    /// ม็: the queen, as against a promoted pawn.
    Met,
    /// ง
    Promoted,
    /// A pawn to some, and a promoted pawn to PlayOK.
    P,
}

/// The queen comes before the knight, whose letter begins hers.
const THAI_PIECES: [(&str, Letter); 7] = [
    ("ม็", Letter::Met),
    ("ง", Letter::Promoted),
    ("ข", Letter::Of(Role::King)),
    ("ค", Letter::Of(Role::Bishop)),
    ("ม", Letter::Of(Role::Knight)),
    ("ร", Letter::Of(Role::Rook)),
    ("บ", Letter::Of(Role::Pawn)),
];

#[derive(Clone, Copy)]
struct Reading {
    letter: Option<Letter>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Square,
    promotion: Option<Letter>,
}

/// A move as it is written. It has two readings when its first letter is both a piece and a file.
#[derive(Clone)]
pub struct Notation(ArrayVec<Reading, 2>);

/// What a whole game shows about the meaning of its letters.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// `P` is a promoted pawn, and so `Q` is the queen herself.
    pub p_is_promoted: bool,
    /// The start may hold promoted pawns that its FEN does not mark.
    pub is_set_up: bool,
}

impl Notation {
    pub fn take(cursor: &mut Cursor) -> Option<Notation> {
        let mut readings = ArrayVec::new();
        let mut end = *cursor;
        for has_letter in [true, false] {
            let mut ahead = *cursor;
            let Some(reading) = Reading::take(&mut ahead, has_letter) else { continue };
            if ahead.rest().len() < end.rest().len() {
                readings.clear();
                end = ahead;
            }
            readings.extend((ahead.rest().len() == end.rest().len()).then_some(reading));
        }
        *cursor = end;
        (!readings.is_empty()).then_some(Notation(readings))
    }

    pub fn has_p(&self) -> bool {
        self.0.iter().any(|reading| [reading.letter, reading.promotion].contains(&Some(Letter::P)))
    }

    /// Whether it shows that its writer does not use `P` for a pawn.
    pub fn rules_out_p_for_pawn(&self) -> bool {
        matches!(self.0[..], [Reading { letter: None, .. }])
    }

    /// The one legal move that it can stand for.
    pub fn resolve(&self, position: &Position, dialect: Dialect) -> Result<Move, ReadMoveError> {
        let find = |reading: &Reading| reading.find(position, dialect);
        match &self.0[..] {
            // A piece's rank is written only to tell two pieces apart, so this is a square unless two can go there.
            [piece @ Reading { file: None, rank: Some(_), .. }, square]
                if find(&Reading { rank: None, ..*piece }).is_ok() && find(square).is_ok() =>
            {
                find(square)
            }
            [piece, other] => either(find(piece), find(other)),
            readings => find(&readings[0]),
        }
    }
}

fn either(first: Result<Move, ReadMoveError>, second: Result<Move, ReadMoveError>) -> Result<Move, ReadMoveError> {
    match (first, second) {
        (Ok(one), Ok(other)) if one != other => Err(ReadMoveError::TwoReadings(one, other)),
        (Err(cause @ ReadMoveError::Ambiguous(..)), _) | (_, Err(cause @ ReadMoveError::Ambiguous(..))) => Err(cause),
        (Ok(mv), _) | (_, Ok(mv)) => Ok(mv),
        (Err(ReadMoveError::NoSuchPiece(..)), Err(cause @ ReadMoveError::Illegal(why)))
            if !matches!(why, IllegalMove::NoPiece(_)) =>
        {
            Err(cause)
        }
        (Err(cause), _) => Err(cause),
    }
}

impl Reading {
    fn take(cursor: &mut Cursor, has_letter: bool) -> Option<Reading> {
        let first = cursor.peek()?;
        let letter = if has_letter { Some(take_letter(cursor)?) } else { None };
        if has_letter && (cursor.eat_any(&[".", ","]) || !first.is_ascii()) {
            cursor.skip_spaces();
        }
        let with_origin = cursor.attempt(|cursor| {
            let (file, rank) = (cursor.take(file_of), cursor.take(rank_of));
            let has_dash = take_separator(cursor);
            let is_capital = cursor.peek()?.is_ascii_uppercase();
            let to = take_square(cursor)?;
            let is_possible = match (letter, file, rank) {
                (Some(_), ..) => true,
                (None, None, _) => false,
                // Among small letters, a capital B is a bishop.
                _ if first == 'B' && !is_capital => false,
                (None, Some(file), None) => file != to.file() && !(has_dash && matches!(first, 'ข' | 'ค' | 'ง' | 'B')),
                (None, Some(_), Some(_)) => true,
            };
            is_possible.then_some((file, rank, to))
        });
        let (file, rank, to) = with_origin.or_else(|| Some((None, None, take_square(cursor)?)))?;
        let promotion = cursor.attempt(take_promotion);
        if !cursor.is_at_word_end() {
            cursor.eat_any(&["รุกจน", "รุก", "จน"]);
        }
        cursor.is_at_word_end().then_some(Reading { letter, file, rank, to, promotion })
    }

    fn find(&self, position: &Position, dialect: Dialect) -> Result<Move, ReadMoveError> {
        let board = position.board();
        let named = self.file.map_or(Bitboard::FULL, Bitboard::file) & self.rank.map_or(Bitboard::FULL, Bitboard::rank);
        let among = |role, squares: Bitboard| {
            let written = Written { role, origins: named & squares, to: self.to, promotes: self.promotion.is_some() };
            position.find_move(&written)
        };
        let queen = |squares: Bitboard, may_be_any: bool| match among(Some(Role::Queen), squares) {
            Err(ReadMoveError::NoSuchPiece(..)) if may_be_any => among(Some(Role::Queen), Bitboard::FULL),
            found => found,
        };
        let pawn = || among(Some(Role::Pawn), board.role(Role::Pawn));
        let promoted = || queen(board.promoted(), dialect.is_set_up);
        match self.letter {
            None => among(None, Bitboard::FULL),
            Some(Letter::Of(Role::Pawn)) => pawn(),
            Some(Letter::Met) => queen(!board.promoted(), true),
            Some(Letter::Of(Role::Queen)) if dialect.p_is_promoted => queen(!board.promoted(), true),
            Some(Letter::Of(role)) => among(Some(role), Bitboard::FULL),
            Some(Letter::Promoted) => promoted(),
            Some(Letter::P) if dialect.p_is_promoted => promoted(),
            Some(Letter::P) => either(pawn(), promoted()),
        }
    }
}

fn take_letter(cursor: &mut Cursor) -> Option<Letter> {
    let figurines = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
    let latin = cursor.take(|letter| match letter {
        'b' => None,
        'P' | 'p' => Some(Letter::P),
        '♔'..='♟' => Some(Letter::Of(figurines[(letter as usize - '♔' as usize) % 6])),
        _ => Role::from_letter(letter).map(Letter::Of),
    });
    if latin.is_some() || cursor.peek()?.is_ascii() {
        return latin;
    }
    let &(text, letter) = THAI_PIECES.iter().find(|(text, _)| cursor.rest().starts_with(text))?;
    *cursor = Cursor::new(&cursor.rest()[text.len()..]);
    Some(letter)
}

fn file_of(letter: char) -> Option<u8> {
    match letter.to_ascii_lowercase() {
        small @ 'a'..='h' => Some(small as u8 - b'a'),
        _ if letter.is_ascii() => None,
        _ => THAI_FILES.iter().chain(&KHMER_FILES).position(|&file| file == letter).map(|place| place as u8 % 8),
    }
}

fn rank_of(digit: char) -> Option<u8> {
    matches!(digit, '1'..='8').then(|| digit as u8 - b'1')
}

fn take_square(cursor: &mut Cursor) -> Option<Square> {
    Some(Square::at(cursor.take(file_of)?, cursor.take(rank_of)?))
}

/// Passes a dash or a capture sign with the spaces around it, and says whether there was a dash.
fn take_separator(cursor: &mut Cursor) -> bool {
    let sign = cursor.attempt(|cursor| {
        cursor.skip_spaces();
        let sign = cursor.take(|sign| matches!(sign, '-' | 'x' | 'X' | ':').then_some(sign))?;
        cursor.skip_spaces();
        Some(sign)
    });
    sign == Some('-')
}

fn take_promotion(cursor: &mut Cursor) -> Option<Letter> {
    cursor.attempt(|cursor| {
        cursor.skip_spaces();
        cursor.eat("=").then(|| cursor.skip_spaces())
    });
    let is_queen = |letter: &Letter| !matches!(letter, Letter::Of(role) if *role != Role::Queen);
    // In "= Me3" the sign is an assessment, and the letter begins the next move.
    take_letter(cursor).filter(|letter| is_queen(letter) && cursor.is_at_word_end() && cursor.peek() != Some('-'))
}

/// A legal move in long Thai notation, `มข1-ง2`, which has only one reading.
pub fn thai(position: &Position, mv: Move) -> String {
    let board = position.board();
    let letter = match board.role_at(mv.from()).unwrap_or(Role::Pawn) {
        Role::Queen if board.promoted().contains(mv.from()) => Letter::Promoted,
        Role::Queen => Letter::Met,
        role => Letter::Of(role),
    };
    let mut text = String::with_capacity(16);
    text.extend(THAI_PIECES.iter().filter(|(_, known)| *known == letter).map(|(text, _)| *text));
    let square = |square: Square| [THAI_FILES[usize::from(square.file())], square.rank_char()];
    text.extend(square(mv.from()));
    text.push(if board.occupied().contains(mv.to()) { 'X' } else { '-' });
    text.extend(square(mv.to()));
    text.extend(position.check_sign(mv));
    text
}
