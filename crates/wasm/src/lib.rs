//! The rules, the engine and tournaments for the app and the npm package. A call takes the whole record of a game or a
//! tournament. Only `Replay`, `Computer`, `Analyst` and `Import` keep anything between calls.

#[cfg(feature = "engine")]
mod computer;
#[cfg(feature = "events")]
mod events;
#[cfg(feature = "rules")]
mod facts;
mod ids;
#[cfg(feature = "events")]
mod lists;
#[cfg(feature = "rules")]
mod play;
// The rules bundle takes only its TypeScript type.
#[cfg(any(feature = "rules", feature = "engine", feature = "study"))]
#[cfg_attr(not(any(feature = "engine", feature = "study")), allow(dead_code))]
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
#[cfg(feature = "workbooks")]
mod workbooks;
