//! Name lists, and the changes that a tournament's file holds.

use mekong_events::{Change, Format, NameList, Tournament};

/// Every player of a list that is read has a name.
pub fn names(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let (sheet, rest) = text.split_once('\n').unwrap_or_default();
    for list in [NameList::read(&text), NameList::read_sheet(sheet, rest)].into_iter().flatten() {
        assert!(list.players().iter().all(|player| !player.name.trim().is_empty()));
    }
}

/// The first line is a format, and each other a change, in JSON. An empty line pairs the next round. A refused change
/// changes nothing, and a round that is offered is accepted.
pub fn tournament(input: &[u8]) {
    let mut lines = input.split(|&byte| byte == b'\n');
    let format = lines.next().and_then(|line| serde_json::from_slice::<Format>(line).ok());
    let Some(mut tournament) = format.and_then(|format| Tournament::new(format).ok()) else { return };
    for line in lines {
        if let Ok(change) = serde_json::from_slice::<Change>(line) {
            let before = tournament.clone();
            assert!(tournament.apply(change).is_ok() || tournament == before);
        } else if let (b"", Ok(pairings)) = (line, tournament.next_round()) {
            tournament.apply(Change::Pair { pairings }).expect("its own pairings are accepted");
        }
    }
    assert!(tournament.standings().len() <= tournament.players().len());
}
