//! What pairing needs to know of each player's past.

use std::cmp::Reverse;

use crate::{Encounter, Pairing, Tournament, Unplayed};

pub struct History {
    /// In half points.
    pub score: i64,
    pub has_won_by_forfeit: bool,
    is_barred_from_bye: bool,
    has_met: Vec<bool>,
    /// 1 for White and −1 for Black, in the games that were not forfeited.
    colors: Vec<i64>,
    /// Above 0 for White. It is 1 to alternate, 2 to even the colours out, and `MUST` or more when it is a must.
    pub wish: i64,
}

impl History {
    pub const MUST: i64 = 3;

    fn of(rounds: &[Encounter], players: usize, unplayed: Unplayed) -> History {
        let mut history = History {
            score: rounds.iter().map(|round| (round.points() * 2.0) as i64).sum(),
            has_won_by_forfeit: false,
            is_barred_from_bye: rounds.iter().any(|round| matches!(round, Encounter::Bye { .. }) && !round.is_missed()),
            has_met: vec![false; players],
            colors: Vec::new(),
            wish: 0,
        };
        for &round in rounds {
            let Encounter::Game { opponent, is_white, points, is_forfeit } = round else { continue };
            history.has_met[opponent] = true;
            history.has_won_by_forfeit |= is_forfeit && points == Some(1.0);
            history.colors.extend((!is_forfeit).then_some(if is_white { 1 } else { -1 }));
        }
        history.is_barred_from_bye |= history.has_won_by_forfeit && unplayed == Unplayed::Capped;
        let surplus: i64 = history.colors.iter().sum();
        history.wish = match history.colors[..] {
            _ if surplus.abs() > 1 => -surplus * History::MUST,
            [.., before, last] if before == last => -last * History::MUST,
            [.., last] if surplus == 0 => -last,
            _ => -surplus * 2,
        };
        history
    }
}

/// By player.
pub struct Histories(pub Vec<History>);

impl Histories {
    /// Whether the two have been paired before or, with no opponent, the player may not have the bye.
    pub fn is_repeat(&self, player: usize, opponent: Option<usize>) -> bool {
        opponent.map_or(self.0[player].is_barred_from_bye, |opponent| self.0[player].has_met[opponent])
    }

    /// The stronger wish is granted. Between equal ones the colours change from when they last differed, or else
    /// `higher` has their way.
    pub fn with_colors(&self, higher: usize, lower: usize) -> Pairing {
        let (first, second) = (&self.0[higher], &self.0[lower]);
        let mut past = first.colors.iter().rev().zip(second.colors.iter().rev());
        let is_white = match past.find(|(one, other)| one != other) {
            _ if first.wish != second.wish => first.wish > second.wish,
            Some((&color, _)) => color < 0,
            None => first.wish >= 0,
        };
        let (white, black) = if is_white { (higher, lower) } else { (lower, higher) };
        Pairing { white, black: Some(black) }
    }

    /// The highest score first, and then by seeding.
    pub fn ranked(&self, mut players: Vec<usize>) -> Vec<usize> {
        players.sort_by_key(|&player| (Reverse(self.0[player].score), player));
        players
    }
}

impl Tournament {
    pub(crate) fn histories(&self) -> Histories {
        let history = |rounds: &Vec<Encounter>| History::of(rounds, self.players.len(), self.regulations.unplayed);
        Histories(self.encounters().iter().map(history).collect())
    }
}
