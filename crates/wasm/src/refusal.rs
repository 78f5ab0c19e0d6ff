//! Why a move is refused, in the kinds that the app has words for.

use mekong_rules::{IllegalMove, ReadMoveError, Role};
use serde::Serialize;
use tsify::Tsify;

#[derive(Tsify, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    Malformed,
    Ambiguous,
    /// The piece does not go there, or there is no such piece.
    Impossible,
    StillInCheck,
    Pinned,
    IntoCheck,
    KingMustStand,
    KingLeapLost,
    QueenLeapLost,
    LeapLostToRook,
    LeapInCheck,
    LeapCaptures,
    LeapBlocked,
}

impl Refusal {
    pub fn of(error: &ReadMoveError) -> Refusal {
        match error {
            ReadMoveError::Malformed => Refusal::Malformed,
            ReadMoveError::Ambiguous(..) | ReadMoveError::TwoReadings(..) => Refusal::Ambiguous,
            ReadMoveError::Illegal(why) => match why {
                IllegalMove::StillInCheck => Refusal::StillInCheck,
                IllegalMove::Pinned(_) => Refusal::Pinned,
                IllegalMove::IntoCheck(_) => Refusal::IntoCheck,
                IllegalMove::KingMustStand => Refusal::KingMustStand,
                IllegalMove::LeapLost(Role::King) => Refusal::KingLeapLost,
                IllegalMove::LeapLost(_) => Refusal::QueenLeapLost,
                IllegalMove::LeapLostToRook => Refusal::LeapLostToRook,
                IllegalMove::LeapInCheck => Refusal::LeapInCheck,
                IllegalMove::LeapCaptures => Refusal::LeapCaptures,
                IllegalMove::LeapBlocked => Refusal::LeapBlocked,
                _ => Refusal::Impossible,
            },
            _ => Refusal::Impossible,
        }
    }
}
