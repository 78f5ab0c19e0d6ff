//! One round of pairing. It is one transaction, whose statements each do a whole batch.

use std::collections::{HashMap, HashSet};

use sqlx::AnyConnection;
use tokio::time::Instant;

use super::history::{self, History};
use super::matching::{self, Candidate, USUAL_RATING};
use super::queue::{Answer, Waiter};
use super::seating::{Entry, Seating, Source};
use super::{Terms, seeks};
use crate::cause::Cause;
use crate::live::game::LiveGame;
use crate::live::play_time::Moment;
use crate::live::side::Side;
use crate::live::{batches, opening, store};
use crate::problem::{Error, Result};
use crate::{Server, blocks, clock};

const MOST_CHALLENGES: i64 = 1000;

/// Whether two listed challenges with the same terms are waiting. It takes no lock.
pub async fn may_pair_challenges(server: &Server) -> Result<bool> {
    let (games, moment) = (store::listed(&server.database.pool, MOST_CHALLENGES).await?, server.live.moment());
    let mut seen = HashSet::new();
    Ok(games.iter().filter(|game| game.is_waiting(&moment)).any(|game| !seen.insert(Terms::of(game))))
}

/// Everyone who is waiting now, whether they may be paired or not.
pub async fn entries(connection: &mut AnyConnection, moment: &Moment, new_challenges: &[String]) -> Result<Vec<Entry>> {
    let now = clock::milliseconds();
    let seeks = seeks::waiting(&mut *connection, now).await?;
    let games = store::listed(connection, MOST_CHALLENGES).await?;
    let seeks = seeks.into_iter().filter_map(|seek| {
        let seeks::Request { player, terms, seat, rating } = seek.request()?;
        let candidate = Candidate::new(player, seat.holder.account(), terms, rating, now - seek.since);
        Some(Entry { candidate, seat, source: Source::Seek { id: seek.id, opener: seek.opener } })
    });
    let is_waiting = |game: &LiveGame| game.is_waiting(moment) || new_challenges.contains(&game.id);
    let challenges = games.into_iter().filter(is_waiting).filter_map(|game| {
        let (side, seat) = Side::BOTH.into_iter().find_map(|side| Some((side, game.seats[side].clone()?)))?;
        let (player, rating) =
            (history::player_of(&seat.holder), seat.rating.map_or(USUAL_RATING, |rating| rating.before));
        let candidate = Candidate {
            is_listed: true,
            only_color: (!game.pairing.is_by_lot).then_some(side),
            ..Candidate::new(player, seat.holder.account(), Terms::of(&game), rating, now - game.created_at)
        };
        Some(Entry { candidate, seat, source: Source::Challenge { game: Box::new(game), side } })
    });
    Ok(seeks.chain(challenges).collect())
}

/// The entries, by whether they may be paired now. The maps are by player.
#[derive(Default)]
pub struct Sorted {
    pub free: Vec<Entry>,
    /// In a game already.
    playing: HashSet<String>,
    /// For so many milliseconds more, after no-shows.
    held: HashMap<String, i64>,
}

pub async fn sort_out(
    server: &Server,
    connection: &mut AnyConnection,
    entries: Vec<Entry>,
    moment: &Moment,
) -> Result<Sorted> {
    let database = &server.database;
    let players = entries.iter().map(|entry| &*entry.candidate.player).collect();
    let histories = history::of_players(database, connection, players).await?;
    // An account's games are found by its seats. A guest has a new seat each time, so only its last pairing is known.
    let accounts: Vec<_> = entries.iter().filter_map(|entry| entry.candidate.account).collect();
    let last_games = histories.values().filter_map(|history| history.unfinished.as_deref()).collect();
    let mut games = batches::unfinished(database, connection, &accounts, last_games).await?;
    games.retain(|game| game.keeps_players_busy(moment.now));
    let busy_accounts: HashSet<_> = games.iter().flat_map(LiveGame::accounts).collect();
    let busy_games: HashSet<_> = games.iter().map(|game| &game.id).collect();

    let (mut sorted, none) = (Sorted::default(), History::default());
    for mut entry in entries {
        let candidate = &mut entry.candidate;
        let history = histories.get(&candidate.player).unwrap_or(&none);
        let is_playing = candidate.account.is_some_and(|account| busy_accounts.contains(&account))
            || history.unfinished.as_ref().is_some_and(|game| busy_games.contains(game));
        if is_playing {
            sorted.playing.insert(entry.candidate.player);
        } else if let held_for @ 1.. = history.held_for(moment.real) {
            sorted.held.insert(entry.candidate.player, held_for);
        } else {
            (candidate.whites_ahead, candidate.declined) = (history.whites_ahead, history.just_declined(moment.real));
            sorted.free.push(entry);
        }
    }
    Ok(sorted)
}

pub struct Round<'a> {
    server: &'a Server,
    process: i64,
    waiters: &'a [Waiter],
    /// For each waiter, unless it goes on waiting.
    answers: Vec<Option<Result<Answer>>>,
}

