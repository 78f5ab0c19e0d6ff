//! The boards of a round are in the bracket's order: the winners of each two neighbours meet next.

use super::bonds::Bonds;
use crate::{Board, Format, Pairing, Tournament};

/// The seeds from the top of a bracket to its bottom, placed so that the best meet last.
fn seeding(size: usize) -> Vec<usize> {
    if size == 1 {
        return vec![0];
    }
    seeding(size / 2).into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect()
}

/// Whether someone goes through from it, or still may.
fn is_open(board: &Board) -> bool {
    !board.is_finished() || board.winner().is_some()
}

/// Each round's boards, with a gap where nobody came through from either neighbour.
fn spaced(tournament: &Tournament) -> Vec<Vec<Option<&Board>>> {
    let mut rounds: Vec<Vec<Option<&Board>>> = Vec::new();
    for round in 0..tournament.rounds.len() {
        let mut boards = tournament.bracket_boards(round).iter();
        let feeders = rounds.last().into_iter().flat_map(|before| before.chunks(2));
        let mut spaced: Vec<_> = feeders
            .map(|pair| if pair.iter().flatten().any(|board| is_open(board)) { boards.next() } else { None })
            .collect();
        spaced.extend(boards.map(Some));
        rounds.push(spaced);
    }
    rounds
}

/// The seeds, with the lower of two who should not meet in the first round exchanged for the nearest that suits.
fn kept_apart(mut seeds: Vec<usize>, bonds: &Bonds) -> Vec<usize> {
    let size = seeds.len().next_power_of_two();
    let lower_half = size.div_ceil(2)..seeds.len();
    for seed in lower_half.clone() {
        let cost = |place: usize, taker: usize| bonds.between(seeds[size - 1 - place], seeds[taker]);
        if cost(seed, seed) > 0 {
            let change = |other| cost(seed, other) + cost(other, seed) - cost(seed, seed) - cost(other, other);
            let best = lower_half.clone().min_by_key(|&other| (change(other), other.abs_diff(seed)));
            seeds.swap(seed, best.unwrap_or(seed));
        }
    }
    seeds
}

/// Who stands in each place of the round that is to be paired.
fn next_places(tournament: &Tournament) -> Vec<Option<usize>> {
    if let Some(boards) = spaced(tournament).pop() {
        return boards.into_iter().map(|board| board?.winner()).collect();
    }
    let seeds = kept_apart(tournament.present(), &Bonds::of(tournament));
    seeding(seeds.len().next_power_of_two()).into_iter().map(|seed| seeds.get(seed).copied()).collect()
}

pub fn rounds_left(tournament: &Tournament) -> usize {
    match tournament.rounds.len().checked_sub(1).map(|last| tournament.bracket_boards(last)) {
        Some(boards) if boards.iter().filter(|board| is_open(board)).count() < 2 => 0,
        _ => next_places(tournament).len().next_power_of_two().ilog2() as usize,
    }
}

pub fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let histories = tournament.histories();
    let pairing = |neighbours: &[Option<usize>]| {
        let mut players = neighbours.iter().flatten().copied();
        let first = players.next()?;
        Some(players.next().map_or(Pairing::bye(first), |second| histories.with_colors(first, second)))
    };
    next_places(tournament).chunks(2).filter_map(pairing).collect()
}

impl Tournament {
    /// A knock-out's places from top to bottom, for each planned round and then for the winner. Each two neighbours
    /// meet, and a place is none if it is empty or not yet decided. Other formats have no bracket.
    pub fn bracket(&self) -> Vec<Vec<Option<usize>>> {
        if self.format != Format::KnockOut {
            return Vec::new();
        }
        let mut columns = Vec::new();
        let mut winners: Vec<Option<usize>> = Vec::new();
        for boards in spaced(self) {
            let places = |(at, board): (usize, &Option<&Board>)| {
                let (white, black) = (board.map(|it| it.pairing.white), board.and_then(|it| it.pairing.black));
                // Each stays on the side that they came from, whatever their colour.
                let came = |side: usize, player: Option<usize>| {
                    player.is_some() && winners.get(2 * at + side) == Some(&player)
                };
                if came(0, black) || came(1, white) { [black, white] } else { [white, black] }
            };
            columns.push(boards.iter().enumerate().flat_map(places).collect());
            winners = boards.into_iter().map(|board| board?.winner()).collect();
        }
        let next = next_places(self);
        let size = next.len();
        columns.push(next);
        columns.extend((1..=rounds_left(self)).map(|later| vec![None; size.div_ceil(1 << later)]));
        columns
    }
}
