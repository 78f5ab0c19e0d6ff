//! What must hold of a live game, whatever its players' sockets say.

use mekong_rules::RuleSet;

use super::codes::Holder;
use super::game::{Clock, LiveGame, Seat, Status, TimeControl};
use super::messages::Request;
use super::play_time::Moment;
use super::side::{BySide, Side};
use super::view::View;
use crate::cause::Cause;

/// Each line is a byte, which says who speaks and how much later, and then a message.
pub fn fuzz_socket(input: &[u8]) {
    let seats = BySide::new(|side| Some(Seat::new(Holder::Account(side as i64), None)));
    let clock = Clock::new(TimeControl { initial: 600, increment: 2 }).ok();
    let (mut game, mut moment) = (LiveGame::new("AAAAAAAA".into(), RuleSet::OUK, seats, clock, 0), Moment::default());
    for (&first, message) in input.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first) {
        let Ok(Request::Do { command, .. }) = serde_json::from_slice(message) else { continue };
        let (side, mut after) = (Side::BOTH[usize::from(first % 2 == 0)], game.clone());
        moment.now += i64::from(first).pow(2) * 4;
        if game.deadline().is_some_and(|deadline| deadline <= moment.now) {
            after.expire(moment.now).expect("an overdue game ends");
        } else if let Err(refusal) = after.execute(side, &command, &moment) {
            assert_ne!(refusal.cause(), Cause::Failed, "{}", refusal.for_log());
            continue;
        }
        let replayed = after.replay().expect("what was accepted replays");
        assert_eq!((after.plies, after.status == Status::Ended), (replayed.plies(), replayed.outcome().is_some()));
        assert!(after.plies <= game.plies || side == game.turn(), "one side moved for the other");
        assert!(after.actions == game.actions || !game.is_over() && after.step == game.step + 1);
        serde_json::to_string(&View::new(&after, &moment)).expect("it can be shown");
        game = after;
    }
}
