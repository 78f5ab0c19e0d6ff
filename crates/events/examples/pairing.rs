//! Times the pairing of each round of a Swiss tournament: `pairing [PLAYERS] [ROUNDS]`.

use std::env;
use std::error::Error;
use std::time::Instant;

use mekong_events::{Change, Format, Outcome, Player, Tournament};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place, default| env::args().nth(place).map_or(Ok(default), |text| text.parse::<usize>());
    let (count, rounds) = (argument(1, 500)?, argument(2, 11)?);
    let mut tournament = Tournament::new(Format::Swiss { rounds })?;
    let players = (1..=count).map(|number| Player::new(number.to_string())).collect();
    tournament.apply(Change::Enter { players })?;

    let outcomes = [Outcome::White, Outcome::White, Outcome::Draw, Outcome::Black, Outcome::Black];
    let mut random = fastrand::Rng::with_seed(1);
    let mut times = Vec::new();
    for round in 0..rounds {
        let start = Instant::now();
        let pairings = tournament.next_round()?;
        times.push(start.elapsed().as_millis());
        tournament.apply(Change::Pair { pairings })?;
        for board in 0..count / 2 {
            tournament.apply(Change::Score { round, board, game: 0, outcome: random.choice(outcomes) })?;
        }
    }
    println!("{count} players, milliseconds to pair each round: {times:?}");
    Ok(())
}
