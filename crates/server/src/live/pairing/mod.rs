//! Quick pairing.
//!
//! A seek is an open request (`routes`). A `round` stores who is waiting (`seeks`), chooses pairs among them and the
//! listed challenges (`matching`), and opens their games (`seating`).

mod history;
mod matching;
mod overview;
mod round;
mod routes;
mod seating;
mod seeks;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use history::{PairingRecord, note_ending, player_of_guest, record_of};
pub use round::{QuickPairing, offer_challenge};

use super::game::{LiveGame, TimeControl};
use super::side::Side;
use crate::schemas::Variant;
use crate::{Database, Shared};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(routes::seek, routes::cancel_seek, overview::show_seeks))
        .routes(routes!(overview::show_best_games))
}

pub async fn delete_old(database: &Database) -> sqlx::Result<()> {
    seeks::delete_old(database).await?;
    history::delete_old(database).await
}

/// What two players must agree on to be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct Terms {
    variant: Variant,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<TimeControl>,
    /// For each move of a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    days: Option<u32>,
    rated: bool,
}

impl Terms {
    fn of(game: &LiveGame) -> Terms {
        let (clock, days) = (game.clock.map(|clock| clock.control), game.daily.map(|daily| daily.days));
        Terms { variant: game.variant, clock, days, rated: game.rated }
    }
}

/// Pairing's part of a stored game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pairing {
    /// Whether the server chose the opponents. Then each has little time for the first move.
    pub is_automatic: bool,
    /// Whether a listed challenge's player would take either colour.
    pub is_by_lot: bool,
    /// How pairing knows the guest who listed a challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guest: Option<String>,
    pub left: Option<Left>,
    pub moved: Option<Moved>,
}

impl Pairing {
    pub fn is_unused(&self) -> bool {
        *self == Pairing::default()
    }
}

/// Who caused a paired game to be called off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Left {
    pub by: Side,
    /// Whether they let the time for the first move pass. If not, they declined the game.
    pub no_show: bool,
}

/// The seat that a listed challenge's player was given in another challenge. A guest's code holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Moved {
    pub game: String,
    pub color: Side,
}
