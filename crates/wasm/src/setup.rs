//! A position that is being set up, and so may be impossible.

use mekong_rules::{Color, CountBasis, Counting, ParseFenError, Position, Role, RuleSet, Setup, SetupError};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::view::Piece;

/// Why text is no FEN, or a setup no position. The page words it in the player's language.
#[derive(Default, Tsify, Serialize)]
pub struct SetupProblem {
    #[tsify(type = "'empty' | 'rank-count' | 'rank-length' | 'unknown-piece' | 'promotion-mark' | 'missing-side'
      | 'bad-side' | 'bad-rights' | 'bad-number' | 'too-many-fields' | 'no-king' | 'too-many' | 'pawns-and-queens'
      | 'misplaced-pawn' | 'kings-touch' | 'waiting-in-check' | 'too-many-checkers' | 'no-leaps' | 'leaper-not-home'
      | 'no-count' | 'count-limit' | 'count-with-pawns' | 'other'")]
    kind: &'static str,
    #[tsify(optional, type = "Color")]
    color: Option<&'static str>,
    #[tsify(optional, type = "Role")]
    role: Option<&'static str>,
    /// The square, the rank or the text that is at fault.
    text: String,
    found: u32,
    most: u32,
}

/// A count that could be running.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CountOption {
    #[tsify(type = "Color")]
    side: &'static str,
    #[tsify(type = "CountBasis")]
    basis: &'static str,
    /// As in FEN.
    limit: u16,
    first_number: u16,
    last_number: u16,
    /// Whether it starts by itself.
    due: bool,
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SetupView {
    pieces: Vec<Piece>,
    #[tsify(type = "Color")]
    turn: &'static str,
    /// The squares of the pieces that are said to have their leap.
    #[tsify(type = "Square[]")]
    leaps: Vec<String>,
    /// The squares of those that could have it.
    #[tsify(type = "Square[]")]
    possible_leaps: Vec<String>,
    /// As in FEN, and 0 with no count.
    limit: u16,
    clock: u16,
    move_number: u16,
    possible_counts: Vec<CountOption>,
    #[tsify(optional)]
    problem: Option<SetupProblem>,
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum SetupReading {
    Setup(SetupView),
    Malformed(SetupProblem),
}

#[wasm_bindgen(js_name = readSetup)]
pub fn read_setup(
    #[wasm_bindgen(unchecked_param_type = "Variant")] variant: &str,
    fen: &str,
) -> Result<Ts<SetupReading>, JsError> {
    let reading = match fen.parse() {
        Ok(setup) => SetupReading::Setup(view(variant.parse()?, setup)),
        Err(error) => SetupReading::Malformed(malformed(error)),
    };
    Ok(reading.into_ts()?)
}

fn view(rules: RuleSet, setup: Setup) -> SetupView {
    let [leaps, possible_leaps] = [setup.leaps, setup.possible_leaps(rules)]
        .map(|rights| rights.squares().map(|square| square.to_string()).collect());
    let counts = setup.possible_counts(rules).into_iter().enumerate().map(|(index, count)| CountOption {
        side: count.side().id(),
        basis: count.basis().id(),
        limit: count.limit(),
        first_number: count.number(),
        last_number: count.last_number(rules),
        due: index == 0 && count.basis() != CountBasis::Board,
    });
    let (limit, clock) = setup.count.unwrap_or((0, setup.quiet_plies));
    SetupView {
        pieces: Piece::all(&setup.board),
        turn: setup.turn.id(),
        leaps,
        possible_leaps,
        limit,
        clock,
        move_number: setup.move_number,
        possible_counts: counts.collect(),
        problem: Position::from_setup(rules, Counting::Declared, setup).err().map(impossible),
    }
}

fn malformed(error: ParseFenError) -> SetupProblem {
    let (kind, text, found) = match error {
        ParseFenError::Empty => ("empty", None, 0),
        ParseFenError::RankCount(ranks) => ("rank-count", None, ranks),
        ParseFenError::RankLength { rank, squares } => ("rank-length", Some(rank.to_string()), squares),
        ParseFenError::UnknownPiece(letter) => ("unknown-piece", Some(letter.into()), 0),
        ParseFenError::MisplacedPromotionMark => ("promotion-mark", None, 0),
        ParseFenError::MissingSide => ("missing-side", None, 0),
        ParseFenError::BadSide(text) => ("bad-side", Some(text), 0),
        ParseFenError::BadRights(text) => ("bad-rights", Some(text), 0),
        ParseFenError::BadNumber { text, .. } => ("bad-number", Some(text), 0),
        ParseFenError::TooManyFields(fields) => ("too-many-fields", None, fields),
        other => ("other", Some(other.to_string()), 0),
    };
    SetupProblem { kind, text: text.unwrap_or_default(), found: found as u32, ..SetupProblem::default() }
}

fn impossible(error: SetupError) -> SetupProblem {
    let plain = |kind| SetupProblem { kind, ..SetupProblem::default() };
    let of_side = |kind, color: Color| SetupProblem { color: Some(color.id()), ..plain(kind) };
    let of_piece = |kind, color, role: Role| SetupProblem { role: Some(role.id()), ..of_side(kind, color) };
    match error {
        SetupError::NoKing(color) => of_side("no-king", color),
        SetupError::TooMany { color, role, found, most } => {
            SetupProblem { found, most, ..of_piece("too-many", color, role) }
        }
        SetupError::TooManyPawnsAndQueens(color) => of_side("pawns-and-queens", color),
        SetupError::MisplacedPawn(color, square) => {
            SetupProblem { text: square.to_string(), ..of_side("misplaced-pawn", color) }
        }
        SetupError::KingsTouch => plain("kings-touch"),
        SetupError::WaitingSideInCheck(color) => of_side("waiting-in-check", color),
        SetupError::TooManyCheckers(color) => of_side("too-many-checkers", color),
        SetupError::NoLeapsInRuleSet(_) => plain("no-leaps"),
        SetupError::LeaperNotHome { color, role, home } => {
            SetupProblem { text: home.to_string(), ..of_piece("leaper-not-home", color, role) }
        }
        SetupError::NoCountInRuleSet(_) => plain("no-count"),
        SetupError::BadCountLimit(limit) => SetupProblem { found: limit.into(), ..plain("count-limit") },
        SetupError::CountWithPawns => plain("count-with-pawns"),
        other => SetupProblem { text: other.to_string(), ..plain("other") },
    }
}
