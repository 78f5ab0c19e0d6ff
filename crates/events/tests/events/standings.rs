use mekong_events::{Change, Format, Outcome, Pairing, Tournament};

use crate::{bye, entered, game, score};

fn play(tournament: &mut Tournament, pairings: &[Pairing], outcomes: &[Outcome]) {
    let round = tournament.rounds().len();
    tournament.apply(Change::Pair { pairings: pairings.to_vec() }).unwrap();
    for (board, &outcome) in outcomes.iter().enumerate() {
        tournament.apply(score(round, board, 0, outcome)).unwrap();
    }
}

/// The rank, the player, and the points, Buchholz and Sonneborn-Berger.
fn table(tournament: &Tournament) -> Vec<(usize, usize, [f32; 3])> {
    let rows = tournament.standings();
    rows.iter().map(|row| (row.rank, row.player, [row.points, row.buchholz, row.sonneborn_berger])).collect()
}

#[test]
fn unplayed_swiss_rounds_count_against_ones_own_score() {
    let mut tournament = entered(Format::Swiss { rounds: 2 }, 5);
    play(&mut tournament, &[game(0, 2), game(3, 1), bye(4)], &[Outcome::White, Outcome::Draw]);
    tournament.apply(Change::Withdraw { player: 2 }).unwrap();
    play(&mut tournament, &[game(4, 3), game(1, 0)], &[Outcome::Draw, Outcome::BlackByForfeit]);
    assert_eq!(
        table(&tournament),
        [
            // Player 2 is worth half a point for the missed round, and the forfeit is worth player 0's own two.
            (1, 0, [2.0, 0.5 + 2.0, 0.5 + 2.0]),
            (2, 4, [1.5, 1.5 + 1.0, 1.5 + 0.5]),
            (3, 3, [1.0, 0.5 + 1.5, 0.25 + 0.75]),
            (4, 1, [0.5, 1.0 + 0.5, 0.5]),
            (5, 2, [0.0, 2.0, 0.0]),
        ]
    );
}

#[test]
fn a_round_robin_counts_forfeits_as_games_and_byes_as_nothing() {
    let mut tournament = entered(Format::RoundRobin, 3);
    play(&mut tournament, &[game(0, 1), bye(2)], &[Outcome::White]);
    play(&mut tournament, &[game(1, 2), bye(0)], &[Outcome::White]);
    play(&mut tournament, &[game(2, 0), bye(1)], &[Outcome::WhiteByForfeit]);
    // Only the wins at the board tell them apart.
    assert_eq!(table(&tournament), [(1, 0, [1.0, 2.0, 1.0]), (1, 1, [1.0, 2.0, 1.0]), (3, 2, [1.0, 2.0, 1.0])]);
}
