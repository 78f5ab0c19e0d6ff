//! Times syncs against two real servers on loopback: one with few accounts, and one with many.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::server::Server;

/// The accounts of the smaller database. As many of the larger one's sync.
const FEW: i64 = 500;
const ITEMS_AN_ACCOUNT: usize = 5;
/// About that of a stored game.
const VALUE_BYTES: usize = 600;
const STEPS: [&str; 3] = ["fetching five items", "storing one", "nothing new"];

#[derive(clap::Args)]
pub struct Args {
    /// The accounts of the larger database
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(i64).range(FEW..=1_000_000))]
    accounts: i64,
    /// The `mekong` program [default: the one beside this]
    #[arg(long)]
    program: Option<PathBuf>,
    /// Two empty PostgreSQL databases, which psql fills [default: new SQLite files, which sqlite3 fills]
    #[arg(long, value_name = "URL", num_args = 2)]
    databases: Vec<String>,
}

/// A server whose accounts all have items.
struct Site {
    server: Server,
    agent: ureq::Agent,
}

fn execute(database: &str, sql: &str) -> Result<()> {
    let (program, options): (_, &[_]) = if database.starts_with("postgres") {
        ("psql", &["--command"])
    } else {
        ("sqlite3", &["-cmd", ".timeout 20000"])
    };
    let status = Command::new(program).arg(database).args(options).arg(sql).stdout(Stdio::null()).status();
    ensure!(status.with_context(|| format!("cannot run {program}"))?.success(), "{program} failed");
    Ok(())
}

fn game(id: usize) -> Value {
    json!({ "collection": "games", "id": format!("{:08x}", crc32fast::hash(&id.to_le_bytes())), "value": value() })
}

fn value() -> String {
    "x".repeat(VALUE_BYTES - 2)
}

impl Site {
    fn start(program: Option<PathBuf>, database: &str, accounts: i64) -> Result<Site> {
        let server = Server::start(program, Some(database), &[])?;
        // A player's token is their number. They are spread over the accounts.
        let session = |player| {
            format!("('{}', {}, 1e10)", hex::encode(Sha256::digest(format!("{player}"))), 1 + player * accounts / FEW)
        };
        let sessions = (0..FEW).map(session).collect::<Vec<_>>().join(", ");
        let (value, count, size) = (value(), ITEMS_AN_ACCOUNT, VALUE_BYTES + 6);
        let numbers = |last| {
            format!("WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})")
        };
        let fill = format!(
            "{} INSERT INTO accounts (id, name, name_key, password_hash, recovery_hash, created_at)
             SELECT n, 'player ' || n, 'player ' || n, '', '', 0 FROM numbers;
             {} INSERT INTO synced_items (account, collection, id, sequence, size, value)
             SELECT accounts.id, 'games', CAST(n AS TEXT), n, {size}, '\"{value}\"' FROM accounts, numbers;
             INSERT INTO synced_batches SELECT id, 1, id, {count}, {count}, {count} * {size}, 0 FROM accounts;
             INSERT INTO sessions SELECT name, id, 1e10 FROM accounts;
             INSERT INTO sessions VALUES {sessions};",
            numbers(accounts),
            numbers(count as i64),
        );
        execute(database, &fill)?;
        // What each database would soon do by itself.
        execute(database, if database.starts_with("postgres") { "ANALYZE" } else { "PRAGMA wal_checkpoint" })?;
        Ok(Site { server, agent: ureq::config::Config::builder().proxy(None).build().new_agent() })
    }

    fn sync(&self, player: i64, cursor: &Value, items: &[Value]) -> Result<Value> {
        let request = self.agent.post(format!("http://{}/api/v1/sync", self.server.address));
        let request = request.content_type("application/json").header("cookie", format!("mekong={player}"));
        let mut answer = request.send(json!({ "cursor": cursor, "items": items }).to_string())?;
        Ok(serde_json::from_str(&answer.body_mut().read_to_string()?)?)
    }

    /// The seconds that each of the steps takes.
    fn visit(&self, player: i64) -> Result<[f64; 3]> {
        let (mut cursor, mut seconds) = (Value::Null, [0.0; 3]);
        for (step, items) in [&[][..], &[game(0)], &[]].into_iter().enumerate() {
            let started = Instant::now();
            let mut answer = self.sync(player, &cursor, items)?;
            seconds[step] = started.elapsed().as_secs_f64();
            let is_right = if step == 0 { count(&answer) == ITEMS_AN_ACCOUNT } else { answer["stored"] == true };
            ensure!(is_right, "a wrong answer to {}: {answer}", STEPS[step]);
            cursor = answer["cursor"].take();
        }
        Ok(seconds)
    }

    /// The seconds for one device to store this many games, and for another to fetch them.
    fn first_sync(&self, player: i64, games: usize) -> Result<[f64; 2]> {
        let before = self.sync(player, &Value::Null, &[])?["cursor"].take();
        let items: Vec<_> = (0..games).map(game).collect();
        let (started, mut cursor) = (Instant::now(), before.clone());
        for batch in items.chunks(500) {
            cursor = self.sync(player, &cursor, batch)?["cursor"].take();
        }
        let storing = started.elapsed().as_secs_f64();

        let (started, mut answer, mut fetched) = (Instant::now(), json!({ "cursor": before, "more": true }), 0);
        while answer["more"] == true {
            answer = self.sync(player, &answer["cursor"], &[])?;
            fetched += count(&answer);
        }
        ensure!(fetched == games, "{fetched} of {games} games came back");
        Ok([storing, started.elapsed().as_secs_f64()])
    }
}

fn count(answer: &Value) -> usize {
    answer["items"].as_array().map_or(0, Vec::len)
}

fn median<const N: usize>(rounds: &[[f64; N]], step: usize) -> f64 {
    let mut seconds: Vec<_> = rounds.iter().map(|round| round[step]).collect();
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn compare<const N: usize>(steps: [&str; N], [smaller, larger]: &[Vec<[f64; N]>; 2]) {
    for (index, step) in steps.iter().enumerate() {
        let [one, other] = [smaller, larger].map(|rounds| 1000.0 * median(rounds, index));
        println!("  {step}: {one:.2} ms and {other:.2} ms, ratio {:.2}", other / one);
    }
}

pub fn run(args: &Args) -> Result<()> {
    let folder = TempDir::new()?;
    let start = |index: usize, accounts| {
        let file = folder.path().join(format!("{index}.sqlite")).display().to_string();
        Site::start(args.program.clone(), args.databases.get(index).unwrap_or(&file), accounts)
    };
    let sites = [start(0, FEW)?, start(1, args.accounts)?];

    // What is compared takes turns, so that a slow spell of the machine falls on both.
    let mut visits = [Vec::new(), Vec::new()];
    for player in 0..FEW {
        for (site, visits) in sites.iter().zip(&mut visits) {
            visits.push(site.visit(player)?);
        }
    }
    println!("The median sync among {FEW} accounts and among {}:", args.accounts);
    compare(STEPS, &visits);

    let mut first_syncs = [Vec::new(), Vec::new()];
    for round in 0..3 {
        for (index, games) in [2000, 20_000].into_iter().enumerate() {
            first_syncs[index].push(sites[1].first_sync(2 * round + index as i64, games)?);
        }
    }
    println!("The median first sync of 2,000 games and of 20,000:");
    compare(["storing", "fetching"], &first_syncs);
    Ok(())
}
