//! The boards of a round are in the bracket's order: the winners of each two neighbours meet next.

use crate::{Board, Pairing, Tournament};

/// The seeds from the top of a bracket to its bottom, placed so that the best meet last.
fn bracket(size: usize) -> Vec<usize> {
    if size == 1 {
        return vec![0];
    }
    bracket(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect()
}

pub fn rounds_left(tournament: &Tournament) -> usize {
    let is_open = |board: &&Board| !board.is_finished() || board.winner().is_some();
    let places = match tournament.rounds.last() {
        None => tournament.present().len(),
        Some(boards) if boards.iter().filter(is_open).count() < 2 => 1,
        Some(boards) => boards.len(),
    };
    places.next_power_of_two().ilog2() as usize
}

pub fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let places: Vec<Option<usize>> = match tournament.rounds.last() {
        Some(boards) => boards.iter().map(Board::winner).collect(),
        None => {
            let seeds = tournament.present();
            bracket(seeds.len().next_power_of_two()).into_iter().map(|seed| seeds.get(seed).copied()).collect()
        }
    };
    let histories = tournament.histories();
    let pairing = |neighbours: &[Option<usize>]| {
        let mut players = neighbours.iter().flatten().copied();
        let first = players.next()?;
        Some(players.next().map_or(Pairing::bye(first), |second| histories.with_colors(first, second)))
    };
    places.chunks(2).filter_map(pairing).collect()
}
