use std::fs::File;
use std::io::{self, Read, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail};
use mekong_rules::RuleSet;
use mekong_rules::record::{Note, Reader, Record};

/// The arguments that name a file of games.
#[derive(clap::Args)]
pub struct Games {
    /// Games in PGN, Thai notation or JSON, or - to read them from standard input
    file: PathBuf,
    /// The rule set of games that name none [default: the site's, or the first that allows every move]
    #[arg(long, value_name = "RULES")]
    variant: Option<RuleSet>,
}

impl Games {
    /// Writes what `write` makes of each good game. Notes and refusals go to standard error.
    pub fn print(&self, mut output: impl Write, mut write: impl FnMut(&Record) -> Result<String>) -> Result<()> {
        let is_piped = self.file.as_os_str() == "-";
        let cannot_read =
            || format!("cannot read {}", if is_piped { "standard input".into() } else { self.file.to_string_lossy() });
        let input: Box<dyn Read> = if is_piped {
            Box::new(io::stdin().lock())
        } else {
            Box::new(File::open(&self.file).with_context(cannot_read)?)
        };

        let mut notes = Notes::default();
        let (mut written, mut refused) = (0, 0);
        for game in Reader::new(input, self.variant).with_context(cannot_read)? {
            match game {
                Ok(entry) => {
                    output.write_all(write(&entry.record)?.as_bytes())?;
                    notes.add(entry.game, entry.notes);
                    written += 1;
                }
                Err(error) => {
                    notes.print();
                    output.flush()?;
                    if error.cause.is_about_input() {
                        return Err(anyhow!(error).context(cannot_read()));
                    }
                    eprintln!("mekong: {error}");
                    refused += 1;
                }
            }
        }
        notes.print();
        output.flush()?;
        if refused > 0 {
            bail!("games refused: {refused}; games written: {written}");
        }
        Ok(())
    }
}

/// A run of games with the same notes, so that a large file from one source gets them once.
#[derive(Default)]
struct Notes(Option<(RangeInclusive<usize>, Vec<Note>)>);

impl Notes {
    fn add(&mut self, game: usize, notes: Vec<Note>) {
        match &mut self.0 {
            Some((games, same)) if *same == notes => *games = *games.start()..=game,
            _ => {
                self.print();
                self.0 = Some((game..=game, notes));
            }
        }
    }

    fn print(&mut self) {
        let Some((games, notes)) = self.0.take() else { return };
        let (first, last) = games.into_inner();
        let which = if first == last { format!("game {first}") } else { format!("games {first} to {last}") };
        notes.iter().for_each(|note| eprintln!("note: {which}: {note}"));
    }
}
