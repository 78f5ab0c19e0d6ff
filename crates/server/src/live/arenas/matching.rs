//! Chooses pairs among an arena's free players.

/// For how many milliseconds two who have just played each other wait for someone else to come free.
const WAIT_FOR_ANOTHER: i64 = 20_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Candidate {
    pub number: i64,
    pub account: Option<i64>,
    pub score: i64,
    pub whites_ahead: i64,
    /// Of the last game: 1 for White and -1 for Black, and the opponent's number.
    pub color: i64,
    pub opponent: i64,
    /// In milliseconds.
    pub waited: i64,
}

impl Candidate {
    /// Above 0 if Black is due, and below if White is.
    fn leaning(&self) -> i64 {
        2 * self.whites_ahead + self.color
    }

    fn has_just_played(&self, other: &Candidate) -> bool {
        self.opponent == other.number || other.opponent == self.number
    }

    /// One point of score weighs as much as both being due the same colour by one game.
    fn distance(&self, other: &Candidate) -> i64 {
        let is_clash = self.leaning() * other.leaning() > 0;
        let clash = if is_clash { self.leaning().abs().min(other.leaning().abs()) } else { 0 };
        3 * (self.score - other.score).abs() + clash
    }
}

/// Pairs of indexes, White's first. `others` says whether anyone else may yet come free, and `are_blocked` which two
/// accounts never play each other.
pub fn pairs(candidates: &[Candidate], others: bool, are_blocked: impl Fn(i64, i64) -> bool) -> Vec<[usize; 2]> {
    let may_play = |one: usize, other: usize| {
        !candidates[one].account.zip(candidates[other].account).is_some_and(|(one, other)| are_blocked(one, other))
    };
    let is_fresh =
        |one: usize, other: usize| !candidates[one].has_just_played(&candidates[other]) && may_play(one, other);
    let distance = |one: usize, other: usize| candidates[one].distance(&candidates[other]);

    // Whoever has waited longest chooses first, so nobody is left over twice.
    let mut free: Vec<usize> = (0..candidates.len()).collect();
    free.sort_by_key(|&index| candidates[index].waited);
    let (mut pairs, mut left) = (Vec::new(), Vec::new());
    while let Some(one) = free.pop() {
        let nearest =
            (0..free.len()).rev().filter(|&at| is_fresh(one, free[at])).min_by_key(|&at| distance(one, free[at]));
        match nearest {
            Some(at) => pairs.push([one, free.remove(at)]),
            None => left.push(one),
        }
    }

    // No two of those who are left are new to each other. They may still exchange partners with a pair.
    while let Some(one) = left.pop() {
        let exchanges =
            (0..left.len()).flat_map(|at| (0..pairs.len()).flat_map(move |pair| [(at, pair, 0), (at, pair, 1)]));
        let exchange = exchanges
            .filter(|&(at, pair, side)| is_fresh(one, pairs[pair][side]) && is_fresh(left[at], pairs[pair][1 - side]))
            .min_by_key(|&(at, pair, side)| {
                distance(one, pairs[pair][side]) + distance(left[at], pairs[pair][1 - side])
            });
        let has_waited =
            |other: usize| !others || candidates[one].waited.min(candidates[other].waited) >= WAIT_FOR_ANOTHER;
        if let Some((at, pair, side)) = exchange {
            let partner = std::mem::replace(&mut pairs[pair][side], left.remove(at));
            pairs.push([one, partner]);
        } else if let Some(at) = left.iter().position(|&other| may_play(one, other) && has_waited(other)) {
            pairs.push([one, left.remove(at)]);
        }
    }
    for pair in &mut pairs {
        pair.sort_by_key(|&index| candidates[index].leaning());
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With these scores. The first has waited longest.
    fn players(scores: &[i64]) -> Vec<Candidate> {
        let player = |(number, &score)| Candidate {
            number,
            account: Some(number),
            score,
            waited: 999 - number,
            ..Default::default()
        };
        (1..).zip(scores).map(player).collect()
    }

    fn numbers(players: &[Candidate], others: bool) -> Vec<[usize; 2]> {
        let mut pairs = pairs(players, others, |one, other| one + other == 100);
        pairs.iter_mut().for_each(|pair| pair.sort());
        pairs.sort();
        pairs.into_iter().map(|pair| pair.map(|index| index + 1)).collect()
    }

    #[test]
    fn the_nearest_in_score_play_and_the_latest_to_come_is_left_over() {
        assert_eq!(numbers(&players(&[0, 8, 1, 7, 4]), true), [[1, 3], [2, 4]]);
    }

    #[test]
    fn two_play_again_at_once_only_if_nobody_else_can_come_and_never_across_a_block() {
        let mut four = players(&[0, 0, 6, 6]);
        (four[2].opponent, four[3].opponent) = (4, 3);
        assert!(numbers(&four, false).iter().all(|pair| pair[0] <= 2 && pair[1] > 2));
        assert_eq!(numbers(&four, false).len(), 2);

        let two = &mut four[2..];
        assert_eq!((numbers(two, true).len(), numbers(two, false).len()), (0, 1));
        (two[0].waited, two[1].waited) = (WAIT_FOR_ANOTHER, WAIT_FOR_ANOTHER);
        assert_eq!(numbers(two, true).len(), 1);
        two[1].account = Some(97);
        assert_eq!(numbers(two, false).len(), 0);
    }

    #[test]
    fn over_many_games_colours_stay_even_and_nobody_meets_the_same_opponent_twice_running() {
        let mut class = players(&[0; 20]);
        for round in 0..40 {
            let pairs = pairs(&class, false, |_, _| false);
            assert_eq!(pairs.len(), 10);
            for [white, black] in pairs {
                assert!(!class[white].has_just_played(&class[black]));
                class[if (white + black + round) % 4 == 0 { white.max(black) } else { white.min(black) }].score += 2;
                for (one, other, color) in [(white, black, 1), (black, white, -1)] {
                    (class[one].color, class[one].opponent) = (color, class[other].number);
                    class[one].whites_ahead += color;
                    assert!(class[one].whites_ahead.abs() <= 3, "{:?}", class[one]);
                }
            }
        }
    }
}
