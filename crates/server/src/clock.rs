use std::time::{SystemTime, UNIX_EPOCH};

pub const DAY: i64 = 24 * 60 * 60;
const WEEK: i64 = 7 * DAY;
/// Weeks start on Monday at UTC+7. The Unix epoch fell this long after such a start.
const EPOCH_IN_WEEK: i64 = 3 * DAY + 7 * 60 * 60;

/// The time in Unix seconds.
pub fn now() -> i64 {
    milliseconds() / 1000
}

/// The time in Unix milliseconds.
pub fn milliseconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

pub fn week_of(time: i64) -> i64 {
    (time + EPOCH_IN_WEEK) / WEEK
}

pub fn start_of_week(week: i64) -> i64 {
    week * WEEK - EPOCH_IN_WEEK
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_starts_at_midnight_before_monday_in_phnom_penh() {
        // 2024-01-01, a Monday, at 00:00 UTC+7.
        let monday = 1_704_042_000;
        assert_eq!(start_of_week(week_of(monday)), monday);
        assert_eq!(week_of(monday - 1), week_of(monday) - 1);
        assert_eq!(week_of(monday + WEEK - 1), week_of(monday));
    }
}
