use std::sync::LazyLock;

use mekong_rules::{Color, Counting, Position, RuleSet, Setup};
use mekong_tables::{Ending, Table, TableError, Tables};

const CHASES: [&str; 12] =
    ["KRvK", "KSvK", "KRRvK", "KRSvK", "KRNvK", "KRMvK", "KSSvK", "KNSvK", "KSMvK", "KNNvK", "KNMvK", "KMMvK"];

/// Each way in which a move can meet a count: running on, starting a piece, board or simple count, and baring a king.
const COUNTED: [(&str, RuleSet); 9] = [
    ("KRvKN", RuleSet::MAKRUK),
    ("KRP5vK", RuleSet::MAKRUK),
    ("KRvKP5", RuleSet::MAKRUK),
    ("KSP4vK", RuleSet::OUK),
    ("KRvKP5", RuleSet::OUK),
    ("KRvKN", RuleSet::MAKRUK_SCHOOL),
    ("KRvKP5", RuleSet::MAKRUK_OLD),
    ("KP5P5vK", RuleSet::MAKRUK_SCHOOL),
    ("KRvKP5", RuleSet::OUK_CASUAL),
];

fn endings() -> impl Iterator<Item = (Ending, RuleSet)> {
    let named = CHASES.map(|name| (name, RuleSet::MAKRUK)).into_iter().chain(COUNTED);
    named.map(|(name, rules)| (Ending::named(name, rules).unwrap(), rules))
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables::default();
    for ending in Ending::with_needs(endings().map(|(ending, _)| ending)) {
        tables.insert(tables.solve(&ending, |_| {}).unwrap());
    }
    tables
});

fn positions(ending: &Ending, rules: RuleSet) -> impl Iterator<Item = Position> {
    (1..100_000_u64).filter_map(move |n| ending.position(rules, n.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20))
}

#[test]
fn mates_agree_with_a_separate_solver() {
    for line in include_str!("mates.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, case["fen"].as_str().unwrap()).unwrap();
        let plies = TABLES.verdict(&position).unwrap().forced.map(|forced| u64::from(forced.plies));
        assert_eq!(plies, case["mate_in_plies"].as_u64(), "{line}");
    }
}

#[test]
fn the_longest_mates_are_the_known_ones() {
    for (name, moves) in [("KRvK", 16), ("KRRvK", 7), ("KSSvK", 51), ("KNSvK", 38), ("KSMvK", 57), ("KNMvK", 36)] {
        assert_eq!(TABLES.census(&Ending::named(name, RuleSet::MAKRUK).unwrap()).unwrap().len() - 1, moves, "{name}");
    }
}

#[test]
fn entries_follow_from_their_successors() {
    for ending in Ending::with_needs(endings().map(|(ending, _)| ending)) {
        let checked = TABLES.check(&ending, if ending.men() == 3 { 1 } else { 307 });
        assert!(checked.as_ref().is_ok_and(|&positions| positions > 100), "{ending}: {checked:?}");
    }
}

/// Whether `side` mates within this many plies, by the rules alone.
fn mates(position: &Position, side: Color, plies: u16) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner == Some(side);
    }
    let moves = position.legal_moves();
    let wins = |&mv| mates(&position.after(mv), side, plies - 1);
    plies > 0 && if position.turn() == side { moves.iter().any(wins) } else { moves.iter().all(wins) }
}

/// The position with time for only this many more plies, if it can have a deadline.
fn hurried(position: &Position, plies: u16) -> Option<Position> {
    let mut setup = Setup::new(position.board().clone(), position.turn());
    if position.rules().has_board_count() || position.count().is_some() {
        setup.count = Some((32, 33 - plies));
    } else {
        setup.quiet_plies = Position::NO_PROGRESS_PLIES - plies;
    }
    Position::from_setup(position.rules(), Counting::Automatic, setup).ok()
}

