//! What each round's opponent is worth in the tie-breaks, also where there was none.

use super::points;
use crate::{Encounter, Format, Tournament, Unplayed};

pub struct Opposition {
    /// None unless it is a Swiss tournament.
    unplayed: Option<Unplayed>,
    /// Each player's score as their opponents count it: FIDE's adjusted score.
    adjusted: Vec<f32>,
}

impl Opposition {
    pub fn new(tournament: &Tournament, encounters: &[Vec<Encounter>]) -> Opposition {
        let unplayed = matches!(tournament.format, Format::Swiss { .. }).then_some(tournament.regulations.unplayed);
        let adjusted = |rounds: &Vec<Encounter>| {
            let drawn_from = match unplayed {
                Some(Unplayed::Capped) => rounds.iter().rposition(|round| !round.is_missed()).unwrap_or(0),
                Some(Unplayed::OwnScore) => 0,
                None => rounds.len(),
            };
            points(rounds)
                + rounds[drawn_from..].iter().filter(|round| **round == Encounter::Absent).count() as f32 / 2.0
        };
        Opposition { unplayed, adjusted: encounters.iter().map(adjusted).collect() }
    }

    /// By round, for the player whose rounds these are.
    pub fn met_in(&self, rounds: &[Encounter]) -> Vec<f32> {
        let own = points(rounds);
        let worth = |round: &Encounter| match (*round, self.unplayed) {
            (Encounter::Game { points: None, .. }, _) => 0.0,
            (Encounter::Game { opponent, is_forfeit: false, .. }, _) | (Encounter::Game { opponent, .. }, None) => {
                self.adjusted[opponent]
            }
            (Encounter::Game { opponent, .. }, Some(Unplayed::Capped)) => own.min(self.adjusted[opponent]),
            (_, Some(Unplayed::Capped)) => own.min(rounds.len() as f32 / 2.0),
            (_, Some(Unplayed::OwnScore)) => own,
            (_, None) => 0.0,
        };
        rounds.iter().map(worth).collect()
    }
}

/// What a cut leaves out: the lowest of the rounds that the player missed, or else of all that have a result.
pub fn least_significant(rounds: &[Encounter], opponents: &[f32]) -> f32 {
    let lowest = |is_among: fn(Encounter) -> bool| {
        let among = rounds.iter().zip(opponents).filter(|(round, _)| is_among(**round));
        among.map(|(_, worth)| *worth).min_by(f32::total_cmp)
    };
    lowest(Encounter::is_missed)
        .or_else(|| lowest(|round| !matches!(round, Encounter::Game { points: None, .. })))
        .unwrap_or(0.0)
}
