//! How much one client may ask for. The counts are kept by each process for itself.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::Options;
use crate::cause::Cause;
use crate::problem::{Error, Result};

/// A minute, by one account.
const CHALLENGES: NonZeroU32 = NonZeroU32::new(20).unwrap();
/// A school may enter all its classes at one sitting.
const PUPILS_FOR_A_SIGN_UP: NonZeroU32 = NonZeroU32::new(20).unwrap();

/// An allowance that refills evenly over a minute.
pub struct PerMinute<Key: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<Key>,
    size: NonZeroU32,
    cause: Cause,
}

impl<Key: Hash + Eq + Clone> PerMinute<Key> {
    fn new(size: NonZeroU32, cause: Cause) -> PerMinute<Key> {
        PerMinute { limiter: RateLimiter::keyed(Quota::per_minute(size)), size, cause }
    }

    /// What costs more than the whole allowance takes all of it, so that it can still be done.
    pub fn spend(&self, key: &Key, cost: u32) -> Result<()> {
        let cost = NonZeroU32::new(cost).unwrap_or(NonZeroU32::MIN).min(self.size);
        match self.limiter.check_key_n(key, cost) {
            Ok(Err(refusal)) => Err(Error::TooMany(self.cause, refusal.wait_time_from(self.limiter.clock().now()))),
            _ => Ok(()),
        }
    }
}

/// An allowance of things that are held, and come back when they are dropped.
pub struct AtOnce {
    held: Arc<Mutex<HashMap<IpAddr, u32>>>,
    size: NonZeroU32,
}

pub struct Held(Arc<Mutex<HashMap<IpAddr, u32>>>, IpAddr);

impl AtOnce {
    pub fn take(&self, address: IpAddr) -> Result<Held> {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        let count = held.entry(address).or_default();
        if *count >= self.size.get() {
            return Err(Error::TooMany(Cause::TooManySockets, Duration::from_secs(10)));
        }
        *count += 1;
        Ok(Held(self.held.clone(), address))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(self.1).and_modify(|count| *count -= 1);
    }
}

pub struct Limits {
    pub sign_ups: PerMinute<IpAddr>,
    pub new_pupils: PerMinute<IpAddr>,
    pub sign_ins: PerMinute<IpAddr>,
    guesses: PerMinute<(IpAddr, String)>,
    pub submissions: PerMinute<i64>,
    pub replays: PerMinute<i64>,
    pub syncs: PerMinute<i64>,
    pub stored_bytes: i64,
    pub stored_items: i64,
    pub connections: AtOnce,
    pub unfinished_games: i64,
    pub openings: PerMinute<IpAddr>,
    pub cancellations: PerMinute<IpAddr>,
    pub codes: PerMinute<IpAddr>,
    pub challenges: PerMinute<i64>,
    pub idle: Duration,
}

impl Limits {
    pub fn new(options: &Options) -> Limits {
        Limits {
            sign_ups: PerMinute::new(options.sign_up_limit, Cause::TooManySignUps),
            new_pupils: PerMinute::new(
                options.sign_up_limit.saturating_mul(PUPILS_FOR_A_SIGN_UP),
                Cause::TooManySignUps,
            ),
            sign_ins: PerMinute::new(options.sign_in_limit, Cause::TooManySignIns),
            guesses: PerMinute::new(options.guess_limit, Cause::TooManyGuesses),
            submissions: PerMinute::new(options.submission_limit, Cause::TooManyWins),
            replays: PerMinute::new(options.replay_limit, Cause::TooManyWins),
            syncs: PerMinute::new(options.sync_limit, Cause::TooManySyncs),
            stored_bytes: options.storage_limit,
            stored_items: options.item_limit.into(),
            connections: AtOnce { held: Arc::default(), size: options.connection_limit },
            unfinished_games: options.game_limit.get().into(),
            openings: PerMinute::new(options.game_limit, Cause::TooManyNewGames),
            cancellations: PerMinute::new(options.game_limit, Cause::TooManyNewGames),
            codes: PerMinute::new(options.code_limit, Cause::TooManyCodes),
            challenges: PerMinute::new(CHALLENGES, Cause::TooManyChallenges),
            idle: options.idle_limit(),
        }
    }

    /// One attempt at the password or the recovery code of the name with this key.
    pub fn attempt(&self, address: IpAddr, name_key: &str) -> Result<()> {
        self.sign_ins.spend(&address, 1)?;
        self.guesses.spend(&(address, name_key.chars().take(200).collect()), 1)
    }

    pub fn forget_idle(&self) {
        self.sign_ups.limiter.retain_recent();
        self.new_pupils.limiter.retain_recent();
        self.sign_ins.limiter.retain_recent();
        self.guesses.limiter.retain_recent();
        self.submissions.limiter.retain_recent();
        self.replays.limiter.retain_recent();
        self.syncs.limiter.retain_recent();
        self.openings.limiter.retain_recent();
        self.cancellations.limiter.retain_recent();
        self.codes.limiter.retain_recent();
        self.challenges.limiter.retain_recent();
        self.connections.held.lock().unwrap_or_else(PoisonError::into_inner).retain(|_, count| *count > 0);
    }
}
