//! The ladder of opponents.

use std::sync::Arc;

use super::Style::{self, AllRounder, Fortress, KingHunter, PawnPusher, Trader};
use super::{Level, Manner, Method, Strength};
use crate::Network;

/// A place on the ladder of opponents, from 1, which a beginner can beat, up to Sian. Each is meant to score 60 to 80%
/// against the one below. The ranked levels are three of them.
///
/// ```
/// use mekong_engine::{Level, Opponent, Rung};
/// use mekong_rules::{Counting, Game, Position, RuleSet};
///
/// let rung = Rung::nearest(Rung::from(Level::Easy).rating() + 300);
/// let game = Game::new(Position::start(RuleSet::MAKRUK, Counting::Declared));
/// let turn = Opponent::on_rung(rung.network(), rung, 7).turn(&game).unwrap();
///
/// assert!(rung > Level::Easy.into() && game.position().is_legal(turn.mv));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rung(u8);

#[derive(Clone, Copy)]
enum Player {
    Ranked(Level),
    Unranked(Manner),
}

const fn plays(style: Style, nodes: u64, whim: i32, gifts: u32, finishing_nodes: u64) -> Player {
    Player::Unranked(Manner { style, nodes, whim, gifts, finishing_nodes, is_sian: false })
}

const fn sian(nodes: u64) -> Player {
    Player::Unranked(Manner { style: AllRounder, nodes, whim: 0, gifts: 0, finishing_nodes: nodes, is_sian: true })
}

/// Each rung's rating and play. `mekong-lab rungs` measures the ratings. Styles differ in
/// what they cost, so the numbers do not run smoothly: hunting the king costs most.
///
/// `plays` takes a [`Manner`]'s style, nodes, whim, gifts and finishing nodes.
const RUNGS: [(u16, Player); Rung::COUNT as usize] = [
    (100, plays(PawnPusher, 1, 5000, 100, 0)),
    (210, plays(KingHunter, 1, 2500, 78, 150)),
    (330, plays(Trader, 1, 2500, 100, 100)),
    (470, plays(PawnPusher, 1, 2500, 80, 300)),
    (610, Player::Ranked(Level::Easy)),
    (760, plays(KingHunter, 1, 2500, 12, 12_000)),
    (900, plays(Fortress, 1, 2500, 25, 12_000)),
    (1080, plays(PawnPusher, 1, 2500, 15, 12_000)),
    (1210, plays(Fortress, 1, 2500, 6, 12_000)),
    (1340, plays(KingHunter, 1, 700, 0, 12_000)),
    (1530, plays(PawnPusher, 1, 950, 0, 12_000)),
    (1700, plays(Trader, 1, 540, 0, 12_000)),
    (1840, plays(KingHunter, 1, 200, 0, 12_000)),
    (1940, plays(KingHunter, 1, 130, 0, 12_000)),
    (2020, plays(Fortress, 1, 75, 0, 12_000)),
    (2100, Player::Ranked(Level::Normal)),
    (2250, plays(KingHunter, 480, 44, 0, 12_000)),
    (2400, plays(PawnPusher, 600, 38, 0, 12_000)),
    (2510, plays(Trader, 1050, 26, 0, 12_000)),
    (2630, plays(PawnPusher, 2000, 14, 0, 12_000)),
    (2790, Player::Ranked(Level::Expert)),
    (2940, plays(PawnPusher, 8000, 0, 0, 12_000)),
    (3110, plays(KingHunter, 32_000, 0, 0, 32_000)),
    (3220, sian(24_000)),
];

impl Rung {
    /// How many rungs there are.
    pub const COUNT: u8 = 24;
    /// The top rung.
    pub const SIAN: Rung = Rung(Rung::COUNT);

    /// The rung with this number, from 1 to [`Rung::COUNT`].
    pub fn new(number: u8) -> Option<Rung> {
        (1..=Rung::COUNT).contains(&number).then_some(Rung(number))
    }

    /// Every rung, the lowest first.
    pub fn all() -> impl Iterator<Item = Rung> {
        (1..=Rung::COUNT).map(Rung)
    }

    /// The rung whose rating is nearest to this one.
    pub fn nearest(rating: u16) -> Rung {
        Rung::all().min_by_key(|rung| rung.rating().abs_diff(rating)).unwrap_or(Rung::SIAN)
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its Elo rating on Mekong's own scale, which comes from the rungs' games against each other.
    pub fn rating(self) -> u16 {
        RUNGS[usize::from(self.0) - 1].0
    }

    /// What it likes to do.
    pub fn style(self) -> Style {
        match self.player() {
            Player::Ranked(_) => AllRounder,
            Player::Unranked(manner) => manner.style,
        }
    }

    /// The ranked level that it is, if any.
    pub fn level(self) -> Option<Level> {
        match self.player() {
            Player::Ranked(level) => Some(level),
            Player::Unranked(_) => None,
        }
    }

    /// The network that it plays with: the strongest for Sian, and the levels' for all others.
    pub fn network(self) -> Arc<Network> {
        if self == Rung::SIAN { Network::strongest() } else { Network::levels() }
    }

    fn player(self) -> Player {
        RUNGS[usize::from(self.0) - 1].1
    }
}

impl From<Rung> for Method {
    fn from(rung: Rung) -> Method {
        match rung.player() {
            Player::Ranked(level) => Method::Step(level.into()),
            Player::Unranked(manner) => Method::Manner(manner),
        }
    }
}

/// The rung that plays about as well as a practice step.
impl From<Strength> for Rung {
    fn from(step: Strength) -> Rung {
        Rung([5, 9, 12, 16, 18, 20, 21, 23, 23][usize::from(step.number()) - 1])
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Rung {
        Rung::all().find(|rung| rung.level() == Some(level)).expect("every ranked level is on the ladder")
    }
}
