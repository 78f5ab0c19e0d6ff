use std::io;

use anyhow::{Context, Result};
use mekong_rules::{Counting, Position, RuleSet};

/// The options that choose a position to start from.
#[derive(clap::Args)]
pub struct Start {
    /// The rule set: ouk-casual, ouk, kar-ouk, makruk, makruk-competition, makruk-school, makruk-old or makpong
    #[arg(long, default_value_t, value_name = "RULES")]
    variant: RuleSet,
    /// The position, or - to read it from standard input [default: the start]
    #[arg(long)]
    fen: Option<String>,
}

impl Start {
    pub fn position(&self, counting: Counting) -> Result<Position> {
        let mut line = String::new();
        let fen = match self.fen.as_deref() {
            None => return Ok(Position::start(self.variant, counting)),
            Some("-") => {
                io::stdin().read_line(&mut line).context("cannot read the FEN from standard input")?;
                line.trim_start_matches('\u{feff}')
            }
            Some(fen) => fen,
        };
        Ok(Position::from_fen(self.variant, counting, fen)?)
    }

    pub fn is_set_up(&self) -> bool {
        self.fen.is_some()
    }
}