impl Round<'_> {
    /// Returns an answer for each of the waiters that are left. None may be sent before this has returned.
    pub async fn run(
        server: &Server,
        process: i64,
        waiters: &mut Vec<Waiter>,
        new_challenges: &[String],
    ) -> Result<Vec<Option<Result<Answer>>>> {
        let (moment, database) = (server.live.time().await?, &server.database);
        let mut transaction = database.write().await?;
        database.lock_pairing(&mut transaction).await?;
        waiters.retain(|waiter| !waiter.reply.is_closed());
        let mut round = Round { server, process, waiters, answers: waiters.iter().map(|_| None).collect() };
        round.admit(&mut transaction).await?;
        round.note_waiting(&mut transaction).await?;

        let entries = entries(&mut transaction, &moment, new_challenges).await?;
        let sorted = sort_out(server, &mut transaction, entries, &moment).await?;
        let candidates: Vec<_> = sorted.free.iter().map(|entry| entry.candidate.clone()).collect();
        let accounts: Vec<_> = candidates.iter().filter_map(|candidate| candidate.account).collect();
        let pairs = matching::pairs(&candidates, &blocks::among(database, &mut transaction, &accounts).await?);
        let pairs: Vec<_> = pairs.into_iter().map(|pair| pair.map(|index| &sorted.free[index])).collect();
        let seating = Seating::store(database, &mut transaction, &pairs, moment.now).await?;

        if round.answer(&sorted, &seating) {
            round.note_waiting(&mut transaction).await?;
        }
        transaction.commit().await?;
        seating.publish(server);
        Ok(round.answers)
    }

    /// Stores the new seeks, and answers those that are settled already or past a limit.
    async fn admit(&mut self, connection: &mut AnyConnection) -> Result<()> {
        let Server { database, limits, .. } = self.server;
        let stored = seeks::find(database, connection, self.waiters.iter().map(|waiter| &*waiter.id).collect()).await?;
        let mut new = Vec::new();
        for (waiter, answer) in self.waiters.iter().zip(&mut self.answers) {
            let Some(seek) = stored.get(&waiter.id) else {
                new.push((waiter, answer, opening::opener(waiter.address)));
                continue;
            };
            if seek.request().is_some_and(|request| !request.is_same_as(&waiter.request)) {
                *answer = Some(Err(Error::KeyUsed));
            } else if let Some((game, color)) = seek.seat() {
                *answer = Some(Ok(Answer::Paired { game, color }));
            } else if seek.cancelled != 0 {
                *answer = Some(Err(Error::NoSeat(Cause::CalledOff, "this seek has been cancelled")));
            }
        }
        if new.is_empty() {
            return Ok(());
        }
        let unfinished =
            batches::count_unfinished(database, connection, new.iter().map(|new| &*new.2).collect()).await?;
        let (mut admitted, mut firsts) = (Vec::new(), HashMap::new());
        for (waiter, answer, opener) in new {
            let allowed = if !firsts.entry(&waiter.id).or_insert(&waiter.request).is_same_as(&waiter.request) {
                Err(Error::KeyUsed)
            } else if unfinished.get(&opener).is_some_and(|&games| games >= limits.unfinished_games) {
                Err(Error::TooManyGames(limits.unfinished_games))
            } else {
                limits.openings.spend(&waiter.address, 1)
            };
            match allowed {
                Ok(()) => admitted.push((&*waiter.id, &waiter.request, opener)),
                Err(refusal) => *answer = Some(Err(refusal)),
            }
        }
        seeks::insert(database, connection, &admitted, self.process, clock::milliseconds()).await
    }

    async fn note_waiting(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let unanswered = self.waiters.iter().zip(&self.answers).filter(|(_, answer)| answer.is_none());
        let ids: Vec<_> = unanswered.map(|(waiter, _)| &*waiter.id).collect();
        seeks::note_waiting(&self.server.database, connection, &ids, self.process, clock::milliseconds()).await
    }

    /// Returns whether anyone stops waiting without a game.
    fn answer(&mut self, sorted: &Sorted, seating: &Seating) -> bool {
        let seats: HashMap<_, _> = seating.seats.iter().map(|(seek, game, color)| (seek, (game, *color))).collect();
        let (now, mut has_leavers) = (Instant::now(), false);
        for (waiter, answer) in self.waiters.iter().zip(&mut self.answers).filter(|(_, answer)| answer.is_none()) {
            let player = &waiter.request.player;
            if let Some(&(game, color)) = seats.get(&waiter.id) {
                *answer = Some(Ok(Answer::Paired { game: game.clone(), color }));
                continue;
            } else if sorted.playing.contains(player) {
                *answer = Some(Err(Error::NotAllowed(Cause::AlreadyPlaying, "this player is in a game already")));
            } else if waiter.until <= now {
                *answer = Some(Ok(Answer::Waiting { held_for: sorted.held.get(player).copied().unwrap_or(0) }));
            }
            has_leavers |= answer.is_some();
        }
        has_leavers
    }
}
