//! A Swiss round is the cheapest perfect matching, where each fault costs far more than those below it.

use integer_blossom::min_weight_perfect_matching;

use super::bonds::Bonds;
use super::history::{Histories, History};
use crate::{Pairing, Tournament};

const REPEAT: i64 = 1 << 52;
const BYE_AFTER_FORFEIT: i64 = 1 << 51;
const COLOR_FORCED: i64 = 1 << 42;
/// For each half point of the player who gets the bye.
const BYE: i64 = 1 << 34;
/// For each step of a bond. It is just more than two boards cost whose players are a point apart.
const BOND: i64 = 9 * SCORE_GAP;
/// For the square of the difference in half points.
const SCORE_GAP: i64 = 1 << 20;
const COLOR_DENIED: i64 = 1 << 12;

/// Only fields up to this size look ahead. Larger ones seldom play enough rounds to run out of opponents.
const SMALL_FIELD: usize = 20;

/// The cost of each pair of seats, as the upper half of a square. The seats are the players by rank, and then the bye.
#[derive(Clone)]
struct Costs {
    seats: usize,
    cells: Vec<i64>,
}

impl Costs {
    fn new(histories: &Histories, bonds: &Bonds, ranked: &[usize]) -> Costs {
        let seats = ranked.len().next_multiple_of(2);
        let mut cells = vec![0; seats * seats];
        let mut higher = 0;
        for group in ranked.chunk_by(|&one, &other| histories.0[one].score == histories.0[other].score) {
            for &player in group {
                let history = &histories.0[player];
                for lower in higher + 1..seats {
                    let opponent = ranked.get(lower).copied();
                    let cost = match opponent {
                        Some(opponent) => {
                            game_cost(history, &histories.0[opponent], lower - higher, group.len())
                                + BOND * bonds.between(player, opponent)
                        }
                        None => bye_cost(history, lower - higher),
                    };
                    cells[higher * seats + lower] = cost + REPEAT * i64::from(histories.is_repeat(player, opponent));
                }
                higher += 1;
            }
        }
        Costs { seats, cells }
    }

    fn cheapest(&self) -> Vec<(usize, usize)> {
        let mates = min_weight_perfect_matching(&self.cells, self.seats);
        mates.into_iter().enumerate().filter(|(higher, lower)| higher < lower).collect()
    }

    fn has_repeat(&self, pairs: &[(usize, usize)]) -> bool {
        pairs.iter().any(|&(higher, lower)| self.cells[higher * self.seats + lower] >= REPEAT)
    }

    fn without(&self, pairs: &[(usize, usize)]) -> Costs {
        let mut costs = self.clone();
        for &(higher, lower) in pairs {
            costs.cells[higher * self.seats + lower] = REPEAT;
        }
        costs
    }

    /// Whether these pairs, and so many rounds after them, can be seen to need no repeat.
    fn leaves_room(&self, pairs: &[(usize, usize)], rounds: usize) -> bool {
        let rest = self.without(pairs);
        !self.has_repeat(pairs) && (rounds == 0 || rest.leaves_room(&rest.cheapest(), rounds - 1))
    }
}

fn game_cost(higher: &History, lower: &History, distance: usize, group: usize) -> i64 {
    let denied = if higher.wish * lower.wish > 0 { higher.wish.abs().min(lower.wish.abs()) } else { 0 };
    let colors = if denied >= History::MUST { COLOR_FORCED } else { COLOR_DENIED * denied };
    let gap = higher.score - lower.score;
    let order = if gap == 0 { distance.abs_diff(group / 2) } else { distance };
    colors + SCORE_GAP * gap * gap + order as i64
}

fn bye_cost(player: &History, from_last: usize) -> i64 {
    BYE * player.score + BYE_AFTER_FORFEIT * i64::from(player.has_won_by_forfeit) + 4 * from_last as i64
}

pub fn pair(tournament: &Tournament, rounds: usize) -> Vec<Pairing> {
    let histories = tournament.histories();
    let ranked = histories.ranked(tournament.available());
    let costs = Costs::new(&histories, &Bonds::of(tournament), &ranked);
    let mut pairs = costs.cheapest();

    // The best round can leave a later one with no pairing. Then one of its boards is given up, the lowest first.
    let later = rounds - tournament.rounds.len() - 1;
    if costs.seats <= SMALL_FIELD && !costs.leaves_room(&pairs, later) {
        let mut others = pairs.iter().rev().map(|&pair| costs.without(&[pair]).cheapest());
        pairs = others.find(|other| costs.leaves_room(other, later)).unwrap_or(pairs);
    }

    pairs.sort_by_key(|&(_, lower)| lower == ranked.len());
    let pairing = |(board, (higher, lower)): (usize, (usize, usize))| match ranked.get(lower) {
        None => Pairing::bye(ranked[higher]),
        // With no past to go by, the higher seeds take White and Black in turn.
        Some(&lower) if tournament.rounds.is_empty() && board % 2 == 1 => histories.with_colors(lower, ranked[higher]),
        Some(&lower) => histories.with_colors(ranked[higher], lower),
    };
    pairs.into_iter().enumerate().map(pairing).collect()
}
