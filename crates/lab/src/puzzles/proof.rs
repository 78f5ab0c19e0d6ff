//! Finding a puzzle's solution, and showing that it is the only one.

use mekong_engine::lab::{exchange, mating_moves};
use mekong_engine::{Engine, Limits, Line, Score, Unobserved};
use mekong_rules::{Game, Move, Position};

/// The least lead that the solution must give.
const WINNING: i32 = 200;
/// How much better it must be than any other move.
const GAP: i32 = 200;
/// The most that any other move may lead by.
const UNCLEAR: i32 = 150;
/// The least material that it must win: a queen, or a piece for a pawn.
const PRIZE: i32 = 170;
const MOST_MOVES: usize = 4;

/// The solver's moves, and the replies between them.
pub struct Proof {
    pub moves: Vec<Move>,
    pub is_mate: bool,
}

impl Proof {
    /// The line that punishes `mistake`, if a search of this size finds a single one.
    pub fn find(engine: &mut Engine, before: &Position, mistake: Move, nodes: u64) -> Option<Proof> {
        let mut position = before.after(mistake);
        let (solver, goal) = (position.turn(), goal(before));
        let mut moves = Vec::new();
        while moves.len() < 2 * MOST_MOVES {
            let line = only_move(engine, &position, nodes)?;
            if let Score::Mate(length) = line.score {
                return moves.is_empty().then(|| only_mate(&position, length as usize))?;
            }
            let &[mv, reply, ..] = &line.moves[..] else { return None };
            moves.push(mv);
            position = position.after(mv).after(reply);
            if exchange::balance(position.board(), solver) >= goal {
                return Some(Proof { moves, is_mate: false });
            }
            moves.push(reply);
        }
        None
    }

    /// Whether each of the solver's moves is the only one. Mates are tried exhaustively, and the rest by search.
    pub fn holds(&self, engine: &mut Engine, before: &Position, mistake: Move, nodes: u64) -> bool {
        let mut position = before.after(mistake);
        self.moves.chunks(2).enumerate().all(|(made, turn)| {
            let is_only = if self.is_mate {
                mating_moves(&position, self.moves.len() / 2 + 1 - made).eq([turn[0]])
            } else {
                only_move(engine, &position, nodes).is_some_and(|line| line.moves[0] == turn[0])
            };
            let is_playable = position.outcome().is_none();
            turn.iter().for_each(|&mv| position.play(mv));
            is_only && is_playable
        })
    }
}

/// The material balance that the solver must reach. Taking back what the mistake took is no gain.
pub fn goal(before: &Position) -> i32 {
    exchange::balance(before.board(), !before.turn()) + PRIZE
}

fn only_move(engine: &mut Engine, position: &Position, nodes: u64) -> Option<Line> {
    let mut limits = Limits::nodes(nodes);
    limits.lines = 2;
    let lines = engine.search(&Game::new(position.clone()), &limits, &mut Unobserved).lines;
    let [best, second] = &lines[..] else { return None };
    let (lead, other) = (best.score.value(), second.score.value());
    (matches!(best.score, Score::Mate(1..)) || lead >= WINNING && other <= UNCLEAR.min(lead - GAP))
        .then(|| best.clone())
}

/// The mate in exactly `length` moves against a longest defence, if the solver never has a choice in it.
pub fn only_mate(position: &Position, length: usize) -> Option<Proof> {
    (length <= MOST_MOVES).then_some(())?;
    let [mv] = mating_moves(position, length).take(2).collect::<Vec<_>>()[..] else { return None };
    let next = position.after(mv);
    if length == 1 {
        return Some(Proof { moves: vec![mv], is_mate: true });
    }
    let mut longest =
        next.legal_moves().into_iter().filter(|&reply| mating_moves(&next.after(reply), length - 2).next().is_none());
    longest.find_map(|reply| {
        let rest = only_mate(&next.after(reply), length - 1)?;
        Some(Proof { moves: [vec![mv, reply], rest.moves].concat(), is_mate: true })
    })
}
