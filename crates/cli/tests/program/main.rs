//! The `mekong` program, run as users run it.

mod commands;
mod convert;
mod review;
mod serve;
mod tables;
mod uci;

use std::io::Write;
use std::process::{Child, Command, Stdio};

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mekong"));
    command.args(arguments).current_dir(std::env::temp_dir());
    command.env("MEKONG_TABLES", concat!(env!("CARGO_TARGET_TMPDIR"), "/no-tables"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// What the program printed, or its message if it refused.
fn run(arguments: &[&str], input: &str) -> Result<String, String> {
    let mut child = spawn(arguments);
    // A program that refuses may exit before it has read anything.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
