//! What the page draws.

use mekong_rules::{Action, Board, CheckRule, Color, Game, Move, Position, Reason, Role};
use serde::Serialize;
use tsify::Tsify;

/// The lead in material, in pawns, from which a draw is taken to throw a win away.
const WINNING_LEAD: i32 = 2;

mod drill;

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    #[tsify(optional, type = "Color")]
    winner: Option<&'static str>,
    #[tsify(type = "Reason")]
    reason: &'static str,
    /// It is mate under rules by which a king in check may not run.
    #[tsify(optional)]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    king_stands: bool,
}

#[derive(Default, Tsify, Serialize)]
pub struct Piece {
    #[tsify(type = "Color")]
    color: &'static str,
    #[tsify(type = "Role")]
    role: &'static str,
    promoted: bool,
    #[tsify(type = "Square")]
    square: String,
}

#[derive(Default, Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MoveView {
    uci: String,
    san: String,
    /// The piece, on the square that it leaves.
    piece: Piece,
    #[tsify(type = "Square")]
    to: String,
    #[tsify(optional)]
    captured: Option<Piece>,
    leaps: bool,
    promotes: bool,
    checks: bool,
    /// Why it would draw at once a game that its side is winning. A move that has been made has none.
    #[tsify(optional, type = "Reason")]
    throws_win: Option<&'static str>,
    /// The piece or simple count that it starts, if the game goes on.
    #[tsify(optional)]
    starts_count: Option<CountView>,
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CountView {
    #[tsify(type = "Color")]
    side: &'static str,
    #[tsify(type = "'board' | 'piece' | 'simple'")]
    kind: &'static str,
    #[tsify(type = "CountBasis")]
    basis: &'static str,
    number: u16,
    last_number: u16,
    moves_left: u16,
}

#[derive(Default, Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PositionView {
    fen: String,
    pieces: Vec<Piece>,
    #[tsify(type = "Color")]
    turn: &'static str,
    /// The square of a king in check.
    #[tsify(optional, type = "Square")]
    check: Option<String>,
    /// The legal moves, draws ignored.
    moves: Vec<MoveView>,
    #[tsify(optional)]
    count: Option<CountView>,
    /// How much more material the side to move has, in pawns.
    lead: i32,
    can_start_count: bool,
    can_stop_count: bool,
    /// Whether the opponent's board count offers the side to move a draw.
    draw_offered: bool,
    #[tsify(optional)]
    outcome: Option<Outcome>,
}

#[derive(Tsify, Serialize)]
pub struct TurnView {
    #[serde(rename = "move")]
    mv: MoveView,
    /// The count start or stop that came before the move.
    #[tsify(optional, type = "'count-start' | 'count-stop'")]
    count: Option<String>,
}

#[derive(Tsify, Serialize)]
pub struct GameView {
    turns: Vec<TurnView>,
    #[tsify(optional)]
    outcome: Option<Outcome>,
}

impl GameView {
    /// It leaves out the first `known` turns.
    pub fn new(game: &Game, known: usize) -> GameView {
        let by_turn = game.actions().split_inclusive(|action| matches!(action, Action::Move(_)));
        let turns = game.moves().zip(by_turn).skip(known).map(|((position, mv), actions)| TurnView {
            mv: MoveView::new(position, mv),
            count: (actions.len() > 1).then(|| actions[0].to_string()),
        });
        GameView { turns: turns.collect(), outcome: outcome(game) }
    }
}

impl PositionView {
    pub fn new(game: &Game) -> PositionView {
        let position = game.position();
        PositionView {
            fen: position.to_string(),
            pieces: Piece::all(position.board()),
            turn: position.turn().id(),
            check: position.is_check().then(|| position.king(position.turn()).to_string()),
            moves: position.legal_moves().iter().map(|&mv| MoveView::next(game, mv)).collect(),
            count: count(position),
            lead: lead(position, position.turn()),
            can_start_count: game.can_start_count(),
            can_stop_count: game.can_stop_count(),
            draw_offered: game.is_draw_offered(),
            outcome: outcome(game),
        }
    }
}

fn outcome(game: &Game) -> Option<Outcome> {
    game.outcome().map(|outcome| Outcome {
        winner: outcome.winner.map(Color::id),
        reason: outcome.reason.id(),
        king_stands: outcome.reason == Reason::Checkmate && game.start().rules().check() == CheckRule::KingStands,
    })
}

/// By the rough values that a beginner learns.
fn lead(position: &Position, side: Color) -> i32 {
    let values = [(Role::Pawn, 1), (Role::Queen, 2), (Role::Bishop, 3), (Role::Knight, 3), (Role::Rook, 5)];
    let number = |side, role| position.board().of(side, role).len() as i32;
    values.into_iter().map(|(role, value)| value * (number(side, role) - number(!side, role))).sum()
}

fn is_winning(position: &Position, side: Color) -> bool {
    !position.cannot_mate(side) && (position.board().is_bare(!side) || lead(position, side) >= WINNING_LEAD)
}

fn count(position: &Position) -> Option<CountView> {
    let count = position.count()?;
    let last_number = count.last_number(position.rules());
    Some(CountView {
        side: count.side().id(),
        kind: position.count_kind()?.id(),
        basis: count.basis().id(),
        number: count.number().min(last_number),
        last_number,
        moves_left: count.moves_left(),
    })
}

impl Piece {
    pub fn all(board: &Board) -> Vec<Piece> {
        board.occupied().filter_map(|square| Piece::on(board, square)).collect()
    }

    fn on(board: &Board, square: mekong_rules::Square) -> Option<Piece> {
        let piece = board.piece_at(square)?;
        let promoted = board.promoted().contains(square);
        Some(Piece { color: piece.color.id(), role: piece.role.id(), promoted, square: square.to_string() })
    }
}

impl MoveView {
    /// A move that the game could go on with.
    pub fn next(game: &Game, mv: Move) -> MoveView {
        let (position, side) = (game.position(), game.position().turn());
        let has_win =
            || game.outcome().is_none() && (is_winning(position, side) || is_winning(&position.after(mv), side));
        MoveView {
            throws_win: game.draw_after(mv).filter(|_| has_win()).map(Reason::id),
            ..MoveView::new(position, mv)
        }
    }

    fn new(position: &Position, mv: Move) -> MoveView {
        let next = position.after(mv);
        let is_new = |count: &CountView| count.kind != "board" && position.count_kind() != next.count_kind();
        MoveView {
            uci: mv.to_string(),
            san: position.san(mv),
            piece: Piece::on(position.board(), mv.from()).expect("a legal move starts on a piece"),
            to: mv.to().to_string(),
            captured: Piece::on(position.board(), mv.to()),
            leaps: position.is_leap(mv),
            promotes: mv.promotion().is_some(),
            checks: next.is_check(),
            starts_count: count(&next).filter(is_new).filter(|_| next.outcome().is_none()),
            throws_win: None,
        }
    }
}
