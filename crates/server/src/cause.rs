//! Why a request or a command was refused, for programs.

use serde::Serialize;
use utoipa::ToSchema;

/// Why a request or a command was refused. A later release may add causes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    BadRequest,
    TooLarge,
    TooSlow,
    UnknownVariant,
    BadClock,
    BadBoardCount,
    BadPlayerName,
    NotFound,
    CrossSite,

    BadName,
    BadPassword,
    NameTaken,
    LookAlikeName,
    WrongPassword,
    WrongCode,
    SignedOut,
    NoAccount,
    Banned,

    ItemTooLarge,
    StorageFull,

    OtherAccount,
    NotAWin,
    SeedUsed,
    RepeatedGame,
    OldEngine,
    NewerEngine,
    OldEngineLimit,

    SeatTaken,
    ExhibitionFull,
    CalledOff,
    KeyUsed,
    TooManyGames,
    NotAPlayer,
    Stale,
    Illegal,

    NotAllowed,
    NotYourTurn,
    NotPlaying,
    HostOnly,
    TooLateToCallOff,
    TooEarlyToClaim,
    CannotOffer,
    AlreadyOffered,
    NoSuchOffer,
    TooManyPhrases,
    TooManyWatched,
    TooManyBlocks,
    AlreadyPlaying,
    NoChallenges,
    AlreadyChallenged,
    TooManyDailyGames,
    TooManyFollowed,
    TooManyReports,

    Busy,
    TooManyGuesses,
    TooManySignIns,
    TooManySignUps,
    TooManyWins,
    TooManySyncs,
    TooManyNewGames,
    TooManyCodes,
    TooManyChallenges,
    TooManySockets,
    TooManyMessages,
    DiskFull,
    Unavailable,
    Failed,
}
