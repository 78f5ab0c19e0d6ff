//! Gives each chosen pair its game.

use sqlx::AnyConnection;

use super::matching::Candidate;
use super::{Moved, Terms, history, seeks};
use crate::Database;
use crate::accounts::secrets;
use crate::live::codes::Key;
use crate::live::game::{Clock, LiveGame, Seat};
use crate::live::side::{BySide, Side};
use crate::live::{batches, store, storing};
use crate::problem::Result;

pub enum Source {
    Seek { id: String, opener: Option<String> },
    Challenge { game: Box<LiveGame>, side: Side },
}

/// Someone who waits, with what is needed to seat them.
pub struct Entry {
    pub candidate: Candidate,
    pub seat: Seat,
    pub source: Source,
}

impl Entry {
    fn challenge(&self) -> Option<(&LiveGame, Side)> {
        if let Source::Challenge { game, side } = &self.source { Some((game, *side)) } else { None }
    }

    fn opener(&self) -> Option<&str> {
        if let Source::Seek { opener, .. } = &self.source { opener.as_deref() } else { None }
    }
}

/// Puts first the one whose challenge is played, if either has one.
fn host_first([older, newer]: [&Entry; 2]) -> [&Entry; 2] {
    let stays = match (older.challenge(), newer.challenge()) {
        (Some((_, one)), Some((_, other))) => one != other || newer.candidate.only_color.is_none(),
        (_, challenge) => challenge.is_none(),
    };
    if stays { [older, newer] } else { [newer, older] }
}

fn new_game([one, other]: [&Entry; 2], now: i64) -> Result<(LiveGame, Side)> {
    let Terms { variant, clock, rated, .. } = one.candidate.terms;
    let color = one.candidate.color_against(&other.candidate, Side::BOTH[usize::from(secrets::random::<1>()?[0] % 2)]);
    let seats = BySide::new(|side| Some(if side == color { one } else { other }.seat.clone()));
    let mut game =
        LiveGame::new(Key::random()?.code("game"), variant.0, seats, clock.map(Clock::new).transpose()?, now);
    (game.rated, game.pairing.is_automatic) = (rated, true);
    Ok((game, color))
}

#[derive(Default)]
pub struct Seating {
    /// Each paired seek's id, game and colour.
    pub seats: Vec<(String, String, Side)>,
    /// The listed challenges that were taken, or given up for another.
    pub changed: Vec<LiveGame>,
}

impl Seating {
    pub async fn store(
        database: &Database,
        connection: &mut AnyConnection,
        pairs: &[[&Entry; 2]],
        now: i64,
    ) -> Result<Seating> {
        let mut seating = Seating::default();
        if pairs.is_empty() {
            return Ok(seating);
        }
        let challenges = pairs.iter().flatten().filter_map(|entry| Some(entry.challenge()?.0)).collect();
        let outdated = batches::lock(connection, challenges).await?;
        let is_outdated = |entry: &&Entry| entry.challenge().is_some_and(|(game, _)| outdated.contains(&game.id));

        let (mut new_games, mut players) = (Vec::new(), Vec::new());
        for &pair in pairs {
            if pair.iter().any(is_outdated) {
                continue;
            }
            let [host, guest] = host_first(pair);
            let (id, color) = if let Some((challenge, side)) = host.challenge() {
                seating.take(connection, challenge, guest, !side, now).await?;
                (challenge.id.clone(), side)
            } else {
                let (game, color) = new_game([host, guest], now)?;
                let id = game.id.clone();
                new_games.push((game, guest.opener()));
                (id, color)
            };
            for (entry, color) in [(host, color), (guest, !color)] {
                if let Source::Seek { id: seek, .. } = &entry.source {
                    seating.seats.push((seek.clone(), id.clone(), color));
                }
            }
            let [white, black] = if color == Side::White { [host, guest] } else { [guest, host] };
            if host.candidate.terms.days.is_none() {
                players.push((id, &white.candidate, &black.candidate));
            }
        }
        batches::insert(database, connection, &new_games).await?;
        seeks::note_seats(database, connection, &seating.seats).await?;
        history::note_pairs(database, connection, &players).await?;
        storing::announce(database, connection, "", seating.changed.iter().collect()).await?;
        Ok(seating)
    }

    /// Seats `guest` in a challenge. A challenge of the guest's own is called off, and leads to this one.
    async fn take(
        &mut self,
        connection: &mut AnyConnection,
        challenge: &LiveGame,
        guest: &Entry,
        color: Side,
        now: i64,
    ) -> Result<()> {
        let mut taken = challenge.clone();
        let Seat { holder, name, rating, .. } = guest.seat.clone();
        taken.sit(&Seat { rating, ..Seat::new(holder, name) }, now)?;
        taken.pairing.is_automatic = taken.daily.is_none();
        store::update(connection, challenge, &mut taken, now).await?;
        self.changed.push(taken);
        if let Some((own, side)) = guest.challenge() {
            let mut given_up = own.clone();
            given_up.give_up(side, now)?;
            given_up.pairing.moved = Some(Moved { game: challenge.id.clone(), color });
            store::update(connection, own, &mut given_up, now).await?;
            self.changed.push(given_up);
        }
        Ok(())
    }
}
