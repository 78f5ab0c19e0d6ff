//! What a search learns as it goes: which moves cause cutoffs, and where the evaluation is off.

use bytemuck::Zeroable;
use mekong_rules::{Color, Move, Position, Role};

use super::Tuning;
use super::picker::is_quiet;

const MAX: i32 = 16_384;
/// A piece and its target square. Pawns never stand on a1, so 0 is free to mean a pass or no move.
const STEPS: usize = 12 * 64;
const CORRECTION_BITS: u32 = 12;

#[inline(always)]
fn step_of(position: &Position, mv: Move) -> usize {
    let role = position.board().role_at(mv.from()).unwrap_or(Role::Pawn);
    role.of(position.turn()).index() * 64 + mv.to().index()
}

/// The last two moves of a line, the latest first.
#[derive(Clone, Copy, Default)]
pub struct Trail([u16; 2]);

impl Trail {
    #[inline(always)]
    pub fn then(self, position: &Position, mv: Option<Move>) -> Trail {
        Trail([mv.map_or(0, |mv| step_of(position, mv) as u16), self.0[0]])
    }

    pub fn ends_in_pass(self) -> bool {
        self.0[0] == 0
    }
}

#[derive(Clone, Copy, Zeroable)]
pub struct History {
    /// By side, origin and target.
    quiet: [[i16; 4096]; 2],
    /// By an earlier step and this one.
    following: [[i16; STEPS]; STEPS],
    /// By step and victim.
    captures: [[i16; 6]; STEPS],
    /// By side to move, then by the pawns, White's pieces and Black's pieces.
    corrections: [[[i16; 1 << CORRECTION_BITS]; 3]; 2],
}

/// Moves `entry` by `bonus`, and by less the nearer it is to `MAX` on that side, so old lessons fade.
#[inline(always)]
fn nudge(entry: &mut i16, bonus: i32) {
    *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX) as i16;
}

impl History {
    pub fn new() -> Box<History> {
        bytemuck::zeroed_box()
    }

    #[inline(always)]
    pub fn quiet(&self, position: &Position, trail: Trail, mv: Move) -> i32 {
        let step = step_of(position, mv);
        let following = |earlier: u16| i32::from(self.following[usize::from(earlier)][step]);
        i32::from(self.quiet[position.turn() as usize][route(mv)]) + following(trail.0[0]) + following(trail.0[1])
    }

    #[inline(always)]
    pub fn capture(&self, position: &Position, mv: Move) -> i32 {
        self.captures[step_of(position, mv)][victim(position, mv)].into()
    }

    /// Rewards the move that cut off, and marks down those that were tried before it.
    pub fn learn_cutoff(
        &mut self,
        tuning: &Tuning,
        position: &Position,
        trail: Trail,
        depth: i32,
        best: Move,
        failed: &[Move],
    ) {
        let [bonus, malus] =
            [tuning.bonus_per_ply, tuning.malus_per_ply].map(|per_ply| (per_ply * depth - per_ply * 2 / 5).min(1800));
        self.learn(position, trail, best, bonus);
        let best_is_quiet = is_quiet(position, best);
        for &mv in failed.iter().filter(|&&mv| best_is_quiet || !is_quiet(position, mv)) {
            self.learn(position, trail, mv, -malus);
        }
    }

    #[inline(always)]
    fn learn(&mut self, position: &Position, trail: Trail, mv: Move, bonus: i32) {
        let step = step_of(position, mv);
        if is_quiet(position, mv) {
            nudge(&mut self.quiet[position.turn() as usize][route(mv)], bonus);
            for earlier in trail.0.into_iter().filter(|&earlier| earlier != 0) {
                nudge(&mut self.following[usize::from(earlier)][step], bonus);
            }
        } else {
            nudge(&mut self.captures[step][victim(position, mv)], bonus);
        }
    }

    /// What to add to the evaluation, from how far off it was in positions like this one.
    #[inline(always)]
    pub fn correction(&self, tuning: &Tuning, position: &Position) -> i32 {
        let (tables, slots) = (&self.corrections[position.turn() as usize], correction_slots(position));
        let sum = i32::from(tables[0][slots[0]]) + i32::from(tables[1][slots[1]]) + i32::from(tables[2][slots[2]]);
        sum * tuning.correction_weight / 32_000
    }

    pub fn learn_correction(&mut self, tuning: &Tuning, position: &Position, depth: i32, error: i32) {
        let bonus = (error * depth * tuning.correction_rate / 50).clamp(-MAX / 4, MAX / 4);
        for (table, slot) in self.corrections[position.turn() as usize].iter_mut().zip(correction_slots(position)) {
            nudge(&mut table[slot], bonus);
        }
    }
}

#[inline(always)]
fn route(mv: Move) -> usize {
    mv.from().index() * 64 + mv.to().index()
}

/// A plain promotion takes the king's place, since no king is ever captured.
#[inline(always)]
fn victim(position: &Position, mv: Move) -> usize {
    position.board().role_at(mv.to()).unwrap_or(Role::King) as usize
}

#[inline(always)]
fn correction_slots(position: &Position) -> [usize; 3] {
    let board = position.board();
    let pawns = board.role(Role::Pawn);
    let structure = board.of(Color::White, Role::Pawn).0.rotate_left(32) ^ board.of(Color::Black, Role::Pawn).0;
    let slot = |squares: u64| {
        ((squares ^ squares >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CORRECTION_BITS)) as usize
    };
    [slot(structure), slot((board.side(Color::White) & !pawns).0), slot((board.side(Color::Black) & !pawns).0)]
}
