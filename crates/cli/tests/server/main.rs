//! The real server over HTTP. Every test runs on SQLite and on PostgreSQL, which `scripts/test.sh` starts.

/// Makes each of these functions a test on each database.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&crate::harness::Database::sqlite()) })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&crate::harness::Database::postgres()) })*
        }
    };
}

mod accounts;
mod backups;
mod classes;
mod connections;
mod debian;
mod device;
mod frozen;
mod frozen_0_2;
mod games;
mod harness;
mod leaderboard;
mod live;
mod lost_replies;
mod mishaps;
mod operation;
mod shared_device;
mod sync;
mod wins;
