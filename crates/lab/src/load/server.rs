//! The server under load.

use std::env::consts::EXE_SUFFIX;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::json;
use tempfile::TempDir;

use super::board::{Codes, RULES};

const BOARDS_A_ROUND: u32 = 250;

pub struct Server {
    pub address: String,
    process: Child,
    _folder: TempDir,
}

impl Server {
    pub fn start(program: Option<PathBuf>, database: Option<&str>, games: u32) -> Result<Server> {
        let program = program.unwrap_or(env::current_exe()?.with_file_name(format!("mekong{EXE_SUFFIX}")));
        let folder = TempDir::new()?;
        let database = database.map_or_else(|| folder.path().join("load.sqlite"), PathBuf::from);
        let mut process = Command::new(&program)
            .args(["serve", "--port", "0", "--database"])
            .arg(database)
            // All the players come from one address.
            .args(["--connection-limit", &(2 * games).to_string(), "--game-limit", &u32::MAX.to_string()])
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}: build it, or name it with --program", program.display()))?;
        let greeting = process.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        let address = greeting.and_then(|line| line.split('/').nth(2).map(str::to_owned));
        Ok(Server { address: address.context("the server did not start")?, process, _folder: folder })
    }

    pub fn open_games(&self, games: u32) -> Result<Vec<Codes>> {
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
                agent.post(format!("http://{}/api/v1/live/rounds", self.address)).content_type("application/json");
            let answer = request.send(round.to_string())?.body_mut().read_to_string()?;
            opened.extend(serde_json::from_str::<Round>(&answer)?.boards);
        }
        Ok(opened)
    }

    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
        Some((kilobytes.parse::<f64>().ok()? / 1024.0).round())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
