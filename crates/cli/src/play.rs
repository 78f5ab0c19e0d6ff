//! A game in the terminal, against the computer or a friend.

use std::io::{self, Write};

use anyhow::{Result, bail};
use mekong_engine::{Engine, Level, Limits, Network, Opponent, Unobserved};
use mekong_rules::{Action, Color, Counting, Game};

use crate::diagram;
use crate::start::Start;

const HELP: &str = "Type a move (e4, Nd2 or b1d2), or: moves, hint, undo, count, draw, resign, help, quit.
K king, M queen, S bishop, N knight, R rook, P pawn; capitals are White; ~ marks a promoted pawn.";

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
    Random,
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// The computer's level: easy, normal or expert
    #[arg(long, default_value_t = Level::Easy)]
    level: Level,
    /// Your side
    #[arg(long, value_enum, default_value = "white")]
    color: Side,
    /// Fixes the computer's play [default: random]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..1 << 53))]
    seed: Option<u64>,
    /// Play a friend at this keyboard instead of the computer
    #[arg(long, conflicts_with_all = ["level", "color", "seed"])]
    friend: bool,
}

struct Table {
    game: Game,
    /// The computer and its side, unless two people play.
    computer: Option<(Opponent, Color)>,
    /// What a win over the computer is worth; nothing after help.
    points: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let mut start = args.start.position(Counting::Declared)?;
    start.start_due_count();
    let seed = args.seed.map_or_else(|| getrandom::u64().map(|bits| bits >> 11), Ok)?;
    let computer_side = match args.color {
        Side::White => Color::Black,
        Side::Black => Color::White,
        Side::Random => Color::ALL[seed as usize % 2],
    };
    let mut table = Table {
        game: Game::new(start),
        computer: (!args.friend).then(|| (Opponent::new(Network::levels(), args.level, seed), computer_side)),
        points: if args.friend || args.start.is_set_up() { 0 } else { args.level.points() },
    };

    let (mut out, mut shown) = (io::stdout(), None);
    writeln!(out, "{HELP}")?;
    loop {
        if let Some(reply) = table.computer_turn()? {
            writeln!(out, "{reply}")?;
        }
        if shown.replace(table.game.actions().to_vec()).is_none_or(|shown| shown != table.game.actions()) {
            writeln!(out, "\n{}", diagram::of(&table.game, table.player()))?;
        }
        if let Some(outcome) = table.game.outcome() {
            if outcome.winner == Some(table.player()) && table.points > 0 {
                writeln!(out, "A win over {} is worth {} points.", args.level, table.points)?;
            }
            return Ok(());
        }
        write!(out, "> ")?;
        out.flush()?;
        let mut line = Vec::new();
        io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)?;
        match String::from_utf8_lossy(&line).trim() {
            text if line.is_empty() || text == "quit" => return Ok(()),
            "" => {}
            text => writeln!(out, "{}", table.obey(text).unwrap_or_else(|error| format!("Not possible: {error}.")))?,
        }
    }
}

impl Table {
    fn player(&self) -> Color {
        self.computer.as_ref().map_or(self.game.position().turn(), |&(_, side)| !side)
    }

    fn computer_turn(&mut self) -> Result<Option<String>> {
        let is_its_turn = self.game.outcome().is_none() && self.game.position().turn() != self.player();
        let Some(turn) = self.computer.as_ref().filter(|_| is_its_turn).and_then(|(it, _)| it.turn(&self.game)) else {
            return Ok(None);
        };
        if turn.accepts_draw && self.game.is_draw_offered() {
            self.game.apply(Action::AgreeDraw)?;
            return Ok(Some("The computer takes the draw that your count offers.".to_owned()));
        }
        let count = match turn.count {
            Some(Action::StartCount) => "starts counting (type draw to accept a draw) and ",
            Some(_) => "stops counting and ",
            None => "",
        };
        let reply = format!("The computer {count}plays {}.", self.game.position().san(turn.mv));
        turn.actions().try_for_each(|action| self.game.apply(action))?;
        Ok(Some(reply))
    }

    /// Carries out what the player typed, and returns the answer.
    fn obey(&mut self, text: &str) -> Result<String> {
        let position = self.game.position().clone();
        let action = match text {
            "help" => return Ok(HELP.to_owned()),
            "moves" => return Ok(position.legal_moves().iter().map(|&mv| position.san(mv) + " ").collect()),
            "hint" => {
                let report =
                    Engine::new(Network::strongest()).search(&self.game, &Limits::nodes(300_000), &mut Unobserved);
                let hint = report.best_move().map(|mv| position.san(mv)).unwrap_or_default();
                return Ok(format!("Try {hint}.{}", self.forfeit_points()));
            }
            "undo" => return self.undo(),
            "draw" if !self.is_draw_agreed() => return Ok("The computer plays on.".to_owned()),
            "draw" => Action::AgreeDraw,
            "resign" => Action::Resign(position.turn()),
            "count" if self.game.can_stop_count() => Action::StopCount,
            "count" | "count-start" => Action::StartCount,
            "count-stop" => Action::StopCount,
            _ => Action::Move(self.game.read_move(text)?),
        };
        self.game.apply(action)?;
        Ok(if let Action::Move(mv) = action {
            format!("{} plays {}.", position.turn(), position.san(mv))
        } else {
            "Done.".to_owned()
        })
    }

    fn undo(&mut self) -> Result<String> {
        let (mut earlier, player) = (self.game.clone(), self.player());
        while earlier.undo() {
            if self.computer.is_none() || earlier.position().turn() == player {
                self.game = earlier;
                return Ok(format!("Taken back.{}", self.forfeit_points()));
            }
        }
        bail!("there is no move to take back")
    }

    fn is_draw_agreed(&self) -> bool {
        self.computer.is_none() || self.game.is_draw_offered() || Opponent::accepts_draw(&Network::levels(), &self.game)
    }

    fn forfeit_points(&mut self) -> &'static str {
        if std::mem::take(&mut self.points) > 0 { " This game is now worth no points." } else { "" }
    }
}
