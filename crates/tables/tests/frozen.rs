//! The files that earlier releases wrote. Never write them again: add a folder for a new format.

use mekong_rules::{Counting, Position, RuleSet};
use mekong_tables::{Table, Tables};

/// How many plies the win takes, by that file alone.
fn plies(file: &[u8], rules: RuleSet, fen: &str) -> Option<u16> {
    let mut tables = Tables::default();
    tables.insert(Table::from_bytes(file.to_vec()).unwrap());
    let position = Position::from_fen(rules, Counting::Automatic, fen).unwrap();
    tables.verdict(&position).unwrap().forced.map(|forced| forced.plies)
}

#[test]
fn a_table_of_mates_from_0_1_still_opens() {
    let plies = |fen| plies(include_bytes!("frozen/0.1/KRvK.mktb"), RuleSet::MAKRUK, fen);
    assert_eq!(plies("8/8/8/4k3/8/7R/8/5K2 w"), Some(27));
    assert_eq!(plies("8/6k1/8/8/8/4K3/8/7R w"), Some(17));
    assert_eq!(plies("5k2/8/7r/8/4K3/8/8/8 b"), Some(27), "with the colours swapped");
    assert_eq!(plies("k7/8/1K6/8/8/8/8/2R5 b"), Some(4), "the loser is to move");
    assert_eq!(plies("8/8/8/4k3/4R3/8/8/5K2 b"), None, "the rook is taken");
}

#[test]
fn a_table_with_a_pawn_and_a_rule_set_from_0_1_still_opens() {
    let plies = |fen| plies(include_bytes!("frozen/0.1/KMP5vK.makruk-school.mktb"), RuleSet::MAKRUK_SCHOOL, fen);
    assert_eq!(plies("8/kMK5/8/1P6/8/8/8/8 w"), Some(1));
    assert_eq!(plies("8/5KMk/8/6P1/8/8/8/8 w"), Some(1), "mirrored");
    assert_eq!(plies("1k6/8/1K1M4/2P5/8/8/8/8 w"), None);
}

/// The smallest compact table there is. Its queens stand on one colour, so it holds no mate.
#[test]
fn the_tables_of_0_2_still_open() {
    let mut tables = Tables::default();
    tables.insert(Table::from_bytes(include_bytes!("frozen/0.2/KMMvK.mktb").to_vec()).unwrap());
    let compact = Table::from_bytes(include_bytes!("frozen/0.2/KMMMvK-alike.mktb").to_vec()).unwrap();
    assert!(compact.ending().is_compact());
    tables.insert(compact);
    let plies = |fen| {
        let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, fen).unwrap();
        tables.verdict(&position).unwrap().forced.map(|forced| forced.plies)
    };
    assert_eq!(plies("k7/2K5/1MM5/8/8/8/8/8 w"), Some(1));
    assert_eq!(plies("k7/2K5/M1M5/1M6/8/8/8/8 w"), None);
}