#[test]
fn a_plain_search_agrees_on_both_sides_of_the_last_move_that_wins() {
    const DEPTH: u16 = 5;
    let (mut mated, mut mated_after_reset) = (0, 0);
    for (ending, rules) in endings() {
        let short = positions(&ending, rules).filter_map(|position| {
            let forced = TABLES.verdict(&position).unwrap().forced?;
            // Where a table counts only to a new deadline, the mate behind it must be near too.
            let whole_line = || TABLES.line(&position, TABLES.moves(&position).unwrap()[0].mv, 9).len() as u16;
            ((1..=DEPTH).contains(&forced.plies) && (forced.is_mate || whole_line() <= DEPTH))
                .then_some((position, forced))
        });
        for (position, forced) in short.take(20) {
            let (Some(in_time), Some(late)) = (hurried(&position, forced.plies), hurried(&position, forced.plies - 1))
            else {
                continue;
            };
            let [won, drawn] = [&in_time, &late].map(|position| TABLES.verdict(position).unwrap().winner());
            assert_eq!((won, drawn), (Some(forced.winner), None), "{rules} {position}");
            assert!(!mates(&late, forced.winner, DEPTH), "{rules} {late}");
            let is_direct = mates(&in_time, forced.winner, forced.plies);
            assert!(is_direct || !forced.is_mate, "{rules} {in_time}");
            mated += u32::from(is_direct);
            mated_after_reset += u32::from(!is_direct && mates(&in_time, forced.winner, DEPTH));
        }
    }
    assert!(mated > 100 && mated_after_reset > 5, "{mated} and {mated_after_reset}");
}

#[test]
fn best_moves_reach_the_result_with_no_ply_to_spare() {
    for (ending, rules) in endings() {
        for position in positions(&ending, rules).take(40) {
            let verdict = TABLES.verdict(&position).unwrap();
            let tight =
                verdict.forced.filter(|forced| forced.plies < 33).and_then(|forced| hurried(&position, forced.plies));
            for mut position in [position].into_iter().chain(tight) {
                let (start, expected) = (position.to_string(), TABLES.verdict(&position).unwrap().winner());
                for _ in 0..400 {
                    if position.outcome().is_none() {
                        position.play(TABLES.moves(&position).unwrap()[0].mv);
                    }
                }
                assert_eq!(position.outcome().and_then(|outcome| outcome.winner), expected, "{rules} {start}");
            }
        }
    }
}

#[test]
fn a_capture_is_judged_by_the_count_that_it_starts() {
    let result = |rules, fen, uci: &str| {
        let moves = TABLES.moves(&Position::from_fen(rules, Counting::Declared, fen).unwrap()).unwrap();
        moves.iter().find(|rated| rated.mv.to_string() == uci).unwrap().verdict.winner()
    };
    // Taking the knight leaves a mate that fits the simple count's 16 moves, but not the Thai count's 13.
    let fen = "8/8/8/4k3/8/7n/8/5K1R w";
    assert_eq!(result(RuleSet::MAKRUK_SCHOOL, fen, "h1h3"), Some(Color::White));
    assert_eq!(result(RuleSet::MAKRUK, fen, "h1h3"), None);
    // In casual Ouk a capture draws, unless it mates.
    assert_eq!(result(RuleSet::OUK_CASUAL, "m3k3/8/4K3/8/8/8/8/R7 w", "a1a8"), Some(Color::White));
    assert_eq!(result(RuleSet::OUK_CASUAL, "4k3/m7/4K3/8/8/8/8/R7 w", "a1a7"), None);
    let casual = Position::from_fen(RuleSet::OUK_CASUAL, Counting::Declared, "8/8/4k3/8/m7/8/8/R3K3 w").unwrap();
    assert!(TABLES.moves(&casual).unwrap().iter().all(|rated| rated.verdict.forced.is_none()));
}

#[test]
fn a_line_is_legal_and_no_longer_than_asked() {
    let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, "4k3/8/8/8/8/8/8/RR1NK1N1 w").unwrap();
    let length = |uci: &str, plies| Tables::default().line(&position, uci.parse().unwrap(), plies).len();
    assert_eq!([length("a1a2", 0), length("a1a2", 5), length("a1e8", 5)], [0, 1, 0]);
}

#[test]
fn no_ending_has_three_like_officers() {
    let is_known = |name| Ending::named(name, RuleSet::MAKRUK).is_ok();
    assert_eq!(["KRRRvK", "KvKNNN", "KSSSvK", "KRRNvK", "KMMMvK"].map(is_known), [false, false, false, true, true]);
}

#[test]
fn a_file_is_refused_unless_it_is_whole() {
    let table = Tables::default().solve(&Ending::named("KRvK", RuleSet::OUK).unwrap(), |_| {}).unwrap();
    let bytes = table.as_bytes();
    assert_eq!(Table::from_bytes(bytes.to_vec()).unwrap().ending().to_string(), "KRvK");
    for place in (0..bytes.len()).step_by(97).chain(0..40) {
        let mut changed = bytes.to_vec();
        changed[place] ^= 2;
        assert!(Table::from_bytes(changed).is_err() && Table::from_bytes(bytes[..place].to_vec()).is_err());
    }
    assert_eq!(Table::from_bytes(b"MKTB\x02".to_vec()).err(), Some(TableError::OtherFormat(2)));
}
