//! What the page draws.

use mekong_rules::{Action, Board, Color, CountKind, Game, Move, Position, Reason};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::record::GameRecord;

mod drill;

#[derive(Tsify, Serialize)]
pub struct Outcome {
    #[tsify(optional, type = "Color")]
    winner: Option<&'static str>,
    #[tsify(type = "Reason")]
    reason: &'static str,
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
    /// Whether it draws by baring the king, with enough left to have played on for mate.
    throws_win: bool,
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

#[wasm_bindgen(js_name = viewGame)]
pub fn view_game(record: Ts<GameRecord>) -> Result<Ts<GameView>, JsError> {
    let game = record.to_rust()?.replay()?;
    let by_turn = game.actions().split_inclusive(|action| matches!(action, Action::Move(_)));
    let turns = game.moves().zip(by_turn).map(|((position, mv), actions)| TurnView {
        mv: MoveView::new(position, mv),
        count: (actions.len() > 1).then(|| actions[0].to_string()),
    });
    Ok(GameView { turns: turns.collect(), outcome: outcome(&game) }.into_ts()?)
}

/// The position after `plies` moves, or the last one.
#[wasm_bindgen(js_name = viewPosition)]
pub fn view_position(record: Ts<GameRecord>, plies: Option<usize>) -> Result<Ts<PositionView>, JsError> {
    let game = record.to_rust()?.replay_to(plies.unwrap_or(usize::MAX))?;
    let position = game.position();
    let view = PositionView {
        fen: position.to_string(),
        pieces: Piece::all(position.board()),
        turn: position.turn().id(),
        check: position.is_check().then(|| position.king(position.turn()).to_string()),
        moves: position.legal_moves().iter().map(|&mv| MoveView::new(position, mv)).collect(),
        count: count(position),
        can_start_count: game.can_start_count(),
        can_stop_count: game.can_stop_count(),
        draw_offered: game.is_draw_offered(),
        outcome: outcome(&game),
    };
    Ok(view.into_ts()?)
}

fn outcome(game: &Game) -> Option<Outcome> {
    game.outcome().map(|outcome| Outcome { winner: outcome.winner.map(Color::id), reason: outcome.reason.id() })
}

fn count(position: &Position) -> Option<CountView> {
    let count = position.count()?;
    let last_number = count.last_number(position.rules());
    Some(CountView {
        side: count.side().id(),
        kind: match position.count_kind()? {
            CountKind::Board => "board",
            CountKind::Piece => "piece",
            _ => "simple",
        },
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
    pub fn new(position: &Position, mv: Move) -> MoveView {
        let next = position.after(mv);
        let bares = next.outcome().is_some_and(|outcome| outcome.reason == Reason::BareKing);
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
            throws_win: bares && !next.cannot_mate(position.turn()),
        }
    }
}
