//! Decides who plays whom, and with which colour. It knows no database and no clock.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeSet, HashMap, HashSet};

use super::Terms;
use crate::blocks::Blocks;
use crate::live::side::Side;

/// The rating of a guest, and of a listed challenge that is not rated.
pub const USUAL_RATING: i64 = 1500;
const FIRST_RANGE: i64 = 100;
const WIDER_EACH_SECOND: i64 = 20;
const ANYONE_AFTER: i64 = 60_000;

/// Someone who is waiting now.
#[derive(Clone)]
pub struct Candidate {
    pub player: String,
    pub account: Option<i64>,
    pub terms: Terms,
    pub rating: i64,
    /// In milliseconds.
    pub waited: i64,
    /// A listed challenge takes anyone, however they are rated.
    pub is_listed: bool,
    pub only_color: Option<Side>,
    pub whites_ahead: i64,
    /// The player whom this one has just declined.
    pub declined: Option<String>,
}

impl Candidate {
    pub fn new(player: String, account: Option<i64>, terms: Terms, rating: i64, waited: i64) -> Candidate {
        Candidate {
            player,
            account,
            terms,
            rating,
            waited,
            is_listed: false,
            only_color: None,
            whites_ahead: 0,
            declined: None,
        }
    }

    fn range(&self) -> i64 {
        let takes_anyone = self.is_listed || self.waited >= ANYONE_AFTER;
        if takes_anyone { i64::MAX } else { FIRST_RANGE + WIDER_EACH_SECOND * self.waited.max(0) / 1000 }
    }

    fn accepts(&self, other: &Candidate) -> bool {
        (self.rating - other.rating).abs() <= self.range()
            && self.player != other.player
            && self.declined.as_ref() != Some(&other.player)
            && (self.only_color.is_none() || self.only_color != other.only_color)
    }

    /// Whoever has had White less often gets it. `lot` decides between equals.
    pub fn color_against(&self, other: &Candidate, lot: Side) -> Side {
        match self.whites_ahead.cmp(&other.whites_ahead) {
            Ordering::Less => Side::White,
            Ordering::Greater => Side::Black,
            Ordering::Equal => lot,
        }
    }
}

/// Whoever has waited longest chooses first, and gets the nearest in rating. Each pair has the chooser's index first.
/// No player is in two pairs.
pub fn pairs(candidates: &[Candidate], blocks: &Blocks) -> Vec<[usize; 2]> {
    let mut order: Vec<_> = (0..candidates.len()).collect();
    order.sort_by_key(|&index| Reverse(candidates[index].waited));
    // Ratings, each with its place in that order.
    let mut pools: HashMap<Terms, BTreeSet<(i64, usize)>> = HashMap::new();
    for (place, &index) in order.iter().enumerate() {
        pools.entry(candidates[index].terms).or_default().insert((candidates[index].rating, place));
    }
    let (mut pairs, mut taken) = (Vec::new(), HashSet::new());
    for (place, &index) in order.iter().enumerate() {
        let one = &candidates[index];
        let pool = pools.entry(one.terms).or_default();
        if !pool.remove(&(one.rating, place)) || taken.contains(&one.player) {
            continue;
        }
        let distance = |entry: &(i64, usize)| (entry.0 - one.rating).abs();
        let is_in_range = |entry: &&(i64, usize)| distance(entry) <= one.range();
        let suits = |entry: &&(i64, usize)| {
            let other = &candidates[order[entry.1]];
            let is_blocked = one.account.zip(other.account).is_some_and(|(one, other)| blocks.separate(one, other));
            one.accepts(other) && other.accepts(one) && !is_blocked && !taken.contains(&other.player)
        };
        let above = pool.range((one.rating, 0)..).take_while(is_in_range).find(suits);
        let below = pool.range(..(one.rating, 0)).rev().take_while(is_in_range).find(suits);
        if let Some(&nearest) = above.into_iter().chain(below).min_by_key(|entry| distance(entry)) {
            pool.remove(&nearest);
            taken.extend([&one.player, &candidates[order[nearest.1]].player]);
            pairs.push([index, order[nearest.1]]);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use mekong_rules::RuleSet;

    use super::*;
    use crate::schemas::Variant;

    fn waiting(player: &str, rating: i64, seconds: i64) -> Candidate {
        let terms = Terms { variant: Variant(RuleSet::MAKRUK), clock: None, days: None, rated: true };
        Candidate::new(player.to_owned(), None, terms, rating, seconds * 1000)
    }

    fn paired(candidates: &[Candidate]) -> String {
        let names = |pair: [usize; 2]| pair.map(|index| &*candidates[index].player).concat();
        pairs(candidates, &Blocks::default()).into_iter().map(names).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn the_range_widens_as_both_wait() {
        let after =
            |gap: i64, seconds: [i64; 2]| paired(&[waiting("a", 900, seconds[0]), waiting("b", 900 + gap, seconds[1])]);
        assert_eq!([after(100, [0, 0]), after(101, [0, 0])], ["ab", ""]);
        assert_eq!([after(300, [10, 10]), after(300, [90, 9]), after(300, [9, 9])], ["ab", "", ""]);
        assert_eq!([after(1900, [60, 59]), after(1900, [60, 60])], ["", "ab"]);
    }

    #[test]
    fn whoever_waited_longest_gets_the_nearest() {
        let all = [waiting("a", 1530, 1), waiting("b", 1480, 2), waiting("c", 1500, 3), waiting("d", 1560, 0)];
        assert_eq!(paired(&all), "cb ad");
        assert_eq!(paired(&[waiting("a", 1500, 1), waiting("b", 1500, 2), waiting("c", 1500, 3)]), "cb");
    }

    #[test]
    fn nobody_gets_themselves_two_games_other_terms_or_the_one_they_declined() {
        let [a, b, c] = ["a", "b", "c"].map(|player| waiting(player, 1500, 0));
        let unrated = |one: &Candidate| Candidate { terms: Terms { rated: false, ..one.terms }, ..one.clone() };
        assert_eq!(paired(&[a.clone(), a.clone(), unrated(&b)]), "");
        assert_eq!(paired(&[a.clone(), unrated(&c), unrated(&a), b.clone()]), "ab");
        assert_eq!(paired(&[a, Candidate { declined: Some("a".into()), ..b }, c]), "ac");
    }

    #[test]
    fn listed_challenges_take_anyone_but_not_the_same_chosen_colour() {
        let listed =
            |player, rating, only_color| Candidate { is_listed: true, only_color, ..waiting(player, rating, 0) };
        let white = Some(Side::White);
        assert_eq!(paired(&[listed("a", 1000, white), listed("b", 1000, white), listed("c", 2000, None)]), "ac");
    }

    #[test]
    fn white_goes_to_whoever_has_had_it_less() {
        let ahead = |whites_ahead| Candidate { whites_ahead, ..waiting("a", 1500, 0) };
        assert_eq!(ahead(1).color_against(&ahead(0), Side::White), Side::Black);
        assert_eq!(ahead(-2).color_against(&ahead(-1), Side::Black), Side::White);
        assert_eq!(Side::BOTH.map(|lot| ahead(1).color_against(&ahead(1), lot)), Side::BOTH);
    }
}
