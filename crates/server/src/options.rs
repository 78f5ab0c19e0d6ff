//! The command line's options for the server itself.

use std::num::{NonZeroU16, NonZeroU32, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Options {
    /// Take the client's address from the end of X-Forwarded-For. Only for a server that is reached through a proxy alone
    #[arg(long, help_heading = None)]
    pub(crate) trust_proxy: bool,
    /// Copy the SQLite database into this folder once a day
    #[arg(long, value_name = "FOLDER", help_heading = None)]
    pub(crate) backups: Option<PathBuf>,
    /// How many daily copies to keep
    #[arg(long, default_value = "7", value_name = "N", requires = "backups", help_heading = None)]
    pub(crate) keep_backups: NonZeroUsize,
    /// Sign-ups a minute from one address
    #[arg(long, default_value = "100", value_name = "N")]
    pub(crate) sign_up_limit: NonZeroU32,
    /// Attempts at a password or a recovery code a minute from one address
    #[arg(long, default_value = "200", value_name = "N")]
    pub(crate) sign_in_limit: NonZeroU32,
    /// Such attempts a minute from one address for one name
    #[arg(long, default_value = "10", value_name = "N")]
    pub(crate) guess_limit: NonZeroU32,
    /// Wins sent a minute by one account
    #[arg(long, default_value = "120", value_name = "N")]
    pub(crate) submission_limit: NonZeroU32,
    /// Replay work a minute for one account: a computer's move costs 1 at Easy, 2 at Normal and 10 at Expert
    #[arg(long, default_value = "10000", value_name = "N")]
    pub(crate) replay_limit: NonZeroU32,
    /// Syncs a minute by one account
    #[arg(long, default_value = "600", value_name = "N")]
    pub(crate) sync_limit: NonZeroU32,
    /// The bytes of one account's synced items
    #[arg(long, default_value_t = 100 << 20, value_name = "N", value_parser = clap::value_parser!(i64).range(0..))]
    pub(crate) storage_limit: i64,
    /// The number of one account's synced items
    #[arg(long, default_value_t = 200_000, value_name = "N")]
    pub(crate) item_limit: u32,
    /// WebSockets and waiting seeks at once from one address
    #[arg(long, default_value = "1000", value_name = "N")]
    pub(crate) connection_limit: NonZeroU32,
    /// Unfinished live games that one address has opened, and the games and seeks that it opens a minute
    #[arg(long, default_value = "600", value_name = "N")]
    pub(crate) game_limit: NonZeroU32,
    /// Codes of live games looked up a minute from one address
    #[arg(long, default_value = "600", value_name = "N")]
    pub(crate) code_limit: NonZeroU32,
    /// Replays at once, and password hashes at once [default: the cores, up to 4]
    #[arg(long, value_name = "N")]
    workers: Option<NonZeroUsize>,
    /// The largest request body, in bytes
    #[arg(long, default_value_t = 32_768, value_name = "N")]
    pub(crate) body_limit: usize,
    /// Seconds that a connection may take to send a request's head, or its body, or to take more of an answer
    #[arg(long, default_value = "30", value_name = "N")]
    idle_limit: NonZeroU16,
}

impl Options {
    pub(crate) fn idle_limit(&self) -> Duration {
        Duration::from_secs(self.idle_limit.get().into())
    }

    pub(crate) fn workers(&self) -> usize {
        self.workers
            .map_or_else(|| std::thread::available_parallelism().map_or(1, |cores| cores.get().min(4)), usize::from)
    }
}
