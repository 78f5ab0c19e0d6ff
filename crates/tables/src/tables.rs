use std::collections::HashMap;
use std::sync::Arc;

use mekong_rules::{ByColor, Color, Position, Square};

use crate::compact::{Precision, STRIDE};
use crate::row::Entry;
use crate::table::orient;
use crate::{Ending, Forced, NotCovered, Table, Verdict, deadline, ending};

/// A table that is needed and has not been inserted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the table {0} has not been made")]
pub struct MissingTable(pub Ending);

/// Why a probe has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProbeError {
    /// No table could answer.
    #[error(transparent)]
    NotCovered(#[from] NotCovered),
    /// A table could, but it is not here.
    #[error(transparent)]
    Missing(#[from] MissingTable),
}

/// The tables at hand. A clone shares them.
#[derive(Clone, Debug, Default)]
pub struct Tables(HashMap<Ending, Arc<Table>>);

impl Tables {
    /// Adds a table, in place of any of the same ending.
    pub fn insert(&mut self, table: Table) {
        self.0.insert(table.ending().clone(), Arc::new(table));
    }

    /// Whether the table of `ending` is here, or that of the whole if it is a part.
    pub fn has(&self, ending: &Ending) -> bool {
        self.0.contains_key(ending) || self.0.contains_key(&ending.part(None))
    }

    /// The most men of any table here, kings included, or 0 if there is none.
    pub fn most_men(&self) -> usize {
        self.0.keys().map(Ending::men).max().unwrap_or(0)
    }

    pub(crate) fn get(&self, ending: Ending) -> Result<&Table, MissingTable> {
        self.0.get(&ending).map(Arc::as_ref).ok_or(MissingTable(ending))
    }

    /// How `position` ends. A piece or simple count that is due starts at once, and a board count after the next move.
    pub fn verdict(&self, position: &Position) -> Result<Verdict, ProbeError> {
        self.probe(position, Precision::Exact)
    }

    /// As [`Tables::verdict`], with the same winner, but quick enough for a search: a
    /// [compact](Ending::is_compact) table may overstate a distance by up to three moves.
    pub fn estimate(&self, position: &Position) -> Result<Verdict, ProbeError> {
        let rounded = self.probe(position, Precision::Rounded)?;
        let is_close = |(forced, left): (Forced, u16)| (left + 1..left + 2 * u16::from(STRIDE)).contains(&forced.plies);
        if rounded.forced.zip(rounded.plies_left).is_some_and(is_close) { self.verdict(position) } else { Ok(rounded) }
    }

    fn probe(&self, position: &Position, precision: Precision) -> Result<Verdict, ProbeError> {
        let (men, turn) = (ending::arrange(position)?, position.turn());
        let ending = Ending::new(men.material.clone(), position.rules());
        let counts_to_mate = ending.as_ref().is_some_and(|ending| ending.rules.is_none());
        let kings = ByColor(Color::ALL.map(|color| position.king(color)));
        let entry = match ending {
            Some(ending) => {
                let table = self
                    .get(ending.clone())
                    .or_else(|missing| self.get(ending.part_with(position.board())).map_err(|_| missing))?;
                let oriented = orient(&men, Square::from_index, kings, turn);
                match table.sets() {
                    Some(sets) => sets.entry(table, self, oriented, precision)?,
                    None => table.entry(oriented),
                }
            }
            None => position.outcome().and_then(|outcome| outcome.winner).map(|_| Entry { wins: false, plies: 0 }),
        };
        let forced = entry.map(|Entry { wins, plies }| Forced {
            winner: if wins { turn } else { !turn },
            plies: plies.into(),
            is_mate: counts_to_mate || plies == 0,
            is_winners_turn: wins,
        });
        Ok(Verdict { forced, plies_left: deadline::plies_left(position, &men.material) })
    }
}
