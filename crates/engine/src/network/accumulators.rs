//! The hidden layer along a search's current line. A move changes two or three inputs, so each ply's sums are its
//! parent's with that many rows added or taken away.

use std::sync::Arc;

use mekong_rules::{Color, Move, Position};

use super::features::{View, bucket};
use super::layout::{HIDDEN_ONE, INPUTS, OUTPUT_ONE, SCALE};
use super::vector::{Block, Path};
use crate::Network;
use crate::score::MAX_PLY;

#[derive(Clone)]
pub struct Accumulators {
    network: Arc<Network>,
    /// For each ply, White's row and then Black's.
    sums: Vec<Block>,
    path: Path,
}

impl Accumulators {
    pub fn new(network: Arc<Network>) -> Accumulators {
        Accumulators { sums: vec![Block::ZERO; (MAX_PLY + 1) * 2 * network.blocks], network, path: Path::fastest() }
    }

    pub fn set_root(&mut self, root: &Position) {
        for (side, row) in Color::ALL.into_iter().zip(self.sums.chunks_mut(self.network.blocks)) {
            refresh(&self.network, root, side, row);
        }
    }

    #[inline]
    pub fn follow(&mut self, ply: usize, before: &Position, mv: Option<Move>, after: &Position) {
        let (network, size) = (&*self.network, 2 * self.network.blocks);
        let (parent, child) = self.sums[ply * size..][..2 * size].split_at_mut(size);
        match mv {
            Some(mv) => self.path.run(
                #[inline(always)]
                || update(network, before, mv, after, parent, child),
            ),
            None => child.copy_from_slice(parent),
        }
    }

    #[inline]
    pub fn evaluate(&self, position: &Position, ply: usize) -> i32 {
        let (blocks, bucket) = (self.network.blocks, bucket(position));
        let (white, black) = self.sums[ply * 2 * blocks..][..2 * blocks].split_at(blocks);
        let weights = self.network.output[bucket * 2 * blocks..][..2 * blocks].split_at(blocks);
        let (ours, theirs) = position.turn().pick((white, black), (black, white));
        let sum = self.path.activate([(ours, weights.0), (theirs, weights.1)]) / HIDDEN_ONE;
        let output = i64::from(sum + i32::from(self.network.output_bias[bucket]) * OUTPUT_ONE);
        (output * i64::from(SCALE) / i64::from(HIDDEN_ONE * OUTPUT_ONE)) as i32
    }
}

#[inline(always)]
fn refresh(network: &Network, position: &Position, side: Color, sums: &mut [Block]) {
    let view = View::new(side, position.king(side));
    sums.copy_from_slice(network.hidden_row(INPUTS));
    for (square, piece) in position.board().pieces() {
        for (sum, row) in sums.iter_mut().zip(network.hidden_row(view.input(piece, square))) {
            *sum = sum.plus(row);
        }
    }
}

#[inline(always)]
fn update(network: &Network, before: &Position, mv: Move, after: &Position, parent: &[Block], child: &mut [Block]) {
    let (us, blocks) = (before.turn(), network.blocks);
    let Some(role) = before.board().role_at(mv.from()) else { return };
    let (arrived, captured) = (mv.promotion().unwrap_or(role), before.board().role_at(mv.to()));

    for side in Color::ALL {
        let (old, new) = (&parent[side as usize * blocks..][..blocks], &mut child[side as usize * blocks..][..blocks]);
        let view = View::new(side, after.king(side));
        if side == us && view != View::new(side, before.king(side)) {
            refresh(network, after, side, new);
            continue;
        }
        let added = network.hidden_row(view.input(arrived.of(us), mv.to()));
        let removed = network.hidden_row(view.input(role.of(us), mv.from()));
        if let Some(victim) = captured {
            let taken = network.hidden_row(view.input(victim.of(!us), mv.to()));
            for i in 0..blocks {
                new[i] = old[i].plus(&added[i]).minus(&removed[i]).minus(&taken[i]);
            }
        } else {
            for i in 0..blocks {
                new[i] = old[i].plus(&added[i]).minus(&removed[i]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use mekong_rules::{Counting, RuleSet};

    use super::*;
    use crate::random::Random;

    #[test]
    fn every_path_updated_move_by_move_equals_a_fresh_scalar_evaluation() {
        let mut random = Random(1);
        for network in [Network::levels(), Network::strongest()] {
            let mut fresh = Accumulators { path: Path::SCALAR, ..Accumulators::new(network.clone()) };
            for (path, rules) in Path::available().flat_map(|path| RuleSet::all().map(move |rules| (path, rules))) {
                let mut updated = Accumulators { path, ..Accumulators::new(network.clone()) };
                for _ in 0..20 {
                    let mut position = Position::start(rules, Counting::Automatic);
                    updated.set_root(&position);
                    for ply in 0..MAX_PLY {
                        let Some(mv) = random.pick(&position.legal_moves()) else { break };
                        let next = position.after(mv);
                        updated.follow(ply, &position, Some(mv), &next);
                        fresh.set_root(&next);
                        assert_eq!(updated.evaluate(&next, ply + 1), fresh.evaluate(&next, 0), "{path:?} {next}");
                        position = next;
                    }
                }
            }
        }
    }
}
