//! Retrograde analysis of a compact table, a move of both sides in each round.
//!
//! Black's moves stay inside a row, and a move of White's man leads from a whole slice to a whole slice. So a round is
//! a few passes of bit operations, over only the slices that something new can reach.

use mekong_rules::{Bitboard, Square};
use rayon::prelude::*;

use super::captures::{Captures, NEVER};
use super::sets::{MOST_SETS, Writer};
use super::slices::{Slice, Slices};
use super::{STRIDE, series};
use crate::layout::{Flip, king_steps};
use crate::material::MOST;
use crate::{Ending, MissingTable, Table, Tables};

/// The fewest slices that are worth handing to another thread.
const BATCH: usize = 64;

/// For each man and each square of White's king, in how many plies Black loses by taking it. 0 if it is guarded.
type Delays = [[u8; 64]; MOST];

pub fn solve(ending: &Ending, tables: &Tables, progress: &mut dyn FnMut(u8)) -> Result<Table, MissingTable> {
    let (slices, captures) = (Slices::new(ending), Captures::new(ending, tables)?);
    let delays: Vec<Delays> = (slices.placings.par_iter().with_min_len(BATCH))
        .map(|&men| {
            let cover = slices.cover(men);
            let delay = |place: usize, king| match cover.loose(king).contains(men[place]) && !cover.men.contains(king) {
                true => captures.plies(king, men, place),
                false => 0,
            };
            std::array::from_fn(|place| std::array::from_fn(|king| delay(place, Square::from_index(king))))
        })
        .collect();
    let slowest = delays.as_flattened().as_flattened().iter().filter(|&&plies| plies != NEVER).max().copied();

    let mut writer = Writer::new(ending);
    for &shortest in series(ending) {
        let mut solver = Solver::new(&slices, &delays);
        writer.begin_series();
        for moves in 1.. {
            assert!(moves <= MOST_SETS * STRIDE, "no ending that is covered is this long");
            let plies = shortest + 2 * (moves - 1);
            progress(plies);
            solver.find_losses(plies - 1);
            let is_done = !solver.find_wins() && Some(plies) > slowest;
            if is_done || moves % STRIDE == 0 {
                writer.add_set(&slices, &solver.open, &solver.is_unwritten);
                solver.is_unwritten.fill(false);
            }
            if is_done {
                break;
            }
        }
    }
    Ok(writer.finish())
}

struct Solver<'a> {
    slices: &'a Slices,
    delays: &'a [Delays],
    /// White is to move, and no win is known yet.
    open: Vec<Slice>,
    /// Black is to move, and loses.
    lost: Vec<Slice>,
    /// The slices that changed in the last round.
    has_new_wins: Vec<bool>,
    has_new_losses: Vec<bool>,
    /// The slices that have changed since the last set was written.
    is_unwritten: Vec<bool>,
}

impl<'a> Solver<'a> {
    fn new(slices: &'a Slices, delays: &'a [Delays]) -> Solver<'a> {
        let safe = |&men| {
            let cover = slices.cover(men);
            std::array::from_fn(|king| cover.safe(Square::from_index(king)).0)
        };
        let (open, lost) = (slices.placings.iter().map(safe).collect(), vec![[0; 64]; delays.len()]);
        let [has_new_wins, has_new_losses, is_unwritten] = [(); 3].map(|()| vec![true; delays.len()]);
        Solver { slices, delays, open, lost, has_new_wins, has_new_losses, is_unwritten }
    }

    /// Marks the positions in which Black's every move loses within this many plies.
    fn find_losses(&mut self, plies: u8) {
        let all = (&mut self.lost, &mut self.has_new_losses, &self.open, &self.has_new_wins, self.delays);
        all.into_par_iter().with_min_len(BATCH).enumerate().for_each(
            |(index, (lost, is_new, open, &has_won, delays))| {
                let is_due = |&delay: &u8| delay != 0 && (delay == plies || delay == plies.wrapping_sub(1));
                *is_new = false;
                if !has_won && !delays.as_flattened().iter().fold(false, |any, delay| any | is_due(delay)) {
                    return;
                }
                let men = self.slices.placings[index];
                let (cover, mut changed) = (self.slices.cover(men), 0);
                for (row, king) in Square::all().enumerate() {
                    let saving = |place: usize| u64::from(delays[place][row] > plies) << men[place].index();
                    let escapes = Bitboard(open[row] | saving(0) | saving(1) | saving(2));
                    let not_stalemated = cover.attacked | king_steps(cover.safe(king) | cover.loose(king));
                    let now = (cover.possible(king) & not_stalemated & !king_steps(escapes)).0;
                    changed |= now ^ lost[row];
                    lost[row] = now;
                }
                *is_new = changed != 0;
            },
        );
    }

    /// Marks the positions with a move to one that Black loses, and says whether any is new.
    fn find_wins(&mut self) -> bool {
        let (slices, lost, has_new_losses) = (self.slices, &self.lost, &self.has_new_losses);
        let all = (&mut self.open, &mut self.has_new_wins, &mut self.is_unwritten).into_par_iter();
        all.with_min_len(BATCH).enumerate().for_each(|(index, (open, is_new, is_unwritten))| {
            // By the reflection that they need, so that each is reflected once.
            let mut arrivals: [Option<Slice>; 4] = [None; 4];
            for (next, flip) in slices.successors(slices.placings[index]).map(|men| slices.locate(men)) {
                if has_new_losses[next] {
                    let found = arrivals[flip.place()].get_or_insert([0; 64]);
                    found.iter_mut().zip(&lost[next]).for_each(|(found, lost)| *found |= lost);
                }
            }
            let mut won = if has_new_losses[index] { after_king_moves(&lost[index]) } else { [0; 64] };
            if let Some(found) = &arrivals[0] {
                won.iter_mut().zip(found).for_each(|(won, found)| *won |= found);
            }
            for (flip, found) in Flip::ALL.into_iter().zip(&arrivals).skip(1) {
                for (king, &row) in Square::all().zip(found.iter().flatten()) {
                    won[flip.square(king).index()] |= flip.squares(Bitboard(row)).0;
                }
            }
            *is_new = open.iter().zip(&won).fold(0, |any, (open, won)| any | open & won) != 0;
            if *is_new {
                open.iter_mut().zip(&won).for_each(|(open, won)| *open &= !won);
                *is_unwritten = true;
            }
        });
        self.has_new_wins.contains(&true)
    }
}

/// For each square of White's king, all that the rows of the squares around it hold.
fn after_king_moves(rows: &Slice) -> Slice {
    let beside: Slice = std::array::from_fn(|king| {
        (if king % 8 > 0 { rows[king - 1] } else { 0 }) | (if king % 8 < 7 { rows[king + 1] } else { 0 })
    });
    let mut found = beside;
    for king in 0..56 {
        found[king] |= rows[king + 8] | beside[king + 8];
        found[king + 8] |= rows[king] | beside[king];
    }
    found
}
