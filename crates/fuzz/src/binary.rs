//! Table and network files. Random bytes would get nowhere, so the input is a list of changes to a real file.

use std::sync::{Arc, LazyLock};

use mekong_engine::{Engine, Limits, Network, Unobserved};
use mekong_rules::{Counting, Game, Position, RuleSet};
use mekong_tables::{Ending, Table, Tables};

/// Every three bytes of `input` change one.
fn changed(real: &[u8], input: &[u8]) -> Vec<u8> {
    let mut bytes = real.to_vec();
    for &[high, low, value] in input.as_chunks().0 {
        bytes[usize::from(u16::from_be_bytes([high, low])) % real.len()] = value;
    }
    bytes
}

/// The table that a position is in, and the smaller ones that it needs.
fn solved(fen: &str) -> (Table, Tables) {
    let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, fen).expect("it is possible");
    let mut endings = Ending::least_for(&position).expect("it is covered");
    let (last, mut tables) = (endings.pop().expect("it needs one"), Tables::default());
    for ending in endings {
        tables.insert(tables.solve(&ending, |_| {}).expect("they come in order"));
    }
    (tables.solve(&last, |_| {}).expect("its needs are there"), tables)
}

pub fn table(input: &[u8]) {
    static REAL: LazyLock<(Table, Tables)> = LazyLock::new(|| solved("k7/8/8/8/8/8/8/K6R w"));
    _ = Table::from_bytes(input.to_vec());
    probe_changed(&REAL, input);
}

/// With its queens on one colour it is small, so that changes reach every part of the file.
pub fn compact_table(input: &[u8]) {
    static REAL: LazyLock<(Table, Tables)> = LazyLock::new(|| solved("7k/8/8/8/8/8/8/KM1M1M2 w"));
    probe_changed(&REAL, input);
}

/// The checksum is mended, or nothing would get past it.
fn probe_changed((real, smaller): &(Table, Tables), input: &[u8]) {
    let mut bytes = changed(&real.as_bytes()[..real.as_bytes().len() - 4], input);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let Ok(table) = Table::from_bytes(bytes) else { return };
    let mut tables = smaller.clone();
    tables.insert(table);
    let numbers = (0..20).map(|number| u64::from(crc32fast::hash(input)) * 20 + number);
    for position in numbers.filter_map(|number| real.ending().position(RuleSet::MAKRUK, number)) {
        if let Some(best) = tables.moves(&position).iter().flatten().next() {
            assert!(tables.line(&position, best.mv, 8).len() <= 8);
        }
    }
}

/// A network that is accepted finds a move under both kinds of check rule.
pub fn network(input: &[u8]) {
    _ = Network::from_bytes(input);
    let Ok(network) = Network::from_bytes(&changed(include_bytes!("../../engine/networks/sian.mknn"), input)) else {
        return;
    };
    let mut engine = Engine::new(Arc::new(network));
    engine.set_hash_mb(1).expect("a megabyte fits");
    for rules in [RuleSet::MAKRUK, RuleSet::KAR_OUK] {
        let game = Game::new(Position::start(rules, Counting::Automatic));
        assert!(engine.search(&game, &Limits::nodes(200), &mut Unobserved).best_move().is_some());
    }
}
