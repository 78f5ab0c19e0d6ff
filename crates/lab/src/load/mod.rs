//! Many live games at once against the real server, on loopback.

pub mod arena;
mod board;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::Instant;

use board::{Board, Codes, MOVE_EVERY, RULES};

use crate::server::{Server, cpu_time};

const BOARDS_A_ROUND: u32 = 250;

#[derive(clap::Args)]
pub struct Args {
    /// The games at once, each with two connections and a move every two seconds
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    games: u32,
    /// How long they play
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(2..=600))]
    seconds: u64,
    /// The `mekong` program [default: the one beside this]
    #[arg(long)]
    program: Option<PathBuf>,
    /// Its database [default: a new SQLite file]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Figures {
    moves: usize,
    /// The games that broke off.
    errors: usize,
    /// From when a move was due until the opponent had it.
    p99_ms: Option<f64>,
    /// The peak, where the system tells it.
    server_mb: Option<f64>,
    /// The CPU time for each move, pings included, of Mekong and of this program.
    server_us: Option<u128>,
    players_us: Option<u128>,
}

fn open_games(server: &Server, games: u32) -> Result<Vec<Codes>> {
    #[derive(Deserialize)]
    struct Round {
        boards: Vec<Codes>,
    }
    let agent = ureq::config::Config::builder().proxy(None).build().new_agent();
    let mut opened = Vec::new();
    for first in (0..games).step_by(BOARDS_A_ROUND as usize) {
        let board = json!({ "variant": RULES.id(), "white": "White", "black": "Black" });
        let boards = vec![board; BOARDS_A_ROUND.min(games - first) as usize];
        let round = json!({ "clock": { "initial": 600, "increment": 5 }, "boards": boards });
        let request =
            agent.post(format!("http://{}/api/v1/live/rounds", server.address)).content_type("application/json");
        let answer = request.send(round.to_string())?.body_mut().read_to_string()?;
        opened.extend(serde_json::from_str::<Round>(&answer)?.boards);
    }
    Ok(opened)
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    // All the players come from one address.
    let limits = ["--connection-limit", &(2 * args.games).to_string(), "--game-limit", &u32::MAX.to_string()];
    let server = Server::start(args.program.clone(), args.database.as_deref(), &limits)?;
    let joining = stream::iter(open_games(&server, args.games)?).map(|codes| Board::join(&server.address, codes));
    let boards: Vec<Board> = joining.buffer_unordered(50).try_collect().await?;

    let cpu_times = || [server.cpu_time(), cpu_time(std::process::id())];
    let cpu_at_start = cpu_times();
    let (start, mut playing) = (Instant::now(), JoinSet::new());
    for (number, board) in (0..).zip(boards) {
        playing.spawn(board.play(
            number.into(),
            start + MOVE_EVERY * number / args.games,
            start + Duration::from_secs(args.seconds),
        ));
    }
    // The boards come back still connected, so that no game's leaving falls among another's moves.
    let played = playing.join_all().await;
    let cpu_at_end = cpu_times();
    let faults: Vec<_> = played.iter().filter_map(|(_, result)| result.as_ref().err()).collect();
    if let Some(fault) = faults.first() {
        eprintln!("The first game to break off: {fault:#}");
    }
    let mut delays: Vec<_> = played.iter().flat_map(|(board, _)| &board.delays).collect();
    delays.sort();
    let percentile = |percent: usize| {
        delays.get(delays.len() * percent / 100).map(|delay| (delay.as_secs_f64() * 1e4).round() / 10.0)
    };
    let [server_us, players_us] = [0, 1]
        .map(|who| cpu_at_end[who]?.checked_sub(cpu_at_start[who]?)?.as_micros().checked_div(delays.len() as u128));
    let figures = Figures {
        moves: delays.len(),
        errors: faults.len(),
        p99_ms: percentile(99),
        server_mb: server.peak_megabytes(),
        server_us,
        players_us,
    };

    if args.json {
        println!("{}", serde_json::to_string(&figures)?);
    } else {
        let [median, p99, memory] = [percentile(50), figures.p99_ms, figures.server_mb]
            .map(|figure| figure.map_or("?".to_owned(), |figure| figure.to_string()));
        println!(
            "{} moves, {} errors; median {median} ms, 99th percentile {p99} ms; {memory} MB",
            figures.moves, figures.errors
        );
        if let Some((server, players)) = server_us.zip(players_us) {
            println!("CPU time a move: {server} µs in the server, {players} µs in the players");
        }
    }
    Ok(())
}
