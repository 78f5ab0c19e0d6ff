//! Whole tournaments of 2 to 200 players, with seeded results.

use std::collections::HashSet;

use fastrand::Rng;
use mekong_events::{Change, Encounter, Format, Outcome, Pairing, Refusal, TieBreak, Tournament};

use crate::{entered, finish_round, game, higher_seed_wins, last_round, pair, players, regulated};

const PLAYED: [Outcome; 3] = [Outcome::White, Outcome::Draw, Outcome::Black];
const FORFEITED: [Outcome; 3] = [Outcome::WhiteByForfeit, Outcome::BlackByForfeit, Outcome::BothAbsent];

/// Every small field, and odd and even ones on the way to 200.
fn sizes() -> impl Iterator<Item = usize> {
    (2..=34).chain([47, 63, 64, 65, 100, 129, 199, 200])
}

fn any_outcome(random: &mut Rng) -> Outcome {
    let outcomes = if random.u8(..10) == 0 { FORFEITED } else { PLAYED };
    outcomes[random.usize(..3)]
}

/// The same for a pairing with either colours. A bye is a pairing with oneself.
fn key(pairing: Pairing) -> (usize, usize) {
    let other = pairing.black.unwrap_or(pairing.white);
    (pairing.white.min(other), pairing.white.max(other))
}

fn pairings(tournament: &Tournament) -> impl Iterator<Item = Pairing> {
    tournament.rounds().iter().flatten().map(|board| board.pairing)
}

fn present(tournament: &Tournament) -> Vec<usize> {
    (0..tournament.players().len()).filter(|&player| !tournament.is_withdrawn(player)).collect()
}

fn assert_seats(round: &[Pairing], expected: &[usize]) {
    let mut seated: Vec<usize> = round.iter().flat_map(|pairing| pairing.players()).collect();
    seated.sort_unstable();
    assert_eq!(seated, expected);
}

fn assert_colors(tournament: &Tournament, surplus: i32) {
    for row in tournament.standings() {
        let color = |round: &Encounter| match round {
            Encounter::Game { is_white, .. } => Some(if *is_white { 1 } else { -1 }),
            _ => None,
        };
        let colors: Vec<i32> = row.rounds.iter().filter_map(color).collect();
        assert!(colors.iter().sum::<i32>().abs() <= surplus, "{row:?}");
        assert!(colors.windows(3).all(|run| run.iter().sum::<i32>().abs() < 3), "{row:?}");
    }
}

/// By trying everything: the least sum of squared score gaps of a round with no repeat, if there is such a round.
fn least_gaps(waiting: &[usize], met: &HashSet<(usize, usize)>, points: &[f32]) -> Option<f32> {
    let Some((&first, rest)) = waiting.split_first() else { return Some(0.0) };
    let opponents = rest.iter().copied().chain((waiting.len() % 2 == 1).then_some(first));
    let gaps = |opponent: usize| {
        let others: Vec<_> = rest.iter().copied().filter(|&other| other != opponent).collect();
        Some(least_gaps(&others, met, points)? + (points[first] - points[opponent]).powi(2))
    };
    opponents.filter(|&opponent| !met.contains(&key(game(first, opponent)))).filter_map(gaps).min_by(f32::total_cmp)
}

fn points(tournament: &Tournament) -> Vec<f32> {
    let mut points = vec![0.0; tournament.players().len()];
    tournament.standings().iter().for_each(|row| points[row.player] = row.points);
    points
}

#[test]
fn swiss_has_no_repeats_balanced_colours_and_close_scores() {
    for count in sizes() {
        let mut random = Rng::with_seed(count as u64);
        let rounds = count.next_power_of_two().ilog2() as usize;
        let mut tournament = entered(Format::Swiss { rounds }, count);
        let mut met = HashSet::new();
        while !tournament.is_over() {
            let points = points(&tournament);
            let round = pair(&mut tournament);
            assert_seats(&round, &present(&tournament));
            assert_eq!(round.iter().filter(|pairing| pairing.black.is_none()).count(), count % 2);
            assert!(round.iter().all(|&pairing| met.insert(key(pairing))), "{count} players");

            let gaps: Vec<_> = round.iter().map(|&pairing| key(pairing)).map(|(a, b)| points[a] - points[b]).collect();
            let uneven = gaps.iter().filter(|gap| **gap != 0.0).count();
            assert!(uneven <= 2 * tournament.rounds().len(), "{count} players: {gaps:?}");
            assert!(count < 16 || gaps.iter().all(|gap| gap.abs() <= 1.5), "{count} players: {gaps:?}");
            finish_round(&mut tournament, |_, _| PLAYED[random.usize(..3)]);
            assert_colors(&tournament, 2);
        }
        assert_eq!(points(&tournament).iter().sum::<f32>(), (rounds * count.div_ceil(2)) as f32);
    }
}

