//! What earlier releases exported. Never write these files again: add a folder for a new format.

use mekong_rules::record::{CountChange, GameResult};
use mekong_rules::{Counting, Position, RuleSet};

use crate::{main_line, read, read_all, sample};

#[test]
fn the_exports_of_0_1_still_open() {
    for name in ["game.pgn", "game.txt", "game.json"] {
        let record = read(sample(&format!("frozen/0.1/{name}"))).record;
        assert_eq!(record.start().rules(), RuleSet::MAKRUK, "{name}");
        assert_eq!(record.start().to_string(), "4k3/8/2m~5/8/8/2N5/8/R3K3 b - - 0 40", "{name}");
        assert_eq!(record.tags, [("Event".to_owned(), "ការប្រកួត".to_owned())], "{name}");
        assert_eq!((&*record.comment, Some(record.result)), ("Before } the moves", GameResult::from_text("1/2-1/2")));

        let turns = record.turns().iter();
        let turns: Vec<_> = turns.map(|it| (it.parent, it.mv, it.count, &*it.comment, it.marks.clone())).collect();
        let mv = |uci: &str| uci.parse().unwrap();
        let expected = [
            (None, mv("e8d8"), Some(CountChange::Start), "เริ่มนับ", vec![]),
            (Some(0), mv("a1a7"), None, "", vec![1]),
            (Some(0), mv("c3e4"), None, "Slower", vec![]),
            (Some(1), mv("d8c8"), Some(CountChange::Stop), "", vec![]),
        ];
        assert_eq!(turns, expected, "{name}");
    }
}

#[test]
fn the_exports_of_0_2_still_open() {
    for name in ["games.pgn", "games.txt", "games.json"] {
        let [Ok(first), Ok(second)] = &read_all(sample(&format!("frozen/0.2/{name}")))[..] else { panic!("{name}") };
        let (kar_ouk, competition) = (&first.record, &second.record);
        assert_eq!((kar_ouk.start().rules(), &*main_line(kar_ouk)), (RuleSet::KAR_OUK, "e3e4 d6d5 d1b2"), "{name}");
        let variation = &kar_ouk.turns()[2];
        assert_eq!((&*variation.comment_before, &*variation.comment), ("ก่อนตาเดิน", "[%cal Ge4e5]"), "{name}");
        assert_eq!(*competition.start(), Position::start(RuleSet::MAKRUK_COMPETITION, Counting::Automatic), "{name}");
        assert_eq!(competition.result, GameResult::Draw, "{name}");
    }
}
