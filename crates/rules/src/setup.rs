use crate::leaps::{LEAPERS, home};
use crate::{
    Board, Color, Count, Counting, LeapRights, Leaps, LongGame, Piece, Position, Role, RuleSet, Square, attacks,
};

/// The description of a position, which may be an impossible one. It parses from FEN.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The pieces.
    pub board: Board,
    /// The side to move.
    pub turn: Color,
    /// Who may still leap.
    pub leaps: LeapRights,
    /// A running count's limit and ply, both in plies.
    pub count: Option<(u16, u16)>,
    /// The plies since a capture or a pawn move.
    pub quiet_plies: u16,
    /// The move number.
    pub move_number: u16,
}

/// Why a setup is impossible.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// This side has no king.
    #[error("{0} has no king")]
    NoKing(Color),
    /// A side has more pieces of one role than it can own.
    #[error("{color} has {found} {role}s, and can have at most {most}")]
    TooMany {
        /// The side.
        color: Color,
        /// The role.
        role: Role,
        /// How many it has.
        found: u32,
        /// How many it can have.
        most: u32,
    },
    /// This side has more than nine pawns and queens together.
    #[error("{0} has more than nine pawns and queens together")]
    TooManyPawnsAndQueens(Color),
    /// This side's pawn on this square is not on its third, fourth or fifth rank.
    #[error("{0}'s pawn cannot stand on {1}: pawns start on their third rank and promote on their sixth")]
    MisplacedPawn(Color, Square),
    /// The kings stand next to each other.
    #[error("the kings stand next to each other")]
    KingsTouch,
    /// This side is in check, and is not to move.
    #[error("{0} is in check, but it is not {0}'s turn")]
    WaitingSideInCheck(Color),
    /// This side is in check from more than two pieces.
    #[error("{0} is in check from more than two pieces")]
    TooManyCheckers(Color),
    /// A leap right is given, and this rule set has no leaps.
    #[error("leap rights are given, but {0} has no leaps")]
    NoLeapsInRuleSet(RuleSet),
    /// A leap right is given for a piece that is not on its starting square.
    #[error("{color}'s {role} has a leap right, but is not on its starting square, {home}")]
    LeaperNotHome {
        /// Its side.
        color: Color,
        /// The king or the queen.
        role: Role,
        /// Where it should stand.
        home: Square,
    },
    /// A count is given, and this rule set has none.
    #[error("a count is given, but {0} has no count")]
    NoCountInRuleSet(RuleSet),
    /// This limit is odd, or is not from 2 to 132.
    #[error("a count's limit is an even number of plies from 2 to 132, not {0}")]
    BadCountLimit(u16),
    /// A Thai count is given while a pawn is on the board.
    #[error("the Thai count cannot run while a pawn is on the board")]
    CountWithPawns,
}

impl Setup {
    /// A setup on move 1 with no leap rights and no count.
    pub fn new(board: Board, turn: Color) -> Setup {
        Setup { board, turn, leaps: LeapRights::NONE, count: None, quiet_plies: 0, move_number: 1 }
    }

    /// The leap rights that these pieces could still have.
    pub fn possible_leaps(&self, rules: RuleSet) -> LeapRights {
        let could_leap = |&piece: &Piece| {
            let Some(home) = home(piece).filter(|&home| self.is_original(piece, home)) else { return false };
            let faces_rook = (attacks::cross(home) & self.board.of(!piece.color, Role::Rook)).any();
            match rules.leaps() {
                Leaps::None => false,
                Leaps::Free => true,
                Leaps::Club => piece.role != Role::King || !faces_rook,
            }
        };
        LEAPERS.into_iter().map(|(_, piece)| piece).filter(could_leap).fold(LeapRights::NONE, LeapRights::with)
    }

    /// The counts that could be running with these pieces, each at its first number. A piece or simple count that is
    /// due comes first. There are none until each side has one king.
    pub fn possible_counts(&self, rules: RuleSet) -> Vec<Count> {
        if Color::ALL.into_iter().any(|color| self.board.of(color, Role::King).len() != 1) {
            return Vec::new();
        }
        // Counts depend on the material alone, so it does no harm that the rest is unchecked.
        Position::from_checked(rules, Counting::Declared, self.clone()).possible_counts()
    }

    /// Whether `piece` stands on `square`, and is no promoted pawn.
    fn is_original(&self, piece: Piece, square: Square) -> bool {
        self.board.piece_at(square) == Some(piece) && !self.board.promoted().contains(square)
    }

    pub(crate) fn check(&self, rules: RuleSet) -> Result<(), SetupError> {
        for color in Color::ALL {
            self.check_material(color)?;
        }
        self.check_kings()?;
        self.check_leaps(rules)?;
        self.check_count(rules)
    }

    fn check_material(&self, color: Color) -> Result<(), SetupError> {
        let number = |role| self.board.of(color, role).len();
        if number(Role::King) == 0 {
            return Err(SetupError::NoKing(color));
        }
        for (role, most) in Role::ALL.into_iter().zip([8, 9, 2, 2, 2, 1]) {
            if number(role) > most {
                return Err(SetupError::TooMany { color, role, found: number(role), most });
            }
        }
        if number(Role::Pawn) + number(Role::Queen) > 9 {
            return Err(SetupError::TooManyPawnsAndQueens(color));
        }
        match self.board.of(color, Role::Pawn).find(|pawn| !(2..5).contains(&pawn.rank_for(color))) {
            Some(pawn) => Err(SetupError::MisplacedPawn(color, pawn)),
            None => Ok(()),
        }
    }

    fn check_kings(&self) -> Result<(), SetupError> {
        let board = &self.board;
        for (king, piece) in board.pieces().filter(|(_, piece)| piece.role == Role::King) {
            let checkers = board.attackers(!piece.color, king, board.occupied());
            if (attacks::king(king) & board.role(Role::King)).any() {
                return Err(SetupError::KingsTouch);
            } else if piece.color != self.turn && checkers.any() {
                return Err(SetupError::WaitingSideInCheck(piece.color));
            } else if checkers.len() > 2 {
                return Err(SetupError::TooManyCheckers(piece.color));
            }
        }
        Ok(())
    }

    fn check_leaps(&self, rules: RuleSet) -> Result<(), SetupError> {
        if self.leaps != LeapRights::NONE && rules.leaps() == Leaps::None {
            return Err(SetupError::NoLeapsInRuleSet(rules));
        }
        for (_, piece) in LEAPERS {
            if let Some(home) = home(piece).filter(|_| self.leaps.has(piece))
                && !self.is_original(piece, home)
            {
                return Err(SetupError::LeaperNotHome { color: piece.color, role: piece.role, home });
            }
        }
        Ok(())
    }

    fn check_count(&self, rules: RuleSet) -> Result<(), SetupError> {
        let Some((limit, _)) = self.count else { return Ok(()) };
        match rules.long_game() {
            LongGame::BareKingDraws => Err(SetupError::NoCountInRuleSet(rules)),
            LongGame::ThaiCount if self.board.role(Role::Pawn).any() => Err(SetupError::CountWithPawns),
            _ if !limit.is_multiple_of(2) || !(2..=132).contains(&limit) => Err(SetupError::BadCountLimit(limit)),
            _ => Ok(()),
        }
    }
}
