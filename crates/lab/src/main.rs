//! The workshop in which the engine is trained and measured. It is not shipped.

mod adjudication;
mod arena;
mod book;
mod endings;
mod files;
mod games;
mod ladder;
mod load;
mod openings;
mod progress;
mod puzzles;
mod reviews;
mod seeks;
mod selfplay;
mod server;
mod speed;
mod spsa;
mod sync;
mod train;
mod tune;
mod wdl;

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
    /// Fit the win, draw and loss chances to self-play games
    Wdl(wdl::Args),
    /// Print a book of unbalanced openings
    Book(book::Args),
    /// Tune the search's margins and weights by play
    Spsa(spsa::Args),
    /// Play a match between two UCI engines
    Match(arena::Args),
    /// Compare two UCI engines' nodes a second
    Speed(speed::Args),
    /// Measure the levels against their targets
    Ladder(ladder::Args),
    /// Measure the rungs of the ladder of opponents against their targets
    Rungs(ladder::rungs::Args),
    /// Mine puzzles from self-play games
    Puzzles(puzzles::Args),
    /// Measure how many of the puzzles' mistakes review marks, and how many of Sian's moves
    Reviews(reviews::Args),
    /// Check the endgame tables, and survey the standard mates
    #[command(subcommand)]
    Endings(endings::Command),
    /// Play many live games at once against the server, and time their moves
    Load(load::Args),
    /// Play a large arena against the server, and time how soon each free player is paired
    Arena(load::arena::Args),
    /// Have many players seek a game at once, and time their pairing
    Seeks(seeks::Args),
    /// Time syncs among few accounts and among many, and a first sync of many games
    Sync(sync::Args),
    /// Print the games that pin the ranked levels' play
    Pin,
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Wdl(args) => wdl::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Spsa(args) => spsa::run(&args),
        Command::Match(args) => arena::run(&args).map(|summary| println!("{summary}")),
        Command::Speed(args) => speed::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Rungs(args) => ladder::rungs::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Reviews(args) => reviews::run(&args),
        Command::Endings(command) => endings::run(&command),
        Command::Load(args) => load::run(&args),
        Command::Arena(args) => load::arena::run(&args),
        Command::Sync(args) => sync::run(&args),
        Command::Seeks(args) => seeks::run(&args),
        Command::Pin => ladder::pin(),
    };
    result.map_or_else(
        |error| {
            eprintln!("mekong-lab: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
