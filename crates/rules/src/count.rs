//! The count as a value. When one starts and stops is in `counting`.

use crate::{Board, Color, LongGame, Role, RuleSet};

/// How board counts begin. Piece counts and simple counts always start by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Counting {
    /// A player starts and stops them, as people do.
    Declared,
    /// They start as soon as they can, as between engines.
    Automatic,
}

/// Which of the counts runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountKind {
    /// From 1 to 64. When declared it can be stopped, and it is a standing draw offer.
    Board,
    /// A bare king counts on from the number of pieces.
    Piece,
    /// The count of the school and old rules.
    Simple,
}

impl CountKind {
    /// `board`, `piece` or `simple`.
    pub const fn id(self) -> &'static str {
        match self {
            CountKind::Board => "board",
            CountKind::Piece => "piece",
            CountKind::Simple => "simple",
        }
    }
}

/// What set a count's limit: the board, or the chaser's best pieces when it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountBasis {
    /// It is a board count, whatever the pieces.
    Board,
    /// Both rooks.
    TwoRooks,
    /// One rook.
    OneRook,
    /// Both bishops, and no rook.
    TwoBishops,
    /// Both knights, no rook, and at most one bishop.
    TwoKnights,
    /// One bishop, no rook, and at most one knight.
    OneBishop,
    /// One knight, and no rook or bishop.
    OneKnight,
    /// No rook, bishop or knight.
    QueensOnly,
}

impl CountBasis {
    /// The bases of piece and simple counts. The first that applies decides.
    pub const BY_PIECES: &[CountBasis] = &[
        CountBasis::TwoRooks,
        CountBasis::OneRook,
        CountBasis::TwoBishops,
        CountBasis::TwoKnights,
        CountBasis::OneBishop,
        CountBasis::OneKnight,
        CountBasis::QueensOnly,
    ];

    /// `board`, `two-rooks` and so on.
    pub const fn id(self) -> &'static str {
        ["board", "two-rooks", "one-rook", "two-bishops", "two-knights", "one-bishop", "one-knight", "queens-only"]
            [self as usize]
    }

    /// The basis that the pieces of `chaser` give.
    pub fn of(board: &Board, chaser: Color) -> CountBasis {
        let [rooks, bishops, knights] =
            [Role::Rook, Role::Bishop, Role::Knight].map(|role| board.of(chaser, role).len());
        match (rooks, bishops, knights) {
            (2.., _, _) => CountBasis::TwoRooks,
            (1, _, _) => CountBasis::OneRook,
            (_, 2.., _) => CountBasis::TwoBishops,
            (_, _, 2..) => CountBasis::TwoKnights,
            (_, 1, _) => CountBasis::OneBishop,
            (_, _, 1) => CountBasis::OneKnight,
            _ => CountBasis::QueensOnly,
        }
    }

    /// The last number of a count on this basis, or `None` if `rules` has no such count.
    pub fn last_number(self, rules: RuleSet) -> Option<u16> {
        let (tournament, simple) = match self {
            CountBasis::TwoRooks => (8, Some(8)),
            CountBasis::OneRook => (16, Some(16)),
            CountBasis::TwoBishops => (22, Some(22)),
            CountBasis::TwoKnights => (32, Some(33)),
            CountBasis::OneBishop => (44, Some(44)),
            CountBasis::OneKnight => (64, Some(66)),
            CountBasis::Board | CountBasis::QueensOnly => (64, None),
        };
        match rules.long_game() {
            LongGame::BareKingDraws => None,
            LongGame::ThaiCount | LongGame::KhmerCount => Some(tournament),
            LongGame::SimpleCount => simple,
        }
    }

    /// The limit of a count on this basis as FEN writes it, or `None` if `rules` has no such count.
    pub fn limit_in_plies(self, rules: RuleSet) -> Option<u16> {
        Some(2 * (self.last_number(rules)? - moves_withheld(rules)))
    }
}

/// The Khmer count draws on reaching its last number; the others give the chaser one more move.
fn moves_withheld(rules: RuleSet) -> u16 {
    u16::from(rules.long_game() == LongGame::KhmerCount)
}

/// A running count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Count {
    limit: u16,
    ply: u16,
    side: Color,
    basis: CountBasis,
}

impl Count {
    pub(crate) fn new(rules: RuleSet, side: Color, basis: CountBasis, ply: u16) -> Option<Count> {
        Some(Count { limit: basis.limit_in_plies(rules)?, ply, side, basis })
    }

    /// A count from a FEN, which does not record its basis: the likeliest is taken.
    pub(crate) fn loaded(rules: RuleSet, board: &Board, turn: Color, limit: u16, ply: u16) -> Count {
        let side = if ply.is_multiple_of(2) { turn } else { !turn };
        let by_pieces = CountBasis::of(board, !side);
        let likeliest = if kind_of(rules, board, side) == CountKind::Board { CountBasis::Board } else { by_pieces };
        let mut bases = [likeliest].into_iter().chain(CountBasis::BY_PIECES.iter().copied());
        let basis = bases.find(|basis| basis.limit_in_plies(rules) == Some(limit)).unwrap_or(likeliest);
        Count { limit, ply, side, basis }
    }

    #[inline]
    pub(crate) fn advanced(self) -> Count {
        Count { ply: self.ply.saturating_add(1), ..self }
    }

    /// The side that counts.
    #[inline]
    pub fn side(self) -> Color {
        self.side
    }

    /// What set the limit.
    pub fn basis(self) -> CountBasis {
        self.basis
    }

    /// The limit in plies, as in FEN.
    #[inline]
    pub fn limit(self) -> u16 {
        self.limit
    }

    /// The plies counted, as in FEN. Even when the counting side is to move.
    #[inline]
    pub fn ply(self) -> u16 {
        self.ply
    }

    /// The number that the count stands at, as a player would say it.
    pub fn number(self) -> u16 {
        self.ply.div_ceil(2)
    }

    /// The number that players count up to.
    pub fn last_number(self, rules: RuleSet) -> u16 {
        self.limit / 2 + moves_withheld(rules)
    }

    /// How many more moves the chaser has to give mate.
    #[inline]
    pub fn moves_left(self) -> u16 {
        (self.limit / 2).saturating_sub(self.ply / 2)
    }

    /// How many more plies can be played before it has run out.
    #[inline]
    pub fn plies_left(self) -> u16 {
        (self.limit + 1).saturating_sub(self.ply)
    }

    /// Whether it has run out.
    #[inline]
    pub fn has_run_out(self) -> bool {
        self.ply > self.limit
    }
}

pub(crate) fn kind_of(rules: RuleSet, board: &Board, side: Color) -> CountKind {
    if !rules.has_board_count() {
        CountKind::Simple
    } else if board.is_bare(side) && board.role(Role::Pawn).is_empty() {
        CountKind::Piece
    } else {
        CountKind::Board
    }
}
