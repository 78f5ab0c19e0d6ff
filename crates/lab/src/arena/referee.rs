//! Plays one game between two engines.

use std::fmt::Write;
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use mekong_rules::{Action, ByColor, Color, Game};

use super::player::Player;
use crate::adjudication::ruling;

/// How long engines may think. It parses from `100ms`, `20000nodes`, or `10+0.1` for a clock in seconds.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    MoveTime(u64),
    Nodes(u64),
    Clock { start: Duration, increment: Duration },
}

impl FromStr for Pace {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Pace> {
        let seconds = |text: &str| Duration::try_from_secs_f64(text.parse().ok()?).ok();
        let move_time = || Some(Pace::MoveTime(text.strip_suffix("ms")?.parse().ok()?));
        let nodes = || Some(Pace::Nodes(text.strip_suffix("nodes")?.parse().ok()?));
        let clock = || {
            let (start, increment) = text.split_once('+')?;
            Some(Pace::Clock { start: seconds(start)?, increment: seconds(increment)? })
        };
        move_time().or_else(nodes).or_else(clock).context("write it like 100ms, 20000nodes or 10+0.1")
    }
}

pub struct Played {
    game: Game,
    pub winner: Option<Color>,
    /// The outcome's reason, or `illegal-move`.
    pub ending: &'static str,
}

pub fn play(mut game: Game, players: &mut ByColor<&mut Player>, pace: Pace, adjudicate: bool) -> Result<Played> {
    let mut for_white = Vec::new();
    players.0.iter_mut().try_for_each(|player| player.new_game())?;
    let mut clocks = ByColor([if let Pace::Clock { start, .. } = pace { start } else { Duration::ZERO }; 2]);
    loop {
        if let Some(outcome) = game.outcome() {
            return Ok(Played { game, winner: outcome.winner, ending: outcome.reason.id() });
        }
        let us = game.position().turn();
        let limits = match pace {
            Pace::MoveTime(milliseconds) => format!("movetime {milliseconds}"),
            Pace::Nodes(nodes) => format!("nodes {nodes}"),
            Pace::Clock { increment, .. } => {
                let ([white, black], increment) = (clocks.0.map(|clock| clock.as_millis()), increment.as_millis());
                format!("wtime {white} btime {black} winc {increment} binc {increment}")
            }
        };
        let moves: String = game.moves().map(|(_, mv)| format!(" {mv}")).collect();
        let asked = Instant::now();
        let answer = players[us].search(&format!("startpos moves{moves}"), &limits)?;

        if let Pace::Clock { increment, .. } = pace {
            let Some(left) = clocks[us].checked_sub(asked.elapsed()) else {
                game.apply(Action::RunOutOfTime(us))?;
                continue;
            };
            clocks[us] = left + increment;
        }
        if !answer.best_move.parse().is_ok_and(|mv| game.apply(Action::Move(mv)).is_ok()) {
            return Ok(Played { game, winner: Some(!us), ending: "illegal-move" });
        }
        match answer.centipawns {
            Some(score) => for_white.push(us.pick(score, -score)),
            None => for_white.clear(),
        }
        if let Some(action) = ruling(&game, &for_white).filter(|_| adjudicate && game.outcome().is_none()) {
            game.apply(action)?;
        }
    }
}

impl Played {
    pub fn pgn(&self, names: ByColor<&str>, round: u32) -> String {
        let result = self.winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"));
        let tags = [
            ("Event", "mekong-lab match"),
            ("Round", &round.to_string()),
            ("White", names[Color::White]),
            ("Black", names[Color::Black]),
            ("Result", result),
            ("Variant", self.game.start().rules().id()),
            ("Termination", self.ending),
        ];
        let mut pgn: String = tags.iter().map(|(tag, value)| format!("[{tag} {value:?}]\n")).collect();
        for (ply, (position, mv)) in self.game.moves().enumerate() {
            let number = if ply % 2 == 0 { format!("{}. ", position.move_number()) } else { String::new() };
            let _ = write!(pgn, "{}{number}{}", if ply % 10 == 0 { '\n' } else { ' ' }, position.san(mv));
        }
        pgn + &format!(" {result}\n\n")
    }
}
