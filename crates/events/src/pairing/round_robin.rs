//! Those who started follow a Berger table. Games that it does not hold, or that a change by hand has displaced, are
//! played when both players are free.

use integer_blossom::max_weight_matching;

use super::history::Histories;
use crate::{Pairing, Tournament};

/// One round of the table for an even number of seats, as White's seat and Black's.
fn table(seats: usize, round: usize) -> impl Iterator<Item = (usize, usize)> {
    let circle = seats - 1;
    let pivot = round * (seats / 2) % circle;
    let first = if round.is_multiple_of(2) { (pivot, circle) } else { (circle, pivot) };
    [first]
        .into_iter()
        .chain((1..seats / 2).map(move |step| ((pivot + step) % circle, (pivot + circle - step) % circle)))
}

fn is_due(tournament: &Tournament, histories: &Histories, one: usize, other: usize) -> bool {
    one != other
        && !histories.is_repeat(one, Some(other))
        && !(tournament.withdrawn[one] && tournament.withdrawn[other])
}

fn games_left(tournament: &Tournament, histories: &Histories, players: &[usize], player: usize) -> usize {
    players.iter().filter(|&&other| is_due(tournament, histories, player, other)).count()
}

/// At least so many.
pub fn rounds_left(tournament: &Tournament) -> usize {
    let (histories, players) = (tournament.histories(), tournament.participants());
    let left: Vec<_> = players.iter().map(|&player| games_left(tournament, &histories, &players, player)).collect();
    let boards = (players.len() / 2).max(1);
    (left.iter().sum::<usize>() / 2).div_ceil(boards).max(left.into_iter().max().unwrap_or(0))
}

pub fn pair(tournament: &Tournament) -> Vec<Pairing> {
    let (histories, players) = (tournament.histories(), tournament.participants());
    let round = tournament.rounds.len();
    let starters = if round == 0 { &players } else { &tournament.starters };
    let seats = starters.len().next_multiple_of(2).max(2);
    let mut pairings: Vec<Pairing> = table(seats, round)
        .filter_map(|(white, black)| Some((*starters.get(white)?, *starters.get(black)?)))
        .filter(|(white, black)| players.contains(white) && players.contains(black))
        .filter(|&(white, black)| round < seats - 1 && is_due(tournament, &histories, white, black))
        .map(|(white, black)| Pairing { white, black: Some(black) })
        .collect();

    // Those with the most games left go first, so that few rounds are added.
    let is_free = |player: &usize| !pairings.iter().any(|pairing| pairing.has(*player));
    let free: Vec<usize> = players.iter().copied().filter(is_free).collect();
    let left: Vec<_> = free.iter().map(|&player| games_left(tournament, &histories, &players, player)).collect();
    let weight = |cell: usize| {
        let (one, other) = (cell / free.len(), cell % free.len());
        if is_due(tournament, &histories, free[one], free[other]) { (left[one] + left[other]) as i64 } else { 0 }
    };
    let weights: Vec<i64> = (0..free.len() * free.len()).map(weight).collect();
    for (one, mate) in max_weight_matching(&weights, free.len()).into_iter().enumerate() {
        match mate {
            Some(other) if one < other => pairings.push(histories.with_colors(free[one], free[other])),
            None if !tournament.withdrawn[free[one]] => pairings.push(Pairing::bye(free[one])),
            _ => {}
        }
    }
    pairings.sort_by_key(|pairing| pairing.black.is_none());
    pairings
}
