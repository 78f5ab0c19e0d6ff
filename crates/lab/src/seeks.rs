//! Many players who all seek a game at the same moment.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::server::Server;

#[derive(clap::Args)]
pub struct Args {
    /// How many seek, rounded up to a whole number of games
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..=20_000))]
    players: u32,
    /// Sign them up first, and seek rated games
    #[arg(long)]
    rated: bool,
    /// The `mekong` program [default: the one beside this]
    #[arg(long)]
    program: Option<PathBuf>,
    /// Its database [default: a new SQLite file]
    #[arg(long, value_name = "URL")]
    database: Option<String>,
}

/// Returns the answer's head and body. A blocking client would need a thread for each player.
pub async fn post(address: &str, path: &str, cookie: &str, body: Value) -> Result<(String, Value)> {
    let (mut stream, body, mut answer) = (TcpStream::connect(address).await?, body.to_string(), String::new());
    let head = format!("host: {address}\r\nconnection: close\r\ncookie: {cookie}\r\ncontent-type: application/json");
    let request = format!("POST /api/v1/{path} HTTP/1.1\r\n{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).await?;
    stream.read_to_string(&mut answer).await?;
    let (head, body) = answer.split_once("\r\n\r\n").context("the server hung up")?;
    Ok((head.to_owned(), if body.is_empty() { Value::Null } else { serde_json::from_str(body)? }))
}

/// Returns the account's cookie.
pub async fn sign_up(address: &str, name: &str) -> Result<String> {
    let (head, body) = post(address, "accounts", "", json!({ "name": name, "password": "correct horse" })).await?;
    let cookie = head.lines().find_map(|line| line.strip_prefix("set-cookie: ")?.split(';').next());
    Ok(cookie.with_context(|| format!("a sign-up was refused: {body}"))?.to_owned())
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let games = args.players.div_ceil(2);
    // All the players come from one address.
    let options = ["--connection-limit", "--game-limit", "--sign-up-limit"].map(|limit| [limit, "1000000"]).concat();
    let server = Server::start(args.program.clone(), args.database.as_deref(), &options)?;
    // A database may be used for several runs.
    let run = std::time::UNIX_EPOCH.elapsed()?.as_millis();
    let names: Vec<_> = (0..2 * games).map(|number| format!("Player {run} {number:05}")).collect();
    let signing_up = stream::iter(&names).map(|name| sign_up(&server.address, name));
    let cookies =
        if args.rated { signing_up.buffered(4).try_collect().await? } else { vec![String::new(); names.len()] };

    let (start, mut seeking) = (Instant::now(), JoinSet::new());
    for (number, (key, cookie)) in names.into_iter().zip(cookies).enumerate() {
        let (variant, minutes) = (["ouk", "makruk"][number / 2 % 2], [3, 5, 10, 15][number / 4 % 4]);
        let seek = json!({ "variant": variant, "clock": { "initial": minutes * 60, "increment": 5 }, "rated": args.rated, "key": key });
        let address = server.address.clone();
        seeking
            .spawn(async move { anyhow::Ok((post(&address, "live/seeks", &cookie, seek).await?.1, start.elapsed())) });
    }
    let (mut colors, mut waits) = (HashMap::<_, Vec<_>>::new(), Vec::new());
    for answer in seeking.join_all().await {
        let (seat, wait) = answer?;
        let game = seat["game"].as_str().with_context(|| format!("a player was not paired: {seat}"))?;
        colors.entry(game.to_owned()).or_default().push(seat["color"].clone());
        waits.push(wait.as_millis());
    }
    ensure!(
        colors.values().all(|colors| colors.len() == 2 && colors[0] != colors[1]),
        "a game lacks a White or a Black"
    );
    waits.sort_unstable();
    let (median, last) = (waits[waits.len() / 2], waits[waits.len() - 1]);
    println!(
        "{} players in {} games; half were paired after {median} ms, and all after {last} ms",
        waits.len(),
        colors.len()
    );
    Ok(())
}
