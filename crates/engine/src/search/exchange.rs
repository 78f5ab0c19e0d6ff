//! Static exchange evaluation: what a move wins once both sides have made every capture on its square that pays.

use mekong_rules::{Bitboard, Color, Move, Position, Role, attacks};

/// A role's rough worth in centipawns.
#[inline(always)]
pub const fn value(role: Role) -> i32 {
    [100, 180, 290, 320, 560, 0][role as usize]
}

/// The least that a piece other than a pawn is worth.
pub const PIECE: i32 = value(Role::Queen);

/// How much more `side`'s pieces are worth than the other's.
#[cfg(feature = "lab")]
pub fn balance(board: &mekong_rules::Board, side: Color) -> i32 {
    board.pieces().map(|(_, piece)| value(piece.role) * if piece.color == side { 1 } else { -1 }).sum()
}

/// What a move captures, and gains by promoting.
#[inline(always)]
pub fn gain(position: &Position, mv: Move) -> i32 {
    position.board().role_at(mv.to()).map_or(0, value)
        + mv.promotion().map_or(0, |role| value(role) - value(Role::Pawn))
}

/// Whether the exchange that `mv` begins wins `threshold` or more. Pins and later promotions are ignored.
#[inline]
pub fn wins_at_least(position: &Position, mv: Move, threshold: i32) -> bool {
    let board = position.board();
    let at_risk = mv.promotion().or(board.role_at(mv.from())).map_or(0, value);
    let surplus = gain(position, mv) - threshold;
    surplus >= 0 && (surplus >= at_risk || survives_recaptures(position, mv, surplus - at_risk))
}

/// Whether after `mv` the opponent can win a piece more than `mv` gained.
pub fn hangs_a_piece(position: &Position, mv: Move) -> bool {
    let next = position.after(mv);
    let ours = next.board().side(position.turn());
    next.legal_moves_to(ours, ours).iter().any(|&reply| wins_at_least(&next, reply, PIECE + gain(position, mv)))
}

/// `balance` is the mover's if the piece is taken and nothing is taken back.
fn survives_recaptures(position: &Position, mv: Move, mut balance: i32) -> bool {
    let (board, to) = (position.board(), mv.to());
    let mut occupied = board.occupied() ^ Bitboard::of(mv.from());
    let mut side = !position.turn();
    let mut attackers = board.attackers(side, to, occupied);
    if attackers.is_empty() {
        return true;
    }
    attackers |= board.attackers(!side, to, occupied);

    // Each side in turn captures with its least piece, until one has none or can stop ahead.
    let loser: Color = loop {
        attackers &= occupied;
        let ours = attackers & board.side(side);
        let Some(role) = Role::ALL.into_iter().find(|&role| (ours & board.role(role)).any()) else { break side };
        let capturers = (ours & board.role(role)).0;
        occupied ^= Bitboard(capturers & capturers.wrapping_neg());
        attackers |= attacks::rook(to, occupied) & board.role(Role::Rook) & occupied;
        if role == Role::King {
            break if (attackers & board.side(!side)).any() { side } else { !side };
        }
        side = !side;
        balance = -balance - 1 - value(role);
        if balance >= 0 {
            break side;
        }
    };
    loser != position.turn()
}

#[cfg(test)]
mod tests {
    use mekong_rules::{Counting, RuleSet};

    use super::*;

    #[test]
    fn exchanges_are_worth_what_they_win() {
        for (fen, mv, worth) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", 100 - 560),
            ("3rk3/8/8/3n4/8/8/3R4/3RK3 w", "d2d5", 320),
            ("8/8/4k3/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
            ("4k3/8/3s4/8/8/8/8/R3K3 w", "a1a5", 0),
            ("4k3/8/1s6/8/8/8/8/R3K3 w", "a1a5", -560),
            ("4k3/1m6/8/P7/8/8/8/4K3 w", "a5a6m", -100),
        ] {
            let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, fen).unwrap();
            let mv = mv.parse().unwrap();
            assert!(wins_at_least(&position, mv, worth) && !wins_at_least(&position, mv, worth + 1), "{fen}");
        }
    }
}
