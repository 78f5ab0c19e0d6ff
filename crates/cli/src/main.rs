//! The `mekong` program.

mod admin;
mod bench;
mod convert;
mod diagram;
mod games;
mod location;
mod manual;
mod perft;
mod play;
mod review;
mod serve;
mod show;
mod start;
mod stopwatch;
mod table;
mod uci;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Play Ouk Chatrang and Makruk. With no command, it serves the app.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app, with accounts, the leaderboard and live games
    Serve(Box<serve::Args>),
    /// Play a game in the terminal
    Play(play::Args),
    /// Show the board after some moves, counted automatically
    Show(show::Args),
    /// Read game records, and write them as PGN, Thai notation or JSON
    Convert(convert::Args),
    /// Find the mistakes in games, as the app does
    Review(review::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Run the engine for a GUI or a match tool
    Uci(uci::Args),
    /// Probe or make the endgame tables
    #[command(subcommand)]
    Table(table::Command),
    /// Search fixed positions, and print the nodes and the speed
    Bench(bench::Args),
    /// Copy the SQLite database, even while it is being served
    Backup(admin::Backup),
    /// Look after an account
    #[command(subcommand)]
    Account(admin::Account),
    /// Read and settle what players have reported
    #[command(subcommand)]
    Report(admin::Report),
    /// Print the completions for a shell
    Completions(manual::Completions),
    /// Write the manual pages
    Man(manual::Man),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    // That is how Windows starts a program that is double-clicked.
    let is_on_desktop = cfg!(windows) && cli.command.is_none();
    let result = match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(args) => serve::run(&args, is_on_desktop),
        Command::Play(args) => play::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Uci(args) => uci::run(&args),
        Command::Table(command) => table::run(&command),
        Command::Bench(args) => bench::run(&args),
        Command::Backup(args) => admin::back_up(&args),
        Command::Account(command) => admin::change_account(&command),
        Command::Report(command) => admin::handle_reports(&command),
        Command::Completions(args) => manual::completions(&args, Cli::command()),
        Command::Man(args) => manual::man(&args, Cli::command()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output, such as `head`, has all that it wanted.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("mekong: {error:#}");
            if is_on_desktop && io::stdin().is_terminal() {
                eprintln!("Press Enter to close this window.");
                _ = io::stdin().lines().next();
            }
            ExitCode::FAILURE
        }
    }
}
