//! Hands out a position's moves, likeliest first. Each stage is generated only if the earlier ones gave no cutoff.

use arrayvec::ArrayVec;
use mekong_rules::{Bitboard, Move, Position, Role, attacks};

use super::history::{History, Trail};
use super::{Tuning, exchange};

/// Whether a move neither captures nor promotes.
#[inline(always)]
pub fn is_quiet(position: &Position, mv: Move) -> bool {
    mv.promotion().is_none() && !position.board().occupied().contains(mv.to())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    ListCaptures,
    GoodCaptures,
    Killer,
    ListQuiets,
    Quiets,
    BadCaptures,
}

pub struct Picker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    wants_quiets: bool,
    wants_bad_captures: bool,
    /// The current stage's moves, each under its score, so that the best is the largest number.
    ranked: ArrayVec<i32, 128>,
    /// Captures that lose material, as found.
    bad_captures: ArrayVec<Move, 64>,
    bad_captures_given: usize,
}

impl Picker {
    #[inline(always)]
    pub fn all(hash_move: Option<Move>, killer: Option<Move>) -> Picker {
        Picker {
            stage: Stage::HashMove,
            hash_move,
            killer: killer.filter(|_| killer != hash_move),
            wants_quiets: true,
            wants_bad_captures: true,
            ranked: ArrayVec::new(),
            bad_captures: ArrayVec::new(),
            bad_captures_given: 0,
        }
    }

    /// Only the captures and promotions that lose no material.
    #[inline(always)]
    pub fn good_captures() -> Picker {
        let mut picker = Picker::all(None, None);
        (picker.wants_quiets, picker.wants_bad_captures) = (false, false);
        picker
    }

    pub fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    #[inline(always)]
    pub fn next(&mut self, tuning: &Tuning, position: &Position, history: &History, trail: Trail) -> Option<Move> {
        if self.stage == Stage::HashMove {
            self.stage = Stage::ListCaptures;
            if self.hash_move.is_some_and(|mv| position.is_legal(mv)) {
                return self.hash_move;
            }
        }
        if self.stage == Stage::ListCaptures {
            self.stage = Stage::GoodCaptures;
            self.list_captures(position, history);
        }
        if self.stage == Stage::GoodCaptures {
            while let Some(mv) = self.take_best() {
                if exchange::wins_at_least(position, mv, -30) {
                    return Some(mv);
                } else if self.wants_bad_captures {
                    self.bad_captures.push(mv);
                }
            }
            self.stage = Stage::Killer;
        }
        if self.wants_quiets {
            if self.stage == Stage::Killer {
                self.stage = Stage::ListQuiets;
                self.killer = self.killer.filter(|&mv| is_quiet(position, mv) && position.is_legal(mv));
                if self.killer.is_some() {
                    return self.killer;
                }
            }
            if self.stage == Stage::ListQuiets {
                self.stage = Stage::Quiets;
                self.list_quiets(tuning, position, history, trail);
            }
            if let Some(mv) = self.take_best() {
                return Some(mv);
            }
        }
        self.stage = Stage::BadCaptures;
        self.bad_captures_given += 1;
        self.bad_captures.get(self.bad_captures_given - 1).copied()
    }

    fn list_captures(&mut self, position: &Position, history: &History) {
        let theirs = position.board().side(!position.turn());
        for &mv in &position.legal_moves_to(theirs, theirs | promotion_rank(position)) {
            if Some(mv) != self.hash_move {
                self.rank(mv, 16 * exchange::gain(position, mv) + history.capture(position, mv) / 4);
            }
        }
    }

    fn list_quiets(&mut self, tuning: &Tuning, position: &Position, history: &History, trail: Trail) {
        let (board, them) = (position.board(), !position.turn());
        let (empty, pieces) = (!board.occupied(), !board.role(Role::Pawn));
        let threatened = attacks::pawns(them, board.of(them, Role::Pawn));
        for &mv in &position.legal_moves_to(empty, empty & !promotion_rank(position)) {
            if Some(mv) != self.hash_move && Some(mv) != self.killer {
                let escape = i32::from(threatened.contains(mv.from())) - i32::from(threatened.contains(mv.to()));
                let threat = tuning.pawn_threat * escape * i32::from(pieces.contains(mv.from()));
                self.rank(mv, (history.quiet(position, trail, mv) + threat) / 2);
            }
        }
    }

    #[inline(always)]
    fn rank(&mut self, mv: Move, score: i32) {
        self.ranked.push(score << 16 | i32::from(mv.to_bits()));
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        // The last entry is carried down the list, swapping with any better one: no index to track, and no branch.
        let mut best = self.ranked.pop()?;
        for other in &mut self.ranked {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Move::from_bits(best as u16)
    }
}

#[inline(always)]
fn promotion_rank(position: &Position) -> Bitboard {
    Bitboard::rank(position.turn().pick(5, 2))
}

#[cfg(test)]
mod tests {
    use mekong_rules::{Counting, RuleSet, perft};

    use super::*;
    use crate::random::Random;

    /// Counts through the picker, feeding it hash moves and killers that are legal only by luck.
    fn picked(position: &Position, depth: u32, history: &History, strays: &[Move], random: &mut Random) -> u64 {
        let mut picker = Picker::all(random.pick(strays), random.pick(strays));
        let mut sequences = 0;
        while let Some(mv) = picker.next(&Tuning::STRONGEST, position, history, Trail::default()) {
            let next = position.after(mv);
            sequences += if depth == 1 { 1 } else { picked(&next, depth - 1, history, &next.legal_moves(), random) };
        }
        sequences
    }

    #[test]
    fn the_picker_gives_every_legal_move_once() {
        let (history, mut random) = (History::new(), Random(2));
        for rules in RuleSet::all() {
            let mut position = Position::start(rules, Counting::Automatic);
            let mut strays = Vec::new();
            for _ in 0..150 {
                let Some(mv) = random.pick(&position.legal_moves()) else { break };
                strays.push(mv);
                position.play(mv);
                assert_eq!(picked(&position, 3, &history, &strays, &mut random), perft(&position, 3), "{position}");
            }
        }
    }
}
