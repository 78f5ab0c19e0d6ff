//! Measures the levels against what each must hold. Everything is seeded, so a rerun gives the same figures.

mod matches;
mod players;
pub mod rungs;
mod skills;
mod styles;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use mekong_engine::{ENGINE_VERSION, Level, Network, Opponent, Strength};
use mekong_rules::{ByColor, Color, Counting, Game, Position, RuleSet};
use serde_json::json;

use players::{Player, Table};
use skills::Share;

use crate::files;
use crate::games::half_points;

const EXPERT_NODES: u64 = 50_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Easy,
    Levels,
    Skills,
    Practice,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to measure [default: everything]
    #[arg(value_enum)]
    parts: Vec<Part>,
    #[arg(long, default_value = "makruk")]
    variant: RuleSet,
    /// The games of a match between levels, and the positions for a skill. Easy's quick matches have four times as many
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u16).range(2..))]
    games: u16,
    /// Try this network in place of the levels' own
    #[arg(long)]
    network: Option<PathBuf>,
}

struct Ladder {
    table: Table,
    rules: RuleSet,
    missed: usize,
}

impl Ladder {
    fn report(&mut self, what: &str, result: &str, percent: f64, target: Option<f64>) {
        let is_missed = target.is_some_and(|target| percent < target);
        self.missed += usize::from(is_missed);
        let verdict = target
            .map_or(String::new(), |target| format!("; target {target}%{}", if is_missed { ", MISSED" } else { "" }));
        println!("{}: {what}: {result}{verdict}", self.rules);
    }

    /// The first player's losses, draws and wins.
    fn play(&mut self, first: Player, second: Player, games: usize) -> [usize; 3] {
        let mut results = [0; 3];
        for seed in 0..games {
            let side = Color::ALL[seed % 2];
            let start = Game::new(Position::start(self.rules, Counting::Declared));
            let game = self.table.play_out(start, ByColor(side.pick([first, second], [second, first])), seed as u64);
            results[usize::from(half_points(game.outcome().and_then(|outcome| outcome.winner), side))] += 1;
        }
        results
    }

    fn score(&mut self, first: impl Into<Player>, second: impl Into<Player>, games: usize, target: Option<f64>) {
        let (first, second) = (first.into(), second.into());
        let [losses, draws, wins] = self.play(first, second, games);
        let percent = Share(2 * wins + draws, 2 * games).percent();
        self.report(
            &format!("{first} against {second}"),
            &format!("+{wins} ={draws} -{losses} ({percent:.1}%)"),
            percent,
            target,
        );
    }

    fn share(&mut self, what: &str, share: Share, target: f64) {
        self.report(what, &share.to_string(), share.percent(), Some(target));
    }

    fn measure(&mut self, part: Part, games: usize) {
        let rules = self.rules;
        match part {
            Part::Easy => {
                self.score(Level::Easy, Player::Random, 4 * games, Some(85.0));
                let [_, _, wins] = self.play(Player::Child, Level::Easy.into(), 4 * games);
                self.share("the child bot beats easy", Share(wins, 4 * games), 20.0);
            }
            Part::Levels => {
                self.score(Level::Normal, Level::Easy, games, Some(85.0));
                self.score(Level::Expert, Level::Normal, games, Some(85.0));
                self.missed += usize::from(self.table.most_nodes > EXPERT_NODES);
                println!("{rules}: the most nodes in a turn: {}; limit {EXPERT_NODES}", self.table.most_nodes);
            }
            Part::Skills => {
                type Skill = fn(&mut Table, Level, RuleSet, usize) -> Share;
                let skills: [(Level, &str, Skill, f64); 6] = [
                    (Level::Normal, "mates in one", Table::mates_in_one, 100.0),
                    (Level::Normal, "takes a free piece", Table::takes_free_pieces, 100.0),
                    (Level::Normal, "hangs no piece", Table::keeps_its_pieces, 100.0),
                    (Level::Expert, "solves tactics", Table::solves_tactics, 90.0),
                    (Level::Normal, "finishes won endings", Table::finishes, 95.0),
                    (Level::Expert, "finishes won endings", Table::finishes, 95.0),
                ];
                for (level, what, skill, target) in skills {
                    let share = skill(&mut self.table, level, rules, games);
                    self.share(&format!("{level} {what}"), share, target);
                }
            }
            Part::Practice => {
                let steps: Vec<Player> = (1..).map_while(Strength::step).map(Player::Step).collect();
                for pair in steps.windows(2) {
                    self.score(pair[1], pair[0], games, None);
                }
                self.score(Player::Sian(100_000), Level::Expert, games, Some(85.0));
            }
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let network = args.network.as_deref().map_or_else(|| Ok(Network::levels()), files::read_network)?;
    let mut ladder = Ladder { table: Table::new(network), rules: args.variant, missed: 0 };
    for part in [Part::Easy, Part::Levels, Part::Skills, Part::Practice] {
        if args.parts.is_empty() || args.parts.contains(&part) {
            ladder.measure(part, args.games.into());
        }
    }
    ensure!(ladder.missed == 0, "targets missed: {}", ladder.missed);
    Ok(())
}

/// Prints the games that pin the ranked levels' play to the engine version: each level against itself.
pub fn pin() -> Result<()> {
    for (number, rules) in (0..).zip(RuleSet::all()) {
        for &level in Level::ALL {
            // The largest seeds show that none is cut short on its way through JavaScript.
            let seed = (1_u64 << 53) - 1 - 3 * number - level as u64;
            let opponent = Opponent::new(Network::levels(), level, seed);
            let mut game = Game::new(Position::start(rules, Counting::Declared));
            while let Some(turn) = opponent.turn(&game).filter(|_| game.outcome().is_none() && game.plies() < 200) {
                turn.actions().try_for_each(|action| game.apply(action))?;
            }
            let actions: Vec<String> = game.actions().iter().map(ToString::to_string).collect();
            let (variant, level, actions) = (rules.id(), level.id(), actions.join(" "));
            println!(
                "{}",
                json!({ "engine": ENGINE_VERSION, "variant": variant, "level": level, "seed": seed, "actions": actions })
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A short run of what `mekong-lab ladder` measures at length.
    fn holds(rules: RuleSet) {
        let mut ladder = Ladder { table: Table::new(Network::levels()), rules, missed: 0 };
        for (part, games) in [(Part::Easy, 25), (Part::Levels, 12), (Part::Skills, 12)] {
            ladder.measure(part, games);
        }
        assert_eq!(ladder.missed, 0);
    }

    #[test]
    fn the_levels_hold_in_makruk() {
        holds(RuleSet::MAKRUK);
    }

    #[test]
    fn the_levels_hold_in_casual_ouk() {
        holds(RuleSet::OUK_CASUAL);
    }
}
