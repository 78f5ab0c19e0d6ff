//! The players of the ladder: the levels, full strength, and two bots that stand in for beginners.

use std::fmt;
use std::sync::Arc;

use mekong_engine::lab::{Random, exchange};
use mekong_engine::{Engine, Level, Limits, Network, Opponent, Strength, Turn, Unobserved};
use mekong_rules::{Action, ByColor, Game, Move, Position, Reason};

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Mates in one, takes free pieces and avoids baring the king. Otherwise it moves at random.
    Child,
    Step(Strength),
    /// Full strength, within this many nodes.
    Sian(u64),
}

impl From<Level> for Player {
    fn from(level: Level) -> Player {
        Player::Step(level.into())
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Player::Random => write!(f, "random moves"),
            Player::Child => write!(f, "the child bot"),
            Player::Sian(nodes) => write!(f, "sian at {nodes} nodes"),
            Player::Step(step) => match Level::ALL.iter().find(|&&level| Strength::from(level) == step) {
                Some(level) => write!(f, "{level}"),
                None => write!(f, "step {}", step.number()),
            },
        }
    }
}

pub fn gives_mate(position: &Position, mv: Move) -> bool {
    position.after(mv).outcome().is_some_and(|outcome| outcome.reason == Reason::Checkmate)
}

fn childs_move(position: &Position, random: &mut Random) -> Option<Move> {
    let legal = position.legal_moves();
    let mut careful = legal.clone();
    careful.retain(|&mv| {
        position.board().is_bare(!position.turn()) || !position.after(mv).board().is_bare(!position.turn())
    });
    let is_free = |&mv: &Move| {
        let next = position.after(mv);
        position.board().occupied().contains(mv.to()) && next.legal_moves().iter().all(|reply| reply.to() != mv.to())
    };
    let best_free = careful.iter().copied().filter(is_free).max_by_key(|&mv| exchange::gain(position, mv));
    let mate = legal.iter().copied().find(|&mv| gives_mate(position, mv));
    mate.or(best_free).or_else(|| random.pick(&careful)).or_else(|| random.pick(&legal))
}

/// Plays games as the app does: with the declared count, which the bots never start.
pub struct Table {
    /// The levels' network.
    pub network: Arc<Network>,
    pub sian: Engine,
    /// The most nodes that a level has spent on one turn.
    pub most_nodes: u64,
}

impl Table {
    pub fn new(network: Arc<Network>) -> Table {
        // Full strength plays with the levels' network here, so that the ladder's figures change only with the levels.
        Table { sian: Engine::new(network.clone()), network, most_nodes: 0 }
    }

    pub fn turn(&mut self, player: Player, game: &Game, seed: u64) -> Turn {
        let position = game.position();
        let mut random = Random(seed.wrapping_mul(position.hash()) ^ game.plies() as u64);
        let turn = match player {
            Player::Random => random.pick(&position.legal_moves()).map(|mv| Turn::new(game, mv, 0, 0)),
            Player::Child => childs_move(position, &mut random).map(|mv| Turn::new(game, mv, 0, 0)),
            Player::Step(step) => Opponent::new(self.network.clone(), step, seed).turn(game),
            Player::Sian(nodes) => {
                let report = self.sian.search(game, &Limits::nodes(nodes), &mut Unobserved);
                report.lines.first().map(|line| Turn::new(game, line.moves[0], line.score.value(), 0))
            }
        };
        let turn = turn.expect("a game that is not over has a legal move");
        self.most_nodes = self.most_nodes.max(turn.nodes);
        turn
    }

    pub fn play_out(&mut self, mut game: Game, players: ByColor<Player>, seed: u64) -> Game {
        while game.outcome().is_none() {
            let us = game.position().turn();
            let turn = self.turn(players[us], &game, 2 * seed + us as u64 + 1);
            let is_computer = matches!(players[us], Player::Step(_) | Player::Sian(_));
            let result = if is_computer && turn.accepts_draw && game.is_draw_offered() {
                game.apply(Action::AgreeDraw)
            } else {
                turn.actions().try_for_each(|action| game.apply(action))
            };
            result.expect("the players make legal turns");
        }
        game
    }
}
