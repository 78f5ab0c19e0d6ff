//! Measures the ladder of opponents. Everything is seeded, so a rerun gives the same figures.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use mekong_engine::{Network, Rung, Style};
use mekong_rules::RuleSet;

use super::matches::Match;
use super::players::{Player, Table};
use super::styles::Habits;
use crate::files;

const MEASURED_IN: [RuleSet; 2] = [RuleSet::OUK_CASUAL, RuleSet::MAKRUK];
const TARGET_PERCENT: RangeInclusive<f64> = 60.0..=80.0;
const LOWEST_RATING: f64 = 100.0;
const DEFENDER: Player = Player::Sian(10_000);

#[derive(clap::Args)]
pub struct Args {
    /// Each plays the one before it: a rung's number, `random`, `child`, or a manner to try as
    /// STYLE,NODES,WHIM,FINISHING_NODES[,GIFTS] [default: every rung]
    players: Vec<Player>,
    /// The games of a pair in each rule set
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(2..))]
    games: u16,
    /// Instead of matches, have each player finish this many won endings in each rule set
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    endings: Option<u16>,
    /// Where the games are kept [default: mekong/rungs in the data folder]
    #[arg(long)]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut table = Table::new(Network::levels());
    let players = if args.players.is_empty() { Rung::all().map(Player::from).collect() } else { args.players.clone() };
    if let Some(endings) = args.endings {
        finish(&mut table, &players, endings.into());
        return Ok(());
    }

    let folder = args.folder.clone().unwrap_or_else(|| files::selfplay_folder().with_file_name("rungs"));
    let (mut rating, mut missed) = (LOWEST_RATING, 0);
    let mut by_style: HashMap<Style, Habits> = HashMap::new();
    for pair in players.windows(2) {
        let (lower, upper) = (pair[0], pair[1]);
        let (mut line, mut habits, mut mean) = (format!("{upper} against {lower}:"), Habits::default(), 0.0);
        for rules in MEASURED_IN {
            let played = Match::play(&mut table, &folder, rules, [upper, lower], args.games.into())?;
            for (game, side) in played.games() {
                habits.add(game, side);
                by_style.entry(upper.style()).or_default().add(game, side);
                by_style.entry(lower.style()).or_default().add(game, !side);
            }
            let is_missed = !TARGET_PERCENT.contains(&played.percent());
            missed += usize::from(is_missed);
            mean += played.percent() / MEASURED_IN.len() as f64;
            line += &format!(" {rules} {played}{};", if is_missed { " MISSED" } else { "" });
        }
        rating += 400.0 * (mean / (100.0 - mean)).log10();
        println!("{line} rating {rating:.0}; {habits}");
    }
    for (style, habits) in Style::ALL.iter().filter_map(|style| Some((style, by_style.get(style)?))) {
        println!("{}: {habits}", style.id());
    }
    ensure!(missed == 0, "scores outside {TARGET_PERCENT:?}%: {missed}");
    Ok(())
}

fn finish(table: &mut Table, players: &[Player], endings: usize) {
    for rules in MEASURED_IN {
        let endings = table.won_endings(rules, endings);
        for &player in players {
            println!("{rules}: {player} finishes won endings: {}", table.wins_from(&endings, player, DEFENDER));
        }
    }
}

#[cfg(test)]
mod tests {
    use mekong_engine::lab::Manner;

    use super::*;

    fn play(rules: RuleSet, pair: [Player; 2], games: usize) -> Match {
        Match::play(&mut Table::new(Network::levels()), tempfile::tempdir().unwrap().path(), rules, pair, games)
            .unwrap()
    }

    fn rung(number: u8) -> Player {
        Rung::new(number).unwrap().into()
    }

    #[test]
    fn a_rung_outplays_one_far_below_it() {
        for (lower, rules) in [1, 5, 9].into_iter().zip(MEASURED_IN.into_iter().cycle()) {
            let played = play(rules, [rung(lower + 4), rung(lower)], 12);
            assert!(played.percent() >= 75.0, "{lower}: {played}");
        }
    }

    #[test]
    fn each_style_leads_in_its_own_figure() {
        let with =
            |style| Player::Manner(Manner { style, nodes: 1, whim: 300, gifts: 0, finishing_nodes: 0, is_sian: false });
        let habits = Style::ALL.iter().map(|&style| {
            let mut habits = Habits::default();
            let played = play(RuleSet::MAKRUK, [with(style), with(Style::AllRounder)], 30);
            played.games().for_each(|(game, side)| habits.add(game, side));
            (style, habits)
        });
        let habits: Vec<_> = habits.collect();
        for (style, own) in &habits[1..] {
            for (other, theirs) in habits.iter().filter(|(other, _)| other != style) {
                assert!(own.figure(*style) > theirs.figure(*style), "{style:?}: {own}; {other:?}: {theirs}");
            }
        }
    }

    #[test]
    fn the_rung_above_easy_finishes_won_endings() {
        let mut table = Table::new(Network::levels());
        for rules in MEASURED_IN {
            let endings = table.won_endings(rules, 6);
            assert_eq!(table.wins_from(&endings, rung(6), DEFENDER).percent(), 100.0);
        }
    }

    #[test]
    fn a_match_goes_on_from_its_kept_games() {
        let (folder, mut table) = (tempfile::tempdir().unwrap(), Table::new(Network::levels()));
        let pair = [rung(2), rung(1)];
        let mut kept = |games| Match::play(&mut table, folder.path(), RuleSet::MAKRUK, pair, games).unwrap().0;
        assert_eq!(kept(3).len(), 3);
        assert_eq!(kept(6), play(RuleSet::MAKRUK, pair, 6).0);
        assert_eq!(kept(2).len(), 2);
    }
}
