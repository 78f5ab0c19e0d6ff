//! Retrograde analysis: from the mates and the moves that leave the table, one ply further back in each round.
//!
//! Each set of positions is a bitboard of Black's king for each row. White's wins are found first, and then Black's.

mod exits;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mekong_rules::{Bitboard, ByColor, Color};
use rayon::prelude::*;

pub use exits::Exit;
use exits::Exits;

use crate::layout::Layout;
use crate::row::{Entry, Row};
use crate::{Ending, MissingTable, Table, Tables, compact};

/// What a row's byte can hold, with room to add a ply.
const MOST_PLIES: u8 = 253;
/// The fewest rows that are worth handing to another thread.
const BATCH: usize = 1024;

impl Tables {
    /// Solves an ending on all cores. The endings that it can turn into must be here: see [`Ending::with_needs`].
    /// `progress` is told each distance as it is reached, in plies.
    ///
    /// # Panics
    /// It may if a table that it needs was forged: changed, and given a checksum to match.
    pub fn solve(&self, ending: &Ending, mut progress: impl FnMut(u8)) -> Result<Table, MissingTable> {
        self.solve_reporting(ending, &mut progress)
    }

    /// Not generic, so that it is compiled with this crate's optimisation and not the caller's.
    fn solve_reporting(&self, ending: &Ending, progress: &mut dyn FnMut(u8)) -> Result<Table, MissingTable> {
        if compact::suits(&ending.material) {
            return compact::solve(ending, self, progress);
        }
        self.solve_in_full(ending, progress)
    }

    /// Makes a table that holds every position's entry.
    pub(crate) fn solve_in_full(&self, ending: &Ending, progress: &mut dyn FnMut(u8)) -> Result<Table, MissingTable> {
        let layout = Layout::new(&ending.material);
        let exits = Exits::new(ending, &layout, self)?;
        let mut rows = ByColor(Color::ALL.map(|_| bytemuck::zeroed_vec(layout.rows())));
        let [white, black] = &mut rows.0;
        Solver::new(&layout, Color::White, white, black).run(&exits, progress);
        if !ending.material.is_chase() {
            Solver::new(&layout, Color::Black, black, white).run(&exits, progress);
        }
        Ok(Table::pack(ending, rows))
    }
}

/// The distances at which an exit ends a line.
struct Due([AtomicBool; 256]);

impl Due {
    fn new() -> Due {
        Due([const { AtomicBool::new(false) }; _])
    }

    fn add(&self, plies: u8) {
        if !self.has(plies) {
            self.0[usize::from(plies)].store(true, Relaxed);
        }
    }

    fn has(&self, plies: u8) -> bool {
        self.0[usize::from(plies)].load(Relaxed)
    }

    fn last(&self) -> u8 {
        (0..=u8::MAX).rfind(|&plies| self.has(plies)).unwrap_or(0)
    }
}

/// Finds one side's wins. Until a position is decided, its entry holds the best that its exits offer.
struct Solver<'a> {
    layout: &'a Layout,
    winner: Color,
    winner_rows: &'a mut [Row],
    loser_rows: &'a mut [Row],
    /// The winner is to move, and no win is known yet.
    open: Vec<u64>,
    /// The winner is to move and has an exit that wins, though a quicker way may turn up.
    assured: Vec<u64>,
    /// The loser is to move, no exit saves it, and no loss is known yet.
    threatened: Vec<u64>,
    /// The loser is to move, and loses.
    lost: Vec<u64>,
}

