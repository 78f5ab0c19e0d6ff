//! What checking and measuring need. None of it is a supported API.

use mekong_rules::{Board, Color, Counting, Position, Reason, Role, RuleSet, Setup};
use rayon::prelude::*;

use crate::layout::Layout;
use crate::{Ending, MissingTable, ProbeError, Table, Tables, Verdict};

/// Deadlines that no new one can be mistaken for, a ply later.
const LONG_COUNT: (u16, u16) = (132, 2);
const QUIET_PLIES: u16 = 10;

impl Tables {
    /// Solves an ending with the general solver, even if it has a compact table.
    #[doc(hidden)]
    pub fn solve_plainly(&self, ending: &Ending) -> Result<Table, MissingTable> {
        self.solve_in_full(&ending.part(None), &mut |_| {})
    }

    /// Checks that each entry in one row of `every` follows from its successors, with the moves and the counts of the
    /// rules crate. Returns how many positions were checked, or the first that fails.
    #[doc(hidden)]
    pub fn check(&self, ending: &Ending, every: usize) -> Result<usize, String> {
        let layout = Layout::new(&ending.material);
        let check_row = |row| {
            let placing = layout.placing(row);
            let mut board = Board::empty();
            layout.pieces(&placing).for_each(|(piece, square)| board.put(square, piece));
            if board.occupied().len() as usize + 1 != ending.men() || layout.locate(placing.squares).0 != row {
                return Ok(0);
            }
            if ending.queens.is_some() && ending.part_with(&board) != *ending {
                return Ok(0);
            }
            let positions =
                (!placing.occupied).flat_map(|king| Color::ALL.map(|turn| (king, turn))).filter_map(|(king, turn)| {
                    let mut board = board.clone();
                    board.put(king, Role::King.of(Color::Black));
                    under_deadline(ending.rules.unwrap_or(RuleSet::MAKRUK), Setup::new(board, turn))
                });
            positions
                .map(|position| self.check_position(&position).map(|()| 1).map_err(|why| format!("{position}: {why}")))
                .sum()
        };
        (0..layout.rows()).into_par_iter().step_by(every).map(check_row).sum()
    }

    fn check_position(&self, position: &Position) -> Result<(), Box<dyn std::error::Error>> {
        let (verdict, us) = (self.verdict(position)?, position.turn());
        let worth = |&mv| {
            let next = position.after(mv);
            let after = self.verdict(&next)?;
            let is_same_deadline = plies_left(&next) == plies_left(position).map(|left| left - 1);
            let winner =
                after.forced.filter(|forced| Some(forced.plies) <= plies_left(&next)).map(|forced| forced.winner);
            Ok(if is_same_deadline { distance(after, 1) } else { winner.map(|winner| (winner, 1)) })
        };
        let merit = |worth: &Option<(Color, u16)>| {
            worth.map_or(0, |(winner, plies)| (1000 - i32::from(plies)) * if winner == us { 1 } else { -1 })
        };
        let worths = position.legal_moves().iter().map(worth).collect::<Result<Vec<_>, ProbeError>>()?;
        let expected = worths.into_iter().max_by_key(merit).unwrap_or(position.is_check().then_some((!us, 0)));
        if distance(verdict, 0) != expected || verdict.plies_left != plies_left(position) {
            return Err(format!("the table has {verdict:?}, and the moves give {expected:?}").into());
        }
        Ok(())
    }

    /// How many positions with White to move are drawn, won in one move, won in two, and so on, if there is time.
    /// Positions that are reflections of each other count as one. The table must not be compact.
    #[doc(hidden)]
    pub fn census(&self, ending: &Ending) -> Result<Vec<u64>, ProbeError> {
        let (table, layout, mut counts) = (self.get(ending.clone())?, Layout::new(&ending.material), Vec::new());
        for row in 0..layout.rows() {
            for king in layout.possible(&layout.placing(row), Color::White) {
                let win = table.row(Color::White, row).and_then(|row| row.get(king)).filter(|entry| entry.wins);
                let moves = win.map_or(0, |entry| usize::from(entry.plies).div_ceil(2));
                counts.resize(counts.len().max(moves + 1), 0);
                counts[moves] += 1;
            }
        }
        Ok(counts)
    }
}

fn distance(verdict: Verdict, more: u16) -> Option<(Color, u16)> {
    verdict.forced.map(|forced| (forced.winner, forced.plies + more))
}

/// The position with whichever deadline can be running in it, if it is possible.
fn under_deadline(rules: RuleSet, mut setup: Setup) -> Option<Position> {
    setup.quiet_plies = QUIET_PLIES;
    let uncounted = Position::from_setup(rules, Counting::Automatic, setup.clone()).ok()?;
    let mut due = uncounted.clone();
    due.start_due_count();
    setup.count = (rules.has_board_count() || due.count().is_some()).then_some(LONG_COUNT);
    Some(Position::from_setup(rules, Counting::Automatic, setup).unwrap_or(uncounted))
}

/// What the rules crate says of the deadline, with nothing of the tables' own reckoning.
fn plies_left(position: &Position) -> Option<u16> {
    match position.count() {
        Some(count) => Some(count.limit() + 1 - count.ply()),
        None if position.rules().has_board_count() => None,
        None if position.draw_by_rule() == Some(Reason::BareKing) => Some(0),
        None => Some(Position::NO_PROGRESS_PLIES - position.quiet_plies()),
    }
}
