//! An arena whose players finish a game every few seconds, and ask for the next at once.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use mekong_engine::lab::Random;
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};

use super::board::{Player, RULES};
use crate::seeks::{post, sign_up};
use crate::server::Server;

/// How long those who were free by the end are given to be paired. The others play on meanwhile.
const GRACE: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// How many play. Each game lasts 2 to 10 seconds
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..=2000))]
    players: u32,
    /// How long they play
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=600))]
    seconds: u64,
    /// The `mekong` program [default: the one beside this]
    #[arg(long)]
    program: Option<PathBuf>,
    /// Its database [default: a new SQLite file]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

/// From when a player was free until they had their seat.
struct Wait {
    since: Instant,
    paired: Option<(Instant, String)>,
}

struct Arena {
    address: String,
    path: String,
    waits: Mutex<Vec<Wait>>,
}

impl Arena {
    async fn join(&self, number: u32) -> Result<String> {
        let path = format!("{}/players", self.path);
        let (_, entry) = post(&self.address, &path, "", json!({ "name": format!("Player {number}") })).await?;
        Ok(entry["code"].as_str().with_context(|| format!("a player could not join: {entry}"))?.to_owned())
    }

    /// The game, and whether the player has White.
    async fn next_game(&self, code: &str) -> Result<(String, bool)> {
        let index = {
            let mut waits = self.waits.lock().unwrap();
            waits.push(Wait { since: Instant::now(), paired: None });
            waits.len() - 1
        };
        let mut seat = Value::Null;
        while seat.is_null() {
            seat = post(&self.address, &format!("{}/games", self.path), "", json!({ "code": code })).await?.1;
        }
        let game = seat["game"].as_str().with_context(|| format!("a player was refused: {seat}"))?;
        self.waits.lock().unwrap()[index].paired = Some((Instant::now(), game.to_owned()));
        Ok((game.to_owned(), seat["color"] == "white"))
    }

    async fn keep_playing(&self, code: &str, mut random: Random) -> Result<()> {
        loop {
            let (game, is_white) = self.next_game(code).await?;
            let (step, action) = if is_white { (0, "e3e4") } else { (1, "d6d5") };
            let mut player = Player::connect(&self.address, &game, code).await?;
            player.wait_for(|game| game.actions.len() == step).await?;
            player.command(&game, &format!(r#"{{"type":"play","step":{step},"action":"{action}"}}"#)).await?;
            player.wait_for(|game| game.actions.len() >= 2).await?;
            // The game's id is random, so it can say who loses.
            if is_white == game.bytes().next().is_some_and(|byte| byte % 2 == 0) {
                sleep(Duration::from_millis(2000 + u64::from(random.below(8000)))).await;
                player.command(&game, r#"{"type":"resign"}"#).await?;
            }
            player.wait_for(|game| game.actions.len() == 3).await?;
        }
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    // All the players come from one address.
    let most = (4 * args.players).to_string();
    let limits = ["--connection-limit", &most, "--code-limit", &most];
    let server = Server::start(args.program.clone(), args.database.as_deref(), &limits)?;
    let host = sign_up(&server.address, &format!("Host {}", std::time::UNIX_EPOCH.elapsed()?.as_millis())).await?;
    let terms = json!({ "variant": RULES.id(), "clock": { "initial": 180, "increment": 2 }, "minutes": 60 });
    let (_, opened) = post(&server.address, "live/arenas", &host, terms).await?;
    let path = format!("live/arenas/{}", opened["arena"].as_str().with_context(|| format!("no arena: {opened}"))?);
    let arena = Arc::new(Arena { address: server.address.clone(), path, waits: Mutex::default() });
    let codes: Vec<_> =
        stream::iter(0..args.players).map(|number| arena.join(number)).buffered(4).try_collect().await?;

    let (end, mut playing) = (Instant::now() + Duration::from_secs(args.seconds), JoinSet::new());
    for (seed, code) in (0..).zip(codes) {
        let arena = arena.clone();
        playing.spawn(async move { arena.keep_playing(&code, Random(seed)).await });
    }
    if let Ok(Some(broken_off)) = timeout_at(end + GRACE, playing.join_next()).await {
        broken_off??;
    }

    let (mut seats, mut times) = (HashMap::<_, u32>::new(), Vec::new());
    let waits = arena.waits.lock().unwrap();
    for Wait { since, paired } in waits.iter().filter(|wait| wait.since < end) {
        let (at, game) = paired.as_ref().context("a player was never paired")?;
        *seats.entry(game).or_default() += 1;
        times.push((*at - *since).as_millis());
    }
    ensure!(seats.values().all(|&seats| seats <= 2), "a game has more than two players");
    times.sort_unstable();
    let [median, p99, longest] = [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{} players, {} games; paired after a median of {median} ms, 99th percentile {p99} ms, longest {longest} ms",
        args.players,
        seats.len()
    );
    Ok(())
}