impl<'a> Solver<'a> {
    fn new(layout: &'a Layout, winner: Color, winner_rows: &'a mut [Row], loser_rows: &'a mut [Row]) -> Solver<'a> {
        let [open, assured, threatened, lost] = [(); 4].map(|()| vec![0; layout.rows()]);
        Solver { layout, winner, winner_rows, loser_rows, open, assured, threatened, lost }
    }

    fn run(mut self, exits: &Exits, progress: &mut dyn FnMut(u8)) {
        let (wins_due, losses_due) = (self.begin_wins(exits), self.begin_losses(exits));
        let last_due = wins_due.last().max(losses_due.last());
        let mut newly_lost = vec![0; self.layout.rows()];
        let (mut has_new_wins, mut has_new_losses) = (false, true);
        let mut plies = 0;
        while has_new_wins || has_new_losses || plies < last_due {
            plies += 1;
            assert!(plies <= MOST_PLIES, "no ending that is covered is this long");
            progress(plies);
            // Both halves of a round must see only the rounds before, so the losses are added last.
            let has_lost = (has_new_wins || losses_due.has(plies)) && self.find_losses(plies, &mut newly_lost);
            has_new_wins = (has_new_losses || wins_due.has(plies)) && self.find_wins(plies, has_new_losses, &wins_due);
            has_new_losses = has_lost;
            if has_lost {
                self.lost.iter_mut().zip(&newly_lost).for_each(|(lost, new)| *lost |= new);
            }
        }
        for (row, &survivors) in self.loser_rows.iter_mut().zip(&self.threatened) {
            Bitboard(survivors).for_each(|king| row.set(king, None));
        }
    }

    fn begin_wins(&mut self, exits: &Exits) -> Due {
        let (layout, winner, due) = (self.layout, self.winner, Due::new());
        let rows = (&mut *self.winner_rows, &mut self.open, &mut self.assured).into_par_iter();
        rows.enumerate().with_min_len(BATCH).for_each(|(index, (row, open, assured))| {
            let placing = layout.placing(index);
            *open = layout.possible(&placing, winner).0;
            if *open == 0 {
                return;
            }
            exits.visit(&placing, winner, Bitboard(*open), |king, result| {
                let Some(win) = result.filter(|result| result.wins) else { return };
                if row.get(king).is_none_or(|best| win.plies < best.plies) {
                    row.set(king, result);
                    *assured |= Bitboard::of(king).0;
                    due.add(win.plies);
                }
            });
        });
        due
    }

    fn begin_losses(&mut self, exits: &Exits) -> Due {
        let (layout, loser, open, due) = (self.layout, !self.winner, &self.open, Due::new());
        let rows = (&mut *self.loser_rows, &mut self.threatened, &mut self.lost).into_par_iter();
        rows.enumerate().with_min_len(BATCH).for_each(|(index, (row, threatened, lost))| {
            let placing = layout.placing(index);
            let possible = layout.possible(&placing, loser);
            if possible.is_empty() {
                return;
            }
            let (mut has_exit, mut safe, mut longest) = (Bitboard::EMPTY, row.won(), [0; 64]);
            exits.visit(&placing, loser, possible & !safe, |king, result| match result {
                Some(Entry { wins: false, plies }) => {
                    has_exit |= Bitboard::of(king);
                    longest[king.index()] = plies.max(longest[king.index()]);
                }
                _ => safe |= Bitboard::of(king),
            });
            let stuck = possible & !(safe | has_exit | layout.reach(index, loser, open));
            let mated = stuck & !Bitboard(open[index]);
            (*threatened, *lost) = ((possible & !safe & !stuck).0, mated.0);
            for king in mated | has_exit & !safe {
                row.set(king, Some(Entry { wins: false, plies: longest[king.index()] }));
                due.add(longest[king.index()]);
            }
        });
        due
    }

    /// Marks the positions with a move that wins in this many plies, and says whether there were any.
    fn find_wins(&mut self, plies: u8, has_new_losses: bool, due: &Due) -> bool {
        let (layout, winner, lost, is_due) = (self.layout, self.winner, &self.lost, due.has(plies));
        let rows = (&mut *self.winner_rows, &mut self.open, &self.assured).into_par_iter().enumerate();
        let marked =
            rows.with_min_len(BATCH).filter(|(_, (_, open, _))| **open != 0).map(|(index, (row, open, assured))| {
                let mut won = Bitboard::EMPTY;
                if has_new_losses {
                    won = layout.reach(index, winner, lost) & Bitboard(*open);
                }
                if is_due {
                    won |= row.within(Bitboard(assured & *open), plies);
                }
                won.for_each(|king| row.set(king, Some(Entry { wins: true, plies })));
                *open &= !won.0;
                won.any()
            });
        marked.reduce(|| false, |a, b| a | b)
    }

    /// Marks the positions whose every move loses within this many plies, and says whether there were any.
    fn find_losses(&mut self, plies: u8, newly_lost: &mut [u64]) -> bool {
        let (layout, loser, open) = (self.layout, !self.winner, &self.open);
        let rows = (&mut *self.loser_rows, &mut self.threatened, newly_lost).into_par_iter().enumerate();
        let marked = rows.with_min_len(BATCH).filter(|(_, (_, threatened, _))| **threatened != 0).map(
            |(index, (row, threatened, newly_lost))| {
                let cornered = Bitboard(*threatened) & !layout.reach(index, loser, open);
                let lost = row.within(cornered, plies);
                lost.for_each(|king| row.set(king, Some(Entry { wins: false, plies })));
                (*threatened, *newly_lost) = (*threatened & !lost.0, lost.0);
                lost.any()
            },
        );
        marked.reduce(|| false, |a, b| a | b)
    }
}
