use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result};
use mekong_engine::lab::Random;
use mekong_engine::{Engine, Limits, Network, Report, Unobserved};
use mekong_rules::{Action, Game, RuleSet};

use crate::games::{self, SelfplayGame};
use crate::progress::Progress;
use crate::{files, openings};

/// Each rule set, as often as it should be played.
const MIX: [(RuleSet, usize); 7] = [
    (RuleSet::MAKRUK, 8),
    (RuleSet::OUK, 5),
    (RuleSet::OUK_CASUAL, 4),
    (RuleSet::MAKRUK_SCHOOL, 1),
    (RuleSet::MAKRUK_OLD, 1),
    (RuleSet::MAKPONG, 1),
    (RuleSet::KAR_OUK, 4),
];

/// A game is called a draw when the score has stayed this near zero for this many plies without a capture.
const LEVEL_SCORE: i32 = 40;
const LEVEL_PLIES: u16 = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The file to add to [default: selfplay.games in the data folder]
    #[arg(long)]
    out: Option<PathBuf>,
    /// Stop when the file holds this many games [default: never]
    #[arg(long)]
    games: Option<u64>,
    /// No new depth is begun after this many nodes
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// Play only this rule set [default: a mix]
    #[arg(long)]
    variant: Option<RuleSet>,
    /// Play with this network instead of the built-in one
    #[arg(long)]
    network: Option<PathBuf>,
    /// Play with the hand evaluation
    #[arg(long, conflicts_with = "network")]
    hand: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let path = args.out.clone().unwrap_or_else(|| files::selfplay_folder().join("selfplay.games"));
    let network = args.network.as_deref().map_or_else(|| Ok(Network::strongest()), files::read_network)?;
    let file = files::open_to_append(&path)?;
    let found = games::parse(&files::read(&path)?).count() as u64;
    eprintln!("Adding to the {found} games in {}", path.display());

    let (begun, positions) = (AtomicU64::new(found), AtomicU64::new(0));
    let (progress, started) = (Progress::new(found, args.games), Instant::now());
    let work = || -> Result<()> {
        let mut engine = if args.hand { Engine::without_network() } else { Engine::new(network.clone()) };
        // A table that stays in the processor's cache is faster for such short searches.
        engine.set_hash_mb(1)?;
        let mut random = Random(RandomState::new().hash_one(thread::current().id()));
        while begun.fetch_add(1, Relaxed) < args.games.unwrap_or(u64::MAX) {
            let game = play(&mut engine, args.variant, args.nodes, &mut random);
            (&file).write_all(&game.to_bytes()).with_context(|| format!("cannot write to {}", path.display()))?;
            let positions = positions.fetch_add(game.plies.len() as u64, Relaxed);
            let rate = positions as f64 / started.elapsed().as_secs_f64();
            progress.advance(format!("games, {positions} new positions, {rate:.0} a second"));
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..args.threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("self-play does not panic"))
    })
}

fn play(engine: &mut Engine, rules: Option<RuleSet>, nodes: u64, random: &mut Random) -> SelfplayGame {
    engine.clear();
    let game = opening(rules, 700, engine, random);
    let mut limits = Limits::nodes(nodes * 8);
    limits.soft_nodes = Some(nodes);
    play_out(game, |game| engine.search(game, &limits, &mut Unobserved))
}

/// A random opening in these rules or else in any, with neither side ahead by more than `tolerance`.
pub fn opening(rules: Option<RuleSet>, tolerance: i32, engine: &mut Engine, random: &mut Random) -> Game {
    let mix: Vec<RuleSet> = MIX.iter().flat_map(|&(rules, share)| std::iter::repeat_n(rules, share)).collect();
    let rules = rules.or(random.pick(&mix)).expect("the mix is not empty");
    // Even games are mostly drawn and teach little, so many openings are long enough to lose material.
    openings::random(rules, 6 + random.below(22), tolerance, engine, random)
}

pub fn play_out(mut game: Game, mut search: impl FnMut(&Game) -> Report) -> SelfplayGame {
    let mut plies: Vec<_> = game.moves().map(|(_, mv)| (mv, None)).collect();
    let mut level_plies = 0;
    while game.outcome().is_none() && level_plies.min(game.position().quiet_plies()) < LEVEL_PLIES {
        let line = search(&game).lines.swap_remove(0);
        let (mv, score) = (line.moves[0], line.score.value());
        level_plies = if score.abs() <= LEVEL_SCORE { level_plies + 1 } else { 0 };
        plies.push((mv, Some(score as i16)));
        game.apply(Action::Move(mv)).expect("the engine plays legal moves");
    }
    SelfplayGame { rules: game.position().rules(), winner: game.outcome().and_then(|outcome| outcome.winner), plies }
}
