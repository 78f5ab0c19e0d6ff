//! The browser's door to the rules and the engine. Calls take a game's record and keep nothing, so the page has no
//! Rust object to look after.

#[cfg(feature = "engine")]
mod computer;
#[cfg(feature = "events")]
mod events;
#[cfg(feature = "rules")]
mod facts;
mod ids;
#[cfg(feature = "rules")]
mod play;
#[cfg(any(feature = "rules", feature = "engine", feature = "study"))]
mod record;
#[cfg(feature = "records")]
mod records;
#[cfg(any(feature = "rules", feature = "records"))]
mod refusal;
#[cfg(feature = "rules")]
mod setup;
#[cfg(any(feature = "rules", feature = "records", feature = "engine", feature = "study"))]
mod start;
#[cfg(feature = "study")]
mod study;
#[cfg(any(feature = "engine", feature = "study"))]
mod thinking;
#[cfg(feature = "rules")]
mod view;
