//! The chase of a bare king. Only two things matter, and the network sees neither: how close the net is drawn, and
//! whether the count leaves time to close it.

use mekong_rules::{Bitboard, Board, CheckRule, Color, Position, Role, Square};

const WIN: i32 = 1400;
const MOST_PROGRESS: i32 = 512;

/// The value for the chaser.
pub fn evaluate(position: &Position, bare: Color) -> i32 {
    let board = position.board();
    let progress = progress(position, bare);
    let Some(from_scratch) = moves_to_mate(board, !bare, position.rules().check()) else {
        return progress / 8 * (128 - i32::from(position.quiet_plies().min(128))) / 128;
    };

    let confidence = match position.count() {
        Some(count) => {
            // In sixteenths of a move.
            let needed = 16 * from_scratch * (MOST_PROGRESS + 64 - progress) / (MOST_PROGRESS - 64);
            let spare = 16 * i32::from(count.moves_left()) - needed;
            (128 + spare * 16 / from_scratch).clamp(24, 256)
        }
        // A pawn holds the count off, but the chase must start some day.
        None => 216 - i32::from(position.quiet_plies().min(128)) / 2,
    };
    let material: i32 =
        [(Role::Pawn, 20), (Role::Queen, 60), (Role::Bishop, 80), (Role::Knight, 80), (Role::Rook, 160)]
            .into_iter()
            .map(|(role, value)| value * board.role(role).len() as i32)
            .sum();
    (WIN + material + progress) * confidence / 256
}

/// About how many moves the chaser needs from a poor start, or `None` if it cannot usually force mate.
fn moves_to_mate(board: &Board, chaser: Color, check: CheckRule) -> Option<i32> {
    let number = |role| board.of(chaser, role).len() as i32;
    let (bishops, knights) = (number(Role::Bishop), number(Role::Knight));
    let helpers = bishops + knights + number(Role::Queen) + number(Role::Pawn);
    match (number(Role::Rook), helpers) {
        (2.., _) => Some(6),
        (1, 0) => Some(14),
        (1, _) => Some(12 - helpers.min(4)),
        _ if check != CheckRule::KingMayFlee => Some(24 / helpers.max(1)),
        (_, 2) if bishops > 0 => Some(if knights > 0 { 30 } else { 38 }),
        (_, 3..) if bishops + knights > 0 => Some(if bishops > 0 { 72 } else { 96 } / helpers),
        (_, 3..) if covers_both_colours(board, chaser) => Some(132 / helpers),
        _ => None,
    }
}

/// Queens keep to one colour and cannot mate without the other. With nothing left to capture, a pawn's file decides
/// the colour that it promotes on.
fn covers_both_colours(board: &Board, chaser: Color) -> bool {
    let promotions = board.of(chaser, Role::Pawn).map(|pawn| Bitboard::of(Square::at(pawn.file(), chaser.pick(5, 2))));
    let queens = promotions.fold(board.of(chaser, Role::Queen), |queens, square| queens | square);
    (queens & Bitboard::DARK).any() && (queens & !Bitboard::DARK).any()
}

/// From 0 to about [`MOST_PROGRESS`]: the king near a corner with little room, and the chasers close by.
pub fn progress(position: &Position, bare: Color) -> i32 {
    let board = position.board();
    let king = position.king(bare);
    let off_centre = |line: u8| i32::from(line.max(7 - line)) - 4;
    let steps = |from: Square| i32::from(from.file().abs_diff(king.file()) + from.rank().abs_diff(king.rank()));

    let walkers = board.side(!bare) & !board.role(Role::Rook) & !board.role(Role::Pawn);
    let their_steps = walkers.map(steps).sum::<i32>() * 8 / walkers.len() as i32;
    let cornered = 20 * (off_centre(king.file()) + off_centre(king.rank()));
    let closeness = 8 * (14 - steps(position.king(!bare))) + (14 * 8 - their_steps) * 3 / 2;
    (cornered + closeness + 3 * (52 - room(board, bare, king))).clamp(0, MOST_PROGRESS)
}

/// How many squares the king could walk to if the chaser stood still.
fn room(board: &Board, bare: Color, king: Square) -> i32 {
    let free = !board.attacked_by(!bare, board.side(!bare));
    let mut reached = Bitboard::of(king);
    loop {
        let row = reached | reached.beside();
        let grown = reached | (row | row.forward(Color::White) | row.forward(Color::Black)) & free;
        if grown == reached {
            return reached.len() as i32;
        }
        reached = grown;
    }
}
