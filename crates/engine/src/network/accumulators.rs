//! The hidden layer along a search's current line. A move changes two or three inputs, so each ply's sums are its
//! parent's with that many rows added or taken away. That is put off until a position is evaluated, which many never are.

use std::sync::Arc;

use mekong_rules::{Color, Move, Piece, Position, Role};

use super::features::{View, bucket, first_check_wins};
use super::layout::{HIDDEN_ONE, OUTPUT_ONE, SCALE};
use super::vector::{Block, Path};
use crate::Network;
use crate::score::MAX_PLY;

#[derive(Clone, Copy)]
struct Change {
    mv: Move,
    moved: Piece,
    captured: Option<Role>,
}

#[derive(Clone, Copy, Default)]
struct Ply {
    /// What led here; none for a pass.
    change: Option<Change>,
    /// For each side, the view that its sums hold, once they have been worked out.
    summed: [Option<View>; 2],
}

#[derive(Clone)]
pub struct Accumulators {
    network: Arc<Network>,
    plies: Vec<Ply>,
    /// For each ply, White's row and then Black's.
    sums: Vec<Block>,
    path: Path,
}

impl Accumulators {
    pub fn new(network: Arc<Network>) -> Accumulators {
        let sums = vec![Block::ZERO; (MAX_PLY + 1) * 2 * network.blocks];
        Accumulators { plies: vec![Ply::default(); MAX_PLY + 1], sums, network, path: Path::fastest() }
    }

    pub fn set_root(&mut self, root: &Position) {
        for side in Color::ALL {
            self.refresh(root, 0, side);
        }
    }

    /// Notes `mv`, or a pass, from the position at `ply`.
    #[inline(always)]
    pub fn follow(&mut self, ply: usize, before: &Position, mv: Option<Move>) {
        let board = before.board();
        let change = mv.and_then(|mv| {
            Some(Change { mv, moved: board.role_at(mv.from())?.of(before.turn()), captured: board.role_at(mv.to()) })
        });
        self.plies[ply + 1] = Ply { change, summed: [None; 2] };
    }

    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position, ply: usize) -> i32 {
        let path = self.path;
        let bucket = path.run(
            #[inline(always)]
            || {
                for side in Color::ALL {
                    self.catch_up(position, ply, side);
                }
                bucket(position)
            },
        );
        let blocks = self.network.blocks;
        let (white, black) = self.sums[ply * 2 * blocks..][..2 * blocks].split_at(blocks);
        let weights = self.network.output[bucket * 2 * blocks..][..2 * blocks].split_at(blocks);
        let (ours, theirs) = position.turn().pick((white, black), (black, white));
        let sum = path.activate([(ours, weights.0), (theirs, weights.1)]) / HIDDEN_ONE;
        let output = i64::from(sum + i32::from(self.network.output_bias[bucket]) * OUTPUT_ONE);
        (output * i64::from(SCALE) / i64::from(HIDDEN_ONE * OUTPUT_ONE)) as i32
    }

    #[inline(always)]
    fn view(&self, position: &Position, side: Color) -> View {
        self.network.layout.view(first_check_wins(position.rules()), side, position.king(side))
    }

    /// Works out a side's sums at `ply` from the nearest ply that has them, or afresh if its view has changed since.
    #[inline(always)]
    fn catch_up(&mut self, position: &Position, ply: usize, side: Color) {
        let view = self.view(position, side);
        let mut known = ply;
        while self.plies[known].summed[side as usize].is_none() {
            known -= 1;
        }
        if self.plies[known].summed[side as usize] != Some(view) {
            return self.refresh(position, ply, side);
        }
        for later in known + 1..ply + 1 {
            self.update(later, side, view);
        }
    }

    #[inline(always)]
    fn refresh(&mut self, position: &Position, ply: usize, side: Color) {
        let (network, view) = (&*self.network, self.view(position, side));
        let sums = &mut self.sums[(2 * ply + side as usize) * network.blocks..][..network.blocks];
        sums.copy_from_slice(network.hidden_bias());
        for (square, piece) in position.board().pieces() {
            for (sum, row) in sums.iter_mut().zip(network.hidden_row(view.input(piece, square))) {
                *sum = sum.plus(row);
            }
        }
        self.plies[ply].summed[side as usize] = Some(view);
    }

    #[inline(always)]
    fn update(&mut self, ply: usize, side: Color, view: View) {
        let (network, blocks) = (&*self.network, self.network.blocks);
        let (old, new) = self.sums[(2 * ply - 2 + side as usize) * blocks..].split_at_mut(2 * blocks);
        let (old, new) = (&old[..blocks], &mut new[..blocks]);
        self.plies[ply].summed[side as usize] = Some(view);
        let Some(Change { mv, moved, captured }) = self.plies[ply].change else { return new.copy_from_slice(old) };

        let added = network.hidden_row(view.input(mv.promotion().unwrap_or(moved.role).of(moved.color), mv.to()));
        let removed = network.hidden_row(view.input(moved, mv.from()));
        if let Some(victim) = captured {
            let taken = network.hidden_row(view.input(victim.of(!moved.color), mv.to()));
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

    /// Follows a random line of moves and passes that branches at every 32nd ply, and evaluates only now and then.
    fn walk(pair: &mut [Accumulators; 2], position: &Position, ply: usize, random: &mut Random) {
        if random.chance(40) {
            pair[1].set_root(position);
            assert_eq!(pair[0].evaluate(position, ply), pair[1].evaluate(position, 0), "{:?} {position}", pair[0].path);
        }
        for _ in 0..usize::from(ply < MAX_PLY) + usize::from(ply % 32 == 31) {
            let mv = random.pick(&position.legal_moves()).filter(|_| !random.chance(5));
            let Some(next) = mv.map_or(position.after_pass(), |mv| Some(position.after(mv))) else { return };
            pair[0].follow(ply, position, mv);
            walk(pair, &next, ply + 1, random);
        }
    }

    #[test]
    fn every_path_updated_move_by_move_equals_a_fresh_scalar_evaluation() {
        let mut random = Random(1);
        for network in [Network::levels(), Network::strongest()] {
            for (path, rules) in Path::available().flat_map(|path| RuleSet::all().map(move |rules| (path, rules))) {
                let mut pair =
                    [path, Path::SCALAR].map(|path| Accumulators { path, ..Accumulators::new(network.clone()) });
                for _ in 0..10 {
                    let start = Position::start(rules, Counting::Automatic);
                    pair[0].set_root(&start);
                    walk(&mut pair, &start, 0, &mut random);
                }
            }
        }
    }
}
