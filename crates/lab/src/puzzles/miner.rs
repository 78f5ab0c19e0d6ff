//! Looks for the kinds of puzzle that are still wanted: after the move that was played, and after overlooking a threat.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::Result;
use mekong_engine::lab::{Random, exchange, mating_moves};
use mekong_engine::{Engine, Limits, Network, Unobserved};
use mekong_rules::{Color, Game, Move, MoveList, Position, Role};

use super::proof::{self, Proof};
use super::traits::Phase;
use super::{Puzzle, is_sound, sieve};

/// The most that mates in 1 to 4 moves may be of the whole, in thousandths, by phase.
const MOST_MATES: [[usize; 3]; 4] = [[45, 125, 70], [28, 125, 70], [0, 14, 15], [0, 0, 4]];
/// The same for wins of material in 1 to 4 moves.
const MOST_GAINS: [[usize; 3]; 4] = [[115, 85, 25], [80, 130, 65], [0, 5, 2], [0, 0, 0]];

/// How many ways of overlooking a threat are tried.
const OVERSIGHTS: usize = 4;
/// The nodes of the first look at who stands better.
const GLANCE_NODES: u64 = 300;
/// Below this score a longer mate may be near.
const LOST: i32 = -350;
/// The scores at which one mistake can decide a game.
const OPEN: Range<i32> = -170..250;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kind {
    is_mate: bool,
    /// The solver's moves.
    length: usize,
    phase: Phase,
}

impl Kind {
    fn of(Puzzle { before, proof, .. }: &Puzzle) -> Kind {
        Kind { is_mate: proof.is_mate, length: proof.moves.len().div_ceil(2), phase: Phase::of(before) }
    }
}

pub struct Miner {
    pub engine: Engine,
    wanted: usize,
    /// The nodes of the search that confirms each move.
    nodes: u64,
    seen: HashSet<u64>,
    kinds: HashMap<Kind, usize>,
}

impl Miner {
    pub fn new(wanted: usize, nodes: u64) -> Result<Miner> {
        let mut engine = Engine::new(Network::strongest());
        engine.set_hash_mb(4)?;
        Ok(Miner { engine, wanted, nodes, seen: HashSet::new(), kinds: HashMap::new() })
    }

    pub fn note(&mut self, puzzle: &Puzzle) {
        self.seen.insert(puzzle.before.hash());
        *self.kinds.entry(Kind::of(puzzle)).or_default() += 1;
    }

    pub fn has(&self, before: &Position) -> bool {
        self.seen.contains(&before.hash())
    }

    pub fn is_done(&self) -> bool {
        self.seen.len() >= self.wanted
    }

    fn wants(&self, kind: Kind) -> bool {
        let most = if kind.is_mate { MOST_MATES } else { MOST_GAINS }[kind.length - 1][kind.phase as usize];
        1000 * self.kinds.get(&kind).unwrap_or(&0) < most * self.wanted
    }

    /// The longest solution that is still wanted with this goal in this phase, or 0.
    fn longest_wanted(&self, is_mate: bool, phase: Phase) -> usize {
        (1..=4).rfind(|&length| self.wants(Kind { is_mate, length, phase })).unwrap_or(0)
    }

    pub fn mine(&mut self, before: &Position, played: Move) -> Option<Puzzle> {
        // Each side keeps two men besides its king, so that no count and no bare king is near.
        let has_men = Color::ALL.iter().all(|&color| before.board().side(color).len() >= 3);
        let [mate, gain] = [true, false].map(|is_mate| self.longest_wanted(is_mate, Phase::of(before)));
        (has_men && mate + gain > 0 && !self.has(before)).then_some(())?;

        let glance = self.engine.search(&Game::new(before.clone()), &Limits::nodes(GLANCE_NODES), &mut Unobserved);
        let score = glance.lines.first()?.score.value();
        let mate = if score < LOST { mate } else { mate.min(2) };
        let gain = if OPEN.contains(&score) { gain } else { 0 };

        let goal = proof::goal(before);
        let punishes = |start: &Position| {
            let mates = (1..=mate).find(|&length| sieve::mates_by_checks(start, length)).map(|length| (true, length));
            mates.or_else(|| Some((false, (1..=gain).find(|&length| sieve::wins_material(start, goal, length))?)))
        };
        let wanted = |miner: &Miner, start: &Position| {
            let (is_mate, length) = punishes(start)?;
            Some(Kind { is_mate, length, phase: Phase::of(before) }).filter(|&kind| miner.wants(kind))
        };

        // A leap is not legal here, since puzzles have no leap rights.
        let mut tries = Vec::from_iter(Some(played).filter(|&mv| before.is_legal(mv)));
        if before.after_pass().is_some_and(|passed| wanted(self, &passed).is_some()) {
            tries.extend(oversights(before).into_iter().filter(|&mv| mv != played).take(OVERSIGHTS));
        }
        tries.into_iter().find_map(|mistake| {
            let start = before.after(mistake);
            let kind = wanted(self, &start)?;
            let proof = if kind.is_mate {
                proof::only_mate(&start, kind.length)
            } else {
                Proof::find(&mut self.engine, before, mistake, self.nodes / 30)
            };
            let puzzle = Puzzle { before: before.clone(), mistake, proof: proof? };
            (self.wants(Kind::of(&puzzle))
                && !is_dull(&puzzle)
                && is_a_mistake(&puzzle)
                && is_sound(&mut self.engine, &puzzle, self.nodes))
            .then_some(puzzle)
        })
    }
}

/// The moves that a person who has not seen a threat might play: any that does not put a piece where it is simply taken.
fn oversights(before: &Position) -> MoveList {
    let mut moves = before.legal_moves();
    moves.retain(|&mv| exchange::wins_at_least(before, mv, 0));
    moves.sort_by_key(|&mv| Random(before.hash() ^ u64::from(mv.to_bits())).bits());
    moves
}

/// A pawn that takes a pawn and promotes gains enough, but it is no loose piece.
fn is_dull(Puzzle { before, mistake, proof }: &Puzzle) -> bool {
    let takes = |mv: Move| before.after(*mistake).board().role_at(mv.to());
    matches!(proof.moves[..], [mv] if !proof.is_mate && takes(mv) == Some(Role::Pawn))
}

/// A move that allows mate is no mistake unless another puts it off.
fn is_a_mistake(Puzzle { before, proof, .. }: &Puzzle) -> bool {
    let escapes = |&mv: &Move| mating_moves(&before.after(mv), proof.moves.len().div_ceil(2)).next().is_none();
    !proof.is_mate || before.legal_moves().iter().any(escapes)
}