#[test]
fn swiss_scores_are_as_close_as_can_be_while_colours_leave_the_choice() {
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let mut tournament = entered(Format::Swiss { rounds: 2 }, 2 * random.usize(2..=5));
        let met = pair(&mut tournament).into_iter().map(key).collect();
        finish_round(&mut tournament, |_, _| any_outcome(&mut random));
        let points = points(&tournament);
        let gaps = pair(&mut tournament).into_iter().map(key).map(|(a, b)| (points[a] - points[b]).powi(2)).sum();
        assert_eq!(Some(gaps), least_gaps(&present(&tournament), &met, &points), "seed {seed}");
    }
}

#[test]
fn swiss_refuses_exactly_when_every_round_would_repeat() {
    for seed in 0..90 {
        let mut random = Rng::with_seed(seed);
        let mut tournament = entered(Format::Swiss { rounds: 30 }, 2 + seed as usize % 9);
        loop {
            let met = pairings(&tournament).map(key).collect();
            if least_gaps(&present(&tournament), &met, &points(&tournament)).is_none() {
                break;
            }
            assert!(pair(&mut tournament).into_iter().all(|pairing| !met.contains(&key(pairing))));
            finish_round(&mut tournament, |_, _| any_outcome(&mut random));
        }
        assert_eq!(tournament.next_round(), Err(Refusal::NoPairing), "seed {seed}");
        assert_seats(&tournament.next_round_with_repeats().unwrap(), &present(&tournament));
    }
}

#[test]
fn a_small_swiss_can_go_on_until_all_have_met() {
    for seed in 0..60 {
        let (mut random, count) = (Rng::with_seed(seed), 3 + seed as usize % 6);
        let mut tournament = entered(Format::Swiss { rounds: count.next_multiple_of(2) - 1 }, count);
        while !tournament.is_over() {
            assert_eq!(tournament.next_round().err(), None, "seed {seed}");
            pair(&mut tournament);
            finish_round(&mut tournament, |_, _| PLAYED[random.usize(..3)]);
        }
    }
}

#[test]
fn a_round_robin_has_everyone_meet_once_in_the_fewest_rounds() {
    for count in sizes().filter(|&count| count < 66 || count == 200) {
        let mut tournament = entered(Format::RoundRobin, count);
        let planned = tournament.planned_rounds();
        while !tournament.is_over() {
            assert_seats(&pair(&mut tournament), &present(&tournament));
            finish_round(&mut tournament, higher_seed_wins);
        }
        assert_eq!([planned, tournament.rounds().len()], [count.next_multiple_of(2) - 1; 2]);
        assert_eq!(pairings(&tournament).map(key).collect::<HashSet<_>>().len(), planned * count.div_ceil(2));
        assert!(tournament.standings().iter().all(|row| row.rank == row.player + 1));
        assert_colors(&tournament, 1);
    }
}

#[test]
fn a_knock_out_keeps_the_best_seeds_apart_and_leaves_one_winner() {
    for count in 2..=200 {
        let mut random = Rng::with_seed(count as u64);
        let mut tournament = entered(Format::KnockOut, count);
        let planned = tournament.planned_rounds();
        for left in (1..=planned).rev() {
            assert_seats(&pair(&mut tournament), &(0..count.min(1 << left)).collect::<Vec<_>>());
            finish_round(&mut tournament, |a, b| if random.bool() { Outcome::Draw } else { higher_seed_wins(a, b) });
        }
        assert_eq!(tournament.next_round(), Err(Refusal::Over));
        for row in tournament.standings() {
            assert_eq!(row.rank, row.player.checked_ilog2().map_or(1, |depth| (1 << depth) + 1));
        }
    }
}

fn any_change(tournament: &Tournament, random: &mut Rng) -> Change {
    let [player, other] = [(); 2].map(|()| random.usize(..=tournament.players().len()));
    match random.u8(..10) {
        0 => Change::Enter { players: players(1) },
        1 | 2 => Change::Withdraw { player },
        3 => Change::Return { player },
        4..=6 => Change::Seat { pairing: Pairing { white: player, black: (random.u8(..4) > 0).then_some(other) } },
        _ => {
            let (round, board) = (random.usize(..tournament.rounds().len()), player / 2);
            Change::Score { round, board, game: 0, outcome: Some(PLAYED[2 * random.usize(..2)]) }
        }
    }
}

