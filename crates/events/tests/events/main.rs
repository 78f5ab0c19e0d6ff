mod changes;
mod files;
mod properties;
mod regulations;
mod standings;

use mekong_events::{Change, Format, Outcome, Pairing, Player, Regulations, Tournament};

fn players(count: usize) -> Vec<Player> {
    (0..count).map(|number| Player::new(format!("Player {number}"))).collect()
}

fn entered(format: Format, count: usize) -> Tournament {
    let mut tournament = Tournament::new(format).unwrap();
    tournament.apply(Change::Enter { players: players(count) }).unwrap();
    tournament
}

/// Under FIDE's present rules, and whatever else `adjust` sets.
fn regulated(format: Format, count: usize, adjust: impl FnOnce(&mut Regulations)) -> Tournament {
    let (mut tournament, mut regulations) = (entered(format, count), Regulations::default());
    adjust(&mut regulations);
    tournament.apply(Change::Regulate { regulations }).unwrap();
    tournament
}

fn game(white: usize, black: usize) -> Pairing {
    Pairing { white, black: Some(black) }
}

fn bye(white: usize) -> Pairing {
    Pairing { white, black: None }
}

fn score(round: usize, board: usize, game: usize, outcome: Outcome) -> Change {
    Change::Score { round, board, game, outcome: Some(outcome) }
}

fn pair(tournament: &mut Tournament) -> Vec<Pairing> {
    let pairings = tournament.next_round().unwrap();
    tournament.apply(Change::Pair { pairings: pairings.clone() }).unwrap();
    pairings
}

fn last_round(tournament: &Tournament) -> Vec<Pairing> {
    tournament.rounds().last().unwrap().iter().map(|board| board.pairing).collect()
}

/// Gives a result to each game of the last round that awaits one, tie-breaks too.
fn finish_round(tournament: &mut Tournament, mut outcome: impl FnMut(usize, usize) -> Outcome) {
    let round = tournament.rounds().len() - 1;
    for board in 0..tournament.rounds()[round].len() {
        while let games = &tournament.rounds()[round][board].games
            && let Some(game) = games.iter().position(|game| game.outcome.is_none())
        {
            let outcome = outcome(games[game].white, games[game].black);
            tournament.apply(score(round, board, game, outcome)).unwrap();
        }
    }
}

fn higher_seed_wins(white: usize, black: usize) -> Outcome {
    if white < black { Outcome::White } else { Outcome::Black }
}
