//! The workshop in which the engine is trained and measured. It is not shipped.

mod arena;
mod files;
mod games;
mod openings;
mod progress;
mod selfplay;
mod train;
mod tune;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(about, version)]
enum Command {
    /// Play games against itself and add them to a file
    Selfplay(selfplay::Args),
    /// Fit the hand evaluation's weights to self-play results
    Tune(tune::Args),
    /// Train a network on self-play games
    Train(train::Args),
    /// Play a match between two UCI engines
    Match(arena::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Match(args) => arena::run(&args).map(|summary| println!("{summary}")),
    };
    result.map_or_else(
        |error| {
            eprintln!("mekong-lab: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
