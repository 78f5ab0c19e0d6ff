//! Matches between rungs. Their games are kept, so that only a pair whose play has changed is played again.

use std::fmt;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use mekong_engine::{Level, Strength};
use mekong_rules::{Action, ByColor, Color, Counting, Game, Position, RuleSet};

use super::players::{Player, Table};
use crate::adjudication::ruling;
use crate::files;
use crate::games::{self, SelfplayGame, half_points};

/// The games of a player with this many nodes are adjudicated, as are Expert's.
const DEAR_NODES: u64 = 4000;

/// The games of a match. The first player is White in the first, and then they take turns.
pub struct Match(pub Vec<SelfplayGame>);

impl Match {
    /// Plays what `folder` does not yet hold of these games.
    pub fn play(table: &mut Table, folder: &Path, rules: RuleSet, pair: [Player; 2], games: usize) -> Result<Match> {
        let [first, second] = pair.map(|player| signature(table, player, rules));
        let path = folder.join(format!("{rules}-{first:08x}-{second:08x}.games"));
        let mut file = files::open_to_append(&path)?;
        let mut played: Vec<SelfplayGame> = games::parse(&files::read(&path)?).take(games).collect();
        for number in played.len()..games {
            let players = ByColor(Color::ALL[number % 2].pick(pair, [pair[1], pair[0]]));
            // Another pair has other seeds, and so other openings.
            let game = play_one(table, rules, players, u64::from(first ^ second) + number as u64);
            file.write_all(&game.to_bytes())?;
            played.push(game);
        }
        Ok(Match(played))
    }

    /// Each game with the first player's side.
    pub fn games(&self) -> impl Iterator<Item = (&SelfplayGame, Color)> {
        self.0.iter().zip(Color::ALL.into_iter().cycle())
    }

    /// The first player's losses, draws and wins.
    pub fn results(&self) -> [usize; 3] {
        [0, 1, 2].map(|points| self.games().filter(|&(game, side)| half_points(game.winner, side) == points).count())
    }

    /// The first player's score.
    pub fn percent(&self) -> f64 {
        let [_, draws, wins] = self.results();
        50.0 * (2 * wins + draws) as f64 / self.0.len() as f64
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.results();
        write!(f, "+{wins} ={draws} -{losses} ({:.1}%)", self.percent())
    }
}

/// A number that changes with the player's settings, and with nearly any change to the code or network behind them.
fn signature(table: &mut Table, player: Player, rules: RuleSet) -> u32 {
    let mut text = player.to_string();
    let start = Game::new(Position::start(rules, Counting::Declared));
    table.play_refereed(start, ByColor([player; 2]), 0, |game, turn| {
        text += &format!(" {} {} {}", turn.mv, turn.value, turn.nodes);
        (game.plies() >= 5).then_some(Action::AgreeDraw)
    });
    crc32fast::hash(text.as_bytes())
}

fn play_one(table: &mut Table, rules: RuleSet, players: ByColor<Player>, seed: u64) -> SelfplayGame {
    let is_dear = players.0.iter().any(|&player| match player {
        Player::Manner(manner) => manner.nodes >= DEAR_NODES,
        Player::Step(step) => step >= Strength::from(Level::Expert),
        _ => false,
    });
    let mut for_white = Vec::new();
    let start = Game::new(Position::start(rules, Counting::Declared));
    let game = table.play_refereed(start, players, seed, |game, turn| {
        for_white.push(game.position().turn().pick(turn.value, -turn.value));
        is_dear.then(|| ruling(game, &for_white)).flatten()
    });
    let scored = game.moves().zip(for_white);
    SelfplayGame {
        rules,
        winner: game.outcome().and_then(|outcome| outcome.winner),
        plies: scored.map(|((before, mv), value)| (mv, Some(before.turn().pick(value, -value) as i16))).collect(),
    }
}