#[test]
fn any_format_comes_through_a_disorderly_day() {
    let formats = [Format::Swiss { rounds: 5 }, Format::RoundRobin, Format::KnockOut];
    for (count, format) in sizes().flat_map(|count| formats.map(|format| (count, format))) {
        if format == Format::RoundRobin && count > 20 {
            continue;
        }
        let mut random = Rng::with_seed(count as u64);
        let mut tournament = entered(format, count);
        let refusal = loop {
            let met: HashSet<_> = pairings(&tournament).map(key).collect();
            if let Err(refusal) = tournament.next_round() {
                break refusal;
            }
            let round = pair(&mut tournament);
            let is_checked = |pairing: &&Pairing| pairing.black.is_some() || format == formats[0];
            assert!(round.iter().filter(is_checked).all(|&pairing| !met.contains(&key(pairing))));
            if format == formats[0] {
                assert_seats(&round, &present(&tournament));
            }
            for _ in 0..if tournament.rounds().len() <= 5 { 6 } else { 0 } {
                let (before, change) = (tournament.clone(), any_change(&tournament, &mut random));
                match (tournament.apply(change.clone()), change) {
                    (Err(_), _) => assert_eq!(tournament, before),
                    (Ok(()), Change::Seat { pairing }) => assert!(last_round(&tournament).contains(&pairing)),
                    _ => {}
                }
                let seated: Vec<_> = last_round(&tournament).into_iter().flat_map(Pairing::players).collect();
                assert_eq!(seated.iter().collect::<HashSet<_>>().len(), seated.len());
            }
            finish_round(&mut tournament, |_, _| any_outcome(&mut random));
        };

        let (met, present): (HashSet<_>, _) = (pairings(&tournament).map(key).collect(), present(&tournament));
        match format {
            Format::RoundRobin => {
                assert!(present.iter().all(|&a| present.iter().all(|&b| a == b || met.contains(&key(game(a, b))))));
            }
            Format::KnockOut => {
                for (places, boards) in tournament.bracket().iter().zip(tournament.rounds()) {
                    let mut placed: Vec<_> = places.iter().flatten().copied().collect();
                    placed.sort_unstable();
                    assert_seats(&boards.iter().map(|board| board.pairing).collect::<Vec<_>>(), &placed);
                }
                assert!(tournament.rounds().last().unwrap().iter().filter_map(|board| board.winner()).count() < 2);
            }
            _ if count < 12 => continue,
            _ => {}
        }
        assert_eq!(refusal, Refusal::Over, "{count} players, {format:?}");
    }
}

/// A file can hold steps that no screen would make, such as a round that leaves players out or gives them all byes.
#[test]
fn a_made_up_record_is_refused_or_can_be_shown_and_paired() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let format = [Format::Swiss { rounds: 30 }, Format::RoundRobin, Format::KnockOut][seed as usize % 3];
        let mut tournament = regulated(format, random.usize(..8), |regulations| {
            regulations.third_place = seed % 2 == 0;
            regulations.tie_breaks.insert(0, TieBreak::DirectEncounter);
        });
        for _ in 0..25 {
            let mut seats: Vec<_> = (0..tournament.players().len()).filter(|_| random.u8(..4) > 0).collect();
            random.shuffle(&mut seats);
            let boards = seats.chunks(random.usize(1..=2));
            let pairings = boards.map(|seats| Pairing { white: seats[0], black: seats.get(1).copied() }).collect();
            let change = match random.u8(..8) {
                0 => Change::Unpair,
                1 => Change::Excuse { player: random.usize(..8), round: random.usize(..4) },
                2 if random.bool() => Change::Pair { pairings: tournament.next_round().unwrap_or_default() },
                3.. if !tournament.rounds().is_empty() => any_change(&tournament, &mut random),
                _ => Change::Pair { pairings },
            };
            let before = tournament.clone();
            if tournament.apply(change).is_err() {
                assert_eq!(tournament, before, "seed {seed}");
            }
            if !tournament.rounds().is_empty() && random.bool() {
                finish_round(&mut tournament, |_, _| any_outcome(&mut random));
            }
            assert!(tournament.standings().len() >= present(&tournament).len(), "seed {seed}");
            assert!(matches!(tournament.write_trf("", [0; 3]), Ok(_) | Err(Refusal::Unfinished)), "seed {seed}");
            let columns = if format == Format::KnockOut { tournament.planned_rounds() + 1 } else { 0 };
            assert_eq!(tournament.bracket().len(), columns, "seed {seed}");
            if let Ok(pairings) = tournament.next_round_with_repeats() {
                let paired = tournament.clone().apply(Change::Pair { pairings });
                assert!(matches!(paired, Ok(()) | Err(Refusal::Over)), "seed {seed}: {paired:?}");
            }
        }
    }
}
