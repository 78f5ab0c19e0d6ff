//! The players of the ladder: the levels, the other rungs, full strength, and two bots that stand in for beginners.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, bail};
use mekong_engine::lab::{Manner, Method, Random, exchange};
use mekong_engine::{Engine, Level, Limits, Network, Opponent, Rung, Strength, Style, Turn, Unobserved};
use mekong_rules::{Action, ByColor, Game, Move, Position, Reason};

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Mates in one, takes free pieces and avoids baring the king. Otherwise it moves at random.
    Child,
    Step(Strength),
    Manner(Manner),
    /// Full strength, within this many nodes.
    Sian(u64),
}

impl From<Level> for Player {
    fn from(level: Level) -> Player {
        Player::Step(level.into())
    }
}

impl From<Rung> for Player {
    fn from(rung: Rung) -> Player {
        match rung.into() {
            Method::Step(step) => Player::Step(step),
            Method::Manner(manner) => Player::Manner(manner),
        }
    }
}

/// `random`, `child`, a rung's number, or a manner to try: `STYLE,NODES,WHIM,FINISHING_NODES[,GIFTS]`.
/// The style may be `sian`.
impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Player> {
        Ok(match text.split(',').collect::<Vec<_>>()[..] {
            ["random"] => Player::Random,
            ["child"] => Player::Child,
            [number] => Rung::new(number.parse()?).context("there is no such rung")?.into(),
            [id, nodes, whim, finishing_nodes, ref gifts @ ..] if gifts.len() <= 1 => {
                let (style, is_sian) = (Style::ALL.iter().copied().find(|style| style.id() == id), id == "sian");
                Player::Manner(Manner {
                    style: style.or(is_sian.then_some(Style::AllRounder)).context("there is no such style")?,
                    nodes: nodes.parse()?,
                    whim: whim.parse::<u16>()?.min(5000).into(),
                    gifts: gifts.first().unwrap_or(&"0").parse()?,
                    finishing_nodes: finishing_nodes.parse()?,
                    is_sian,
                })
            }
            _ => bail!("expected random, child, a rung's number or STYLE,NODES,WHIM,FINISHING_NODES[,GIFTS]"),
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Player::Random => write!(f, "random moves"),
            Player::Child => write!(f, "the child bot"),
            Player::Sian(nodes) => write!(f, "sian at {nodes} nodes"),
            Player::Manner(Manner { style, nodes, whim, gifts, finishing_nodes, is_sian }) => {
                write!(f, "{},{nodes},{whim},{finishing_nodes}", if is_sian { "sian" } else { style.id() })?;
                if gifts > 0 { write!(f, ",{gifts}") } else { Ok(()) }
            }
            Player::Step(step) => match Level::ALL.iter().find(|&&level| Strength::from(level) == step) {
                Some(level) => write!(f, "{level}"),
                None => write!(f, "step {}", step.number()),
            },
        }
    }
}

impl Player {
    pub fn style(self) -> Style {
        if let Player::Manner(manner) = self { manner.style } else { Style::AllRounder }
    }
}

pub fn gives_mate(position: &Position, mv: Move) -> bool {
    position.after(mv).outcome().is_some_and(|outcome| outcome.reason == Reason::of_win(position.rules()))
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
            Player::Manner(manner) => {
                let network = if manner.is_sian { Rung::SIAN.network() } else { self.network.clone() };
                Opponent::with_method(network, Method::Manner(manner), seed).turn(game)
            }
            Player::Sian(nodes) => {
                let report = self.sian.search(game, &Limits::nodes(nodes), &mut Unobserved);
                report.lines.first().map(|line| Turn::new(game, line.moves[0], line.score.value(), 0))
            }
        };
        let turn = turn.expect("a game that is not over has a legal move");
        self.most_nodes = self.most_nodes.max(turn.nodes);
        turn
    }

    pub fn play_out(&mut self, game: Game, players: ByColor<Player>, seed: u64) -> Game {
        self.play_refereed(game, players, seed, |_, _| None)
    }

    /// `referee` sees each turn before it is made, and may end the game with an action of its own instead.
    pub fn play_refereed(
        &mut self,
        mut game: Game,
        players: ByColor<Player>,
        seed: u64,
        mut referee: impl FnMut(&Game, Turn) -> Option<Action>,
    ) -> Game {
        while game.outcome().is_none() {
            let us = game.position().turn();
            let turn = self.turn(players[us], &game, 2 * seed + us as u64 + 1);
            let is_computer = !matches!(players[us], Player::Random | Player::Child);
            let result = if let Some(ruling) = referee(&game, turn) {
                game.apply(ruling)
            } else if is_computer && turn.accepts_draw && game.is_draw_offered() {
                game.apply(Action::AgreeDraw)
            } else {
                turn.actions().try_for_each(|action| game.apply(action))
            };
            result.expect("the players make legal turns");
        }
        game
    }
}
