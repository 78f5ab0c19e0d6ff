//! `mekong-lab endings compare` checks the other compact tables, against the general solver.

use std::sync::LazyLock;

use mekong_rules::{Counting, Position, RuleSet, Setup};
use mekong_tables::{Ending, ProbeError, Table, Tables};

const MIXED: &str = "7k/8/8/8/8/8/8/KMMM4 w";
const ALIKE: &str = "7k/8/8/8/8/8/8/KM1M1M2 w";

fn position(fen: &str) -> Position {
    Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, fen).unwrap()
}

fn part_of(fen: &str) -> Ending {
    Ending::least_for(&position(fen)).unwrap().pop().unwrap()
}

fn solved(ending: Ending) -> Tables {
    let mut tables = Tables::default();
    for ending in Ending::with_needs([ending]) {
        tables.insert(tables.solve(&ending, |_| {}).unwrap());
    }
    tables
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| solved(part_of(MIXED)));

fn positions() -> impl Iterator<Item = Position> {
    let ending = part_of(MIXED);
    (1_u64..).filter_map(move |n| ending.position(RuleSet::MAKRUK, n.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20))
}

#[test]
fn distances_follow_from_their_successors() {
    let checked = TABLES.check(&part_of(MIXED), 20_011);
    assert!(checked.as_ref().is_ok_and(|&positions| positions > 1000), "{checked:?}");
}

#[test]
fn best_play_mates_in_exactly_the_stated_plies() {
    let won = positions().filter_map(|start| Some((TABLES.verdict(&start).unwrap().forced?.plies, start)));
    for (plies, mut position) in won.take(4) {
        for _ in 0..plies {
            position.play(TABLES.moves(&position).unwrap()[0].mv);
        }
        assert!(position.is_check() && position.legal_moves().is_empty(), "{position}");
    }
}

#[test]
fn an_estimate_has_the_right_winner_on_both_sides_of_the_count() {
    let won = positions().filter_map(|start| Some((TABLES.verdict(&start).unwrap().forced?, start)));
    for (forced, start) in won.take(60) {
        for (left, winner) in [(forced.plies, Some(forced.winner)), (forced.plies - 1, None)] {
            let mut setup = Setup::new(start.board().clone(), start.turn());
            setup.count = Some((128, 129 - left));
            let hurried = Position::from_setup(RuleSet::MAKRUK, Counting::Automatic, setup).unwrap();
            assert_eq!(TABLES.estimate(&hurried).unwrap().winner(), winner, "{hurried}");
        }
        assert!(TABLES.estimate(&start).unwrap().forced.unwrap().plies - forced.plies <= 6, "{start}");
    }
}

#[test]
fn a_part_answers_only_for_its_own_queens() {
    assert_eq!([MIXED, ALIKE].map(|fen| part_of(fen).to_string()), ["KMMMvK-mixed", "KMMMvK-alike"]);
    assert!(matches!(TABLES.verdict(&position(ALIKE)), Err(ProbeError::Missing(_))));
    assert_eq!(part_of("7k/8/8/8/8/8/8/KRMM4 w").to_string(), "KRMMvK");
}

#[test]
fn a_compact_file_is_refused_unless_it_is_whole() {
    let table = TABLES.solve(&part_of(ALIKE), |_| {}).unwrap();
    let bytes = table.as_bytes();
    assert_eq!(Table::from_bytes(bytes.to_vec()).unwrap().ending(), &part_of(ALIKE));
    for place in (0..bytes.len()).step_by(bytes.len() / 20).chain(0..20) {
        let mut changed = bytes.to_vec();
        changed[place] ^= 2;
        assert!(Table::from_bytes(changed).is_err() && Table::from_bytes(bytes[..place].to_vec()).is_err());
    }
}
