//! How good a position is for the side to move, without searching.

mod bare_king;
#[cfg(feature = "lab")]
pub mod hand;

use std::sync::Arc;

use mekong_rules::{Color, Move, Position};

use crate::Network;
use crate::network::Accumulators;
use crate::random::scramble;
use crate::score::MAX_EVAL;

/// The value of [`fade`] that leaves an evaluation whole.
pub const FULL: i32 = 256;

/// How much of an advantage is still real, out of [`FULL`]. It falls with every move that makes no progress, so the
/// side that is ahead does not shuffle, and it nears nothing as a count runs out.
#[inline]
pub fn fade(position: &Position) -> i32 {
    let spent = match position.count() {
        Some(count) => 128 - i32::from(count.limit().saturating_sub(count.ply())).min(128),
        None => i32::from(position.quiet_plies()).min(128),
    };
    // Without a count or a no-progress rule, a long quiet spell is a hint of a draw and no more.
    let is_deadline = position.count().is_some() || !position.rules().has_board_count();
    FULL - spent * 3 / 4 - if is_deadline { spent * spent / 128 } else { 0 }
}

/// Far ahead, every move wins and the network cannot tell them apart. This steers them towards the other king.
#[inline]
fn hunt(position: &Position, value: i32) -> i32 {
    const FAR_AHEAD: i32 = 1100;
    const PHASE_IN: i32 = 512;
    if value.abs() <= FAR_AHEAD {
        return 0;
    }
    let hunted = if value > 0 { !position.turn() } else { position.turn() };
    value.signum() * 2 * bare_king::progress(position, hunted) * (value.abs() - FAR_AHEAD).min(PHASE_IN) / PHASE_IN
}

#[derive(Clone)]
enum Judge {
    Network(Accumulators),
    #[cfg(feature = "lab")]
    Hand,
}

/// Evaluates the positions along a search's current line, one for each ply.
#[derive(Clone)]
pub struct Evaluator {
    judge: Judge,
    noise: i32,
    seed: u64,
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Evaluator {
        Evaluator { judge: Judge::Network(Accumulators::new(network)), noise: 0, seed: 0 }
    }

    #[cfg(feature = "lab")]
    pub fn by_hand() -> Evaluator {
        Evaluator { judge: Judge::Hand, noise: 0, seed: 0 }
    }

    /// Misjudges each position by up to `noise`, and always by the same amount under one seed.
    pub fn with_noise(self, noise: i32, seed: u64) -> Evaluator {
        Evaluator { noise, seed, ..self }
    }

    #[inline]
    fn accumulators(&mut self) -> Option<&mut Accumulators> {
        match &mut self.judge {
            Judge::Network(accumulators) => Some(accumulators),
            #[cfg(feature = "lab")]
            Judge::Hand => None,
        }
    }

    pub fn set_root(&mut self, root: &Position) {
        if let Some(accumulators) = self.accumulators() {
            accumulators.set_root(root);
        }
    }

    /// Follows `mv`, or a pass, from the position at `ply` to the next.
    #[inline(always)]
    pub fn follow(&mut self, ply: usize, before: &Position, mv: Option<Move>) {
        if let Some(accumulators) = self.accumulators() {
            accumulators.follow(ply, before, mv);
        }
    }

    #[inline]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        let board = position.board();
        if let Some(bare) = Color::ALL.into_iter().find(|&color| board.is_bare(color)) {
            let for_chaser = bare_king::evaluate(position, bare);
            return if bare == position.turn() { -for_chaser } else { for_chaser };
        }
        let mut value = match &mut self.judge {
            Judge::Network(accumulators) => accumulators.evaluate(position, ply),
            #[cfg(feature = "lab")]
            Judge::Hand => hand::evaluate(position),
        };
        if self.noise > 0 {
            let error = scramble(position.hash() ^ self.seed) % (2 * self.noise as u64 + 1);
            value += error as i32 - self.noise;
        } else {
            // A level has this only once it concentrates: it would also teach Easy to run from every mate.
            value += hunt(position, value);
        }
        value.clamp(-MAX_EVAL, MAX_EVAL) * fade(position) / FULL
    }
}
