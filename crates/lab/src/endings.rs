//! Checks of the endgame tables, and the figures that the guide quotes from them.

use anyhow::{Result, anyhow, ensure};
use mekong_engine::lab::Random;
use mekong_engine::{Engine, Limits, Network, Unobserved};
use mekong_rules::{Action, Color, Game, RuleSet};
use mekong_tables::{Ending, Tables};
use serde_json::{Value, json};

/// The standard mates, as the app names them.
const STANDARD: [&str; 6] = ["KRRvK", "KRvK", "KSMvK", "KSSvK", "KNSvK", "KNMvK"];

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show that each entry follows from its successors, and that Sian wins what is won
    Check(Check),
    /// Show that compact tables agree with those of the general solver, which needs 1 GB
    Compare(Compare),
    /// Print the longest mate, the moves allowed and the share won in time, for the standard mates
    Survey,
}

#[derive(clap::Args)]
pub struct Check {
    #[arg(long, default_value_t = RuleSet::MAKRUK)]
    variant: RuleSet,
    /// Check one row of the tables in this many
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    every: u32,
    /// How many random won positions Sian plays out against perfect defence
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Only these endings and what they need [default: all of up to four men]
    endings: Vec<String>,
}

#[derive(clap::Args)]
pub struct Compare {
    #[arg(long, default_value_t = RuleSet::MAKRUK)]
    variant: RuleSet,
    /// How many random positions of each ending
    #[arg(long, default_value_t = 20_000)]
    positions: usize,
    #[arg(default_values = ["KMMMvK", "KNMMvK", "KSMMvK"])]
    endings: Vec<String>,
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Check(args) => check(args),
        Command::Compare(args) => args.endings.iter().try_for_each(|name| compare(name, args)),
        Command::Survey => survey().map(|rows| println!("{rows:#}")),
    }
}

fn solve(names: &[impl AsRef<str>], rules: RuleSet) -> Result<(Vec<Ending>, Tables)> {
    let named = names.iter().map(|name| Ending::named(name.as_ref(), rules)).collect::<Result<Vec<_>, _>>()?;
    let endings = if named.is_empty() { Ending::all(rules, 4)? } else { Ending::with_needs(named) };
    let mut tables = Tables::default();
    for ending in &endings {
        tables.insert(tables.solve(ending, |_| {})?);
    }
    Ok((endings, tables))
}

fn check(args: &Check) -> Result<()> {
    let (endings, tables) = solve(&args.endings, args.variant)?;
    let mut checked = 0;
    for ending in &endings {
        let positions = tables.check(ending, args.every as usize).map_err(|fault| anyhow!("{ending}: {fault}"))?;
        eprintln!("{ending}: {positions} positions");
        checked += positions;
    }
    println!("{checked} positions of {} tables follow from their successors", endings.len());

    let (mut engine, mut random) = (Engine::new(Network::strongest()), Random(1));
    engine.set_tables(tables.clone());
    let large: Vec<&Ending> = endings.iter().filter(|ending| ending.men() >= 4).collect();
    let drawn = (0..10_000_000).filter_map(|_| random.pick(&large)?.position(args.variant, random.bits()));
    let unfinished = drawn.filter(|position| position.outcome().is_none());
    let mut played = 0;
    for (winner, start) in
        unfinished.filter_map(|start| Some((tables.verdict(&start).ok()?.winner()?, start))).take(args.games)
    {
        let mut game = Game::new(start);
        while game.outcome().is_none() {
            let mv = if game.position().turn() == winner {
                engine.search(&game, &Limits::nodes(10_000), &mut Unobserved).lines[0].moves[0]
            } else {
                tables.moves(game.position())?[0].mv
            };
            game.apply(Action::Move(mv))?;
        }
        ensure!(game.outcome().is_some_and(|end| end.winner == Some(winner)), "Sian did not win {}", game.start());
        played += 1;
    }
    println!("Sian won all {played} won positions against perfect defence");
    Ok(())
}

fn compare(name: &str, args: &Compare) -> Result<()> {
    let (ending, (_, compact)) = (Ending::named(name, args.variant)?, solve(&[name], args.variant)?);
    let (mut plain, mut random) = (compact.clone(), Random(1));
    plain.insert(compact.solve_plainly(&ending)?);
    let (mut wins, mut even) = (0, 0);
    let positions = std::iter::repeat_with(|| ending.position(args.variant, random.bits())).flatten();
    for position in positions.take(args.positions) {
        let (found, expected) = (compact.verdict(&position)?, plain.verdict(&position)?);
        ensure!(found == expected, "{position}: {found:?}, and not {expected:?}");
        wins += usize::from(found.forced.is_some());
        even += usize::from(position.turn() == Color::White && found.forced.is_some_and(|win| win.plies % 2 == 0));
    }
    let longest = plain.census(&ending)?.len() - 1;
    println!(
        "{ending}: {} positions agree; {wins} are wins, {even} on an even ply; the longest takes {longest} moves",
        args.positions
    );
    Ok(())
}

fn survey() -> Result<Value> {
    let (_, tables) = solve(&STANDARD, RuleSet::MAKRUK)?;
    let mut rows = Vec::new();
    for name in STANDARD {
        let ending = Ending::named(name, RuleSet::MAKRUK)?;
        let census = tables.census(&ending)?;
        let mut row = json!({ "ending": name, "longest": census.len() - 1 });
        for rules in [RuleSet::OUK, RuleSet::MAKRUK, RuleSet::MAKRUK_SCHOOL] {
            let mut samples = (0_u64..).filter_map(|n| ending.position(rules, n.wrapping_mul(0x9e37_79b9)));
            let count = samples.find(|position| position.turn() == Color::White).and_then(|position| position.count());
            let allowed = usize::from(count.ok_or_else(|| anyhow!("{name} starts no count in {rules}"))?.moves_left());
            let in_time: u64 = census.iter().skip(1).take(allowed).sum();
            let percent = (1000.0 * in_time as f64 / census.iter().sum::<u64>() as f64).round() / 10.0;
            row[rules.id()] = json!({ "allowed": allowed, "percent": percent });
        }
        rows.push(row);
    }
    Ok(rows.into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_guide_quotes_the_tables() {
        let quoted: serde_json::Value =
            serde_json::from_str(include_str!("../../../web/src/features/learn/endgames/survey.json")).unwrap();
        assert_eq!(quoted, super::survey().unwrap());
    }
}
