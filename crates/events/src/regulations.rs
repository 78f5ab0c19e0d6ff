use serde::{Deserialize, Serialize};

use crate::{Format, Team, Tournament};

/// What separates players who have the same points. They are those of FIDE's regulations C.07.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TieBreak {
    /// The games among those who are tied. If some have not met, it ranks only those whom no result of the missing
    /// games could overtake.
    DirectEncounter,
    /// The sum of the player's score after each round.
    Progressive,
    /// The sum of the opponents' points. Only a Swiss tournament uses it.
    Buchholz,
    /// Buchholz without the lowest opponent, or without a round that the player missed. Only a Swiss tournament uses it.
    BuchholzCut,
    /// The points of the opponents beaten, and half of those of the opponents drawn with.
    SonnebornBerger,
    /// The games won, not counting byes and forfeits.
    Wins,
}

/// How a Swiss tournament's byes, forfeits and missed rounds count in its tie-breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unplayed {
    /// FIDE's rule since March 2026 (C.07, article 16). Such a round is a game against someone with the player's own
    /// points, but no more than the scheduled opponent has after a forfeit, and otherwise no more than half the rounds.
    /// An opponent's missed rounds count as draws only after their last game.
    Capped,
    /// Such a round is a game against someone with the player's own points, and all an opponent's missed rounds count
    /// as draws.
    OwnScore,
}

/// What the organiser decides besides the format. The default follows FIDE's present rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Regulations {
    /// In order. Those that the format does not use are passed over.
    pub tie_breaks: Vec<TieBreak>,
    /// How rounds with no game count in them.
    pub unplayed: Unplayed,
    /// Whether schoolmates or classmates are kept apart. Siblings always are.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub apart: Option<Team>,
    /// Whether a knock-out's beaten semi-finalists play each other, on a second board of the final round.
    pub third_place: bool,
}

impl Default for Regulations {
    fn default() -> Regulations {
        Regulations {
            tie_breaks: vec![TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::Wins],
            unplayed: Unplayed::Capped,
            apart: None,
            third_place: false,
        }
    }
}

impl Tournament {
    /// As [`Change::Regulate`](crate::Change::Regulate) last set them.
    pub fn regulations(&self) -> &Regulations {
        &self.regulations
    }

    /// The tie-breaks that rank it, in order and each once. A knock-out has none.
    pub fn tie_breaks(&self) -> Vec<TieBreak> {
        let is_used = |tie_break: TieBreak| match self.format {
            Format::Swiss { .. } => true,
            Format::RoundRobin => !matches!(tie_break, TieBreak::Buchholz | TieBreak::BuchholzCut),
            Format::KnockOut => false,
        };
        let mut used = Vec::new();
        for &tie_break in &self.regulations.tie_breaks {
            if is_used(tie_break) && !used.contains(&tie_break) {
                used.push(tie_break);
            }
        }
        used
    }
}
