//! The real server, started to be measured.

use std::env::consts::EXE_SUFFIX;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use tempfile::TempDir;

pub struct Server {
    pub address: String,
    process: Child,
    _folder: TempDir,
}

impl Server {
    pub fn start(program: Option<PathBuf>, database: Option<&str>, options: &[&str]) -> Result<Server> {
        let program = program.unwrap_or(env::current_exe()?.with_file_name(format!("mekong{EXE_SUFFIX}")));
        let folder = TempDir::new()?;
        let database = database.map_or_else(|| folder.path().join("load.sqlite"), PathBuf::from);
        let mut process = Command::new(&program)
            .args(["serve", "--port", "0", "--database"])
            .arg(database)
            .args(options)
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot start {}: build it, or name it with --program", program.display()))?;
        let greeting = process.stdout.take().and_then(|output| BufReader::new(output).lines().next()?.ok());
        let address = greeting.and_then(|line| line.split('/').nth(2).map(str::to_owned));
        Ok(Server { address: address.context("the server did not start")?, process, _folder: folder })
    }

    pub fn cpu_time(&self) -> Option<Duration> {
        cpu_time(self.process.id())
    }

    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
        Some((kilobytes.parse::<f64>().ok()? / 1024.0).round())
    }
}

/// Of all a process's threads, where the system tells it.
pub fn cpu_time(process: u32) -> Option<Duration> {
    let nanoseconds = |thread: fs::DirEntry| -> Option<u64> {
        fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
    };
    let threads = fs::read_dir(format!("/proc/{process}/task")).ok()?;
    threads.flatten().map(nanoseconds).sum::<Option<u64>>().map(Duration::from_nanos)
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
