//! The hand evaluation that plays the games from which the first network learns. `mekong-lab tune` fits its weights.

use mekong_rules::{Bitboard, Color, Position, Role, Square, attacks};

/// Each term's name, and its weight on a full board and on an empty one.
pub const TERMS: [(&str, [i32; 2]); 22] = [
    ("pawns", [83, 95]),
    ("queens", [197, 122]),
    ("bishops", [326, 203]),
    ("knights", [399, 252]),
    ("rooks", [610, 517]),
    ("pawn centrality", [9, 3]),
    ("queen centrality", [6, 6]),
    ("bishop centrality", [7, 10]),
    ("knight centrality", [5, 7]),
    ("king centrality", [1, 13]),
    ("pawn advance", [-3, 13]),
    ("queen advance", [11, -2]),
    ("bishop advance", [7, -5]),
    ("king advance", [-10, 10]),
    ("knight mobility", [7, 0]),
    ("rook mobility", [4, 1]),
    ("closeness to their king", [0, 5]),
    ("guards beside our king", [6, 2]),
    ("attacks beside their king", [11, -4]),
    ("pawns guarded by pawns", [6, 2]),
    ("pieces attacked by pawns", [-51, -9]),
    ("the move", [8, 0]),
];

/// How full the board is, from 0 to 1 in thirty parts.
pub const PHASES: i32 = 30;

/// The pieces on the board besides the kings.
pub fn phase(position: &Position) -> i32 {
    position.board().occupied().len() as i32 - 2
}

/// How much more of each term the side to move has than its opponent.
pub fn terms(position: &Position) -> [i32; TERMS.len()] {
    let (ours, theirs) = (side_terms(position, position.turn()), side_terms(position, !position.turn()));
    std::array::from_fn(|term| ours[term] - theirs[term])
}

pub(super) fn evaluate(position: &Position) -> i32 {
    let phase = phase(position);
    let weighted = terms(position).into_iter().zip(TERMS);
    weighted.map(|(amount, (_, [full, empty]))| amount * (full * phase + empty * (PHASES - phase))).sum::<i32>()
        / PHASES
}

fn side_terms(position: &Position, us: Color) -> [i32; TERMS.len()] {
    let board = position.board();
    let [pawns, queens, bishops, knights, rooks, king] = Role::ALL.map(|role| board.of(us, role));
    let their_king = position.king(!us);
    let pawn_danger = attacks::pawns(!us, board.of(!us, Role::Pawn));
    let safe = !board.side(us) & !pawn_danger;

    let number = |squares: Bitboard| squares.len() as i32;
    let inward =
        |square: Square| i32::from(square.file().min(7 - square.file()) + square.rank().min(7 - square.rank()));
    let centrality = |squares: Bitboard| squares.map(inward).sum();
    let advance = |squares: Bitboard| squares.map(|square| i32::from(square.rank_for(us))).sum();
    [
        number(pawns),
        number(queens),
        number(bishops),
        number(knights),
        number(rooks),
        centrality(pawns),
        centrality(queens),
        centrality(bishops),
        centrality(knights),
        centrality(king),
        advance(pawns) - 2 * number(pawns),
        advance(queens),
        advance(bishops),
        advance(king),
        knights.map(|knight| number(attacks::knight(knight) & safe)).sum(),
        rooks.map(|rook| number(attacks::rook(rook, board.occupied()) & safe)).sum(),
        (queens | bishops | knights).map(|piece| 5 - i32::from(piece.distance(their_king))).sum(),
        number(attacks::king(position.king(us)) & (queens | bishops | knights)),
        number(attacks::king(their_king) & board.attacked_by(us, board.occupied())),
        number(attacks::pawns(us, pawns) & pawns),
        number(board.side(us) & !pawns & pawn_danger),
        i32::from(position.turn() == us),
    ]
}
