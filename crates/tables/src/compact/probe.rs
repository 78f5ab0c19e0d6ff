//! A position's distance, from the sets on both sides of it.

use mekong_rules::{Bitboard, ByColor, Color, Square, attacks};

use super::captures::{Captures, NEVER};
use super::slices::Men;
use super::{STRIDE, Sets};
use crate::layout::Squares;
use crate::row::Entry;
use crate::{MissingTable, Table, Tables};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precision {
    Exact,
    /// Rounded up to the next set, which needs no search.
    Rounded,
}

#[derive(Clone, Copy)]
struct Scene {
    kings: ByColor<Square>,
    men: Men,
}

impl Sets {
    /// The entry of a possible position in `table`, whose sets these are.
    pub fn entry(
        &self,
        table: &Table,
        tables: &Tables,
        ([king, men @ ..], black_king, turn): (Squares, Square, Color),
        precision: Precision,
    ) -> Result<Option<Entry>, MissingTable> {
        let prober =
            Prober { sets: self, file: table.as_bytes(), captures: Captures::new(table.ending(), tables)?, precision };
        let scene = Scene { kings: ByColor([king, black_king]), men };
        let plies = if turn == Color::White { prober.win(scene) } else { prober.loss(scene) };
        Ok(plies.map(|plies| Entry { wins: turn == Color::White, plies }))
    }
}

struct Prober<'a> {
    sets: &'a Sets,
    file: &'a [u8],
    captures: Captures<'a>,
    precision: Precision,
}

impl Prober<'_> {
    /// In how many plies White, to move, wins.
    fn win(&self, scene: Scene) -> Option<u8> {
        let (stride, sets) = (2 * STRIDE, self.sets.series[0].len() as u8);
        let is_won = |plies| self.wins_within(scene, plies);
        let within_set = |set: u8| is_won(set * stride - 1);
        let rounded = within_set(sets).then(|| first_that(1, sets, within_set) * stride - 1)?;
        if self.precision == Precision::Rounded {
            return Some(rounded);
        }
        let moves = rounded.div_ceil(2);
        let plies = 2 * first_that(moves + 1 - STRIDE, moves, |moves| is_won(2 * moves - 1)) - 1;
        Some(plies - u8::from(self.sets.series.len() > 1 && is_won(plies - 1)))
    }

    /// In how many plies Black, to move, loses.
    fn loss(&self, scene: Scene) -> Option<u8> {
        let (steps, captures) = self.replies(scene)?;
        let mut longest = captures.map(|man| self.capture(scene, man)).max().unwrap_or(0);
        (longest != NEVER).then_some(())?;
        for next in steps.map(|to| scene.with_king(Color::Black, to)) {
            if self.precision == Precision::Rounded || longest == 0 || !self.wins_within(next, longest - 1) {
                longest = longest.max(self.win(next)? + 1);
            }
        }
        Some(longest)
    }

    fn wins_within(&self, scene: Scene, plies: u8) -> bool {
        self.all_won_within(scene, Bitboard::of(scene.kings[Color::Black]), plies)
    }

    /// Whether White, to move, wins within this many plies with Black's king on each of these squares.
    fn all_won_within(&self, scene: Scene, kings: Bitboard, plies: u8) -> bool {
        let has_even_series = self.sets.series.len() > 1;
        let (series, moves) = match plies % 2 {
            0 if has_even_series => (&self.sets.series[1], plies / 2),
            _ => (&self.sets.series[0], plies.div_ceil(2)),
        };
        // Nothing is won in no moves, and the last set holds every win.
        let outside = |sets: u8| match usize::from(sets).min(series.len()).checked_sub(1) {
            Some(set) => kings & !self.sets.row(self.file, series.start + set, scene.kings[Color::White], scene.men),
            None => kings,
        };
        if outside(moves.div_ceil(STRIDE)).any() {
            return false;
        }
        outside(moves / STRIDE).all(|king| {
            self.white_moves(scene.with_king(Color::Black, king)).any(|next| self.loses_within(next, plies - 1))
        })
    }

    fn loses_within(&self, scene: Scene, plies: u8) -> bool {
        self.replies(scene).is_some_and(|(steps, mut captures)| {
            captures.all(|man| self.capture(scene, man) <= plies)
                && (steps.is_empty() || plies > 0 && self.all_won_within(scene, steps, plies - 1))
        })
    }

    fn white_moves(&self, scene: Scene) -> impl Iterator<Item = Scene> {
        let ByColor([king, black_king]) = scene.kings;
        let steps = attacks::king(king) & !attacks::king(black_king) & !self.sets.slices.cover(scene.men).men;
        let placings = self.sets.slices.successors(scene.men).filter(move |men| !men.contains(&king));
        steps.map(move |to| scene.with_king(Color::White, to)).chain(placings.map(move |men| Scene { men, ..scene }))
    }

    /// The empty squares that Black's king can go to, and the men that it can take. None if it is stalemate.
    fn replies(&self, Scene { kings: ByColor([king, black_king]), men }: Scene) -> Option<(Bitboard, Bitboard)> {
        let (cover, around) = (self.sets.slices.cover(men), attacks::king(black_king));
        let (steps, captures) = (around & cover.safe(king), around & cover.loose(king));
        ((steps | captures).any() || cover.attacked.contains(black_king)).then_some((steps, captures))
    }

    fn capture(&self, scene: Scene, man: Square) -> u8 {
        let place = scene.men.iter().position(|&square| square == man).expect("a man stands there");
        self.captures.plies(scene.kings[Color::White], scene.men, place)
    }
}

impl Scene {
    fn with_king(mut self, color: Color, square: Square) -> Scene {
        self.kings[color] = square;
        self
    }
}

/// The least number from `low` to `high` that passes a test, which `high` and all after that number pass.
fn first_that(mut low: u8, mut high: u8, passes: impl Fn(u8) -> bool) -> u8 {
    while low < high {
        let middle = low.midpoint(high);
        (low, high) = if passes(middle) { (low, middle) } else { (middle + 1, high) };
    }
    high
}
