//! One round of quick pairing. Its statements each do a whole batch.

use std::collections::{HashMap, HashSet};
use std::future::pending;
use std::net::IpAddr;
use std::time::Duration;

use sqlx::AnyConnection;

use super::history::{self, History};
use super::matching::{self, Candidate, USUAL_RATING};
use super::seating::{Entry, Seating, Source};
use super::{Terms, seeks};
use crate::cause::Cause;
use crate::live::game::LiveGame;
use crate::live::play_time::Moment;
use crate::live::rounds::{Answer, NOBODY_YET, Outcome, Pairer, Waiter};
use crate::live::side::Side;
use crate::live::{batches, opening, store};
use crate::problem::{Error, Result};
use crate::{Server, blocks, clock};

const MOST_CHALLENGES: i64 = 1000;

pub struct Seeker {
    pub id: String,
    pub request: seeks::Request,
    pub address: IpAddr,
}

pub enum Wanted {
    Seek(Box<Seeker>),
    /// A listed challenge that has just been opened, so that its player is not connected to it yet.
    Challenge(String),
}

/// Returns once a new listed challenge has had its first chance to be paired.
pub async fn offer_challenge(server: &Server, id: &str) {
    _ = server.live.seeks.wait(Wanted::Challenge(id.to_owned()), Some(0), pending()).await;
}

/// Everyone who is waiting now, whether they may be paired or not.
pub async fn entries(connection: &mut AnyConnection, moment: &Moment, new_challenges: &[String]) -> Result<Vec<Entry>> {
    let now = clock::milliseconds();
    let seeks = seeks::waiting(&mut *connection, now).await?;
    let mut games = store::listed(&mut *connection, MOST_CHALLENGES).await?;
    // Daily games always wait, so only a new one can make a pair.
    if !new_challenges.is_empty() {
        games.extend(store::listed_daily(connection, MOST_CHALLENGES).await?);
    }
    let seeks = seeks.into_iter().filter_map(|seek| {
        let seeks::Request { player, terms, seat, rating } = seek.request()?;
        let candidate = Candidate::new(player, seat.holder.account(), terms, rating, now - seek.since);
        Some(Entry { candidate, seat, source: Source::Seek { id: seek.id, opener: seek.opener } })
    });
    let is_waiting = |game: &LiveGame| game.is_waiting(moment) || new_challenges.contains(&game.id);
    let challenges = games.into_iter().filter(is_waiting).filter_map(|game| {
        let (side, seat) = Side::BOTH.into_iter().find_map(|side| Some((side, game.seats[side].clone()?)))?;
        let mut player = game.pairing.guest.clone().unwrap_or_else(|| history::player_of(&seat.holder));
        // A daily game is played beside any other, so it shares no history with them.
        if game.daily.is_some() {
            player.push_str(" daily");
        }
        let rating = seat.rating.map_or(USUAL_RATING, |rating| rating.before);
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
        if is_playing && candidate.terms.days.is_none() {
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

pub struct QuickPairing;

impl Pairer for QuickPairing {
    type Request = Wanted;
    const LEAST_BETWEEN_ROUNDS: Duration = Duration::from_millis(20);

    /// Whether two listed challenges with the same terms are waiting.
    async fn has_work(server: &Server) -> bool {
        // If this look fails, so does the heartbeat, which logs it.
        let games = store::listed(&server.database.pool, MOST_CHALLENGES).await.unwrap_or_default();
        let (moment, mut seen) = (server.live.moment(), HashSet::new());
        games.iter().filter(|game| game.is_waiting(&moment)).any(|game| !seen.insert(Terms::of(game)))
    }

    async fn pair(
        server: &Server,
        transaction: &mut AnyConnection,
        moment: &Moment,
        waiters: &[Waiter<Wanted>],
        _gone: &[Waiter<Wanted>],
    ) -> Result<Outcome> {
        let (database, mut new_challenges) = (&server.database, Vec::new());
        let mut answers: Vec<_> = waiters.iter().map(|_| None).collect();
        let mut round = Round { server, process: moment.process, seekers: Vec::new() };
        for (waiter, answer) in waiters.iter().zip(&mut answers) {
            match &waiter.request {
                Wanted::Seek(seeker) => round.seekers.push(Open { seeker, is_due: waiter.is_due(), answer }),
                Wanted::Challenge(id) => {
                    new_challenges.push(id.clone());
                    *answer = Some(Ok(NOBODY_YET));
                }
            }
        }
        round.admit(transaction).await?;
        round.note_waiting(transaction).await?;

        let entries = entries(transaction, moment, &new_challenges).await?;
        let sorted = sort_out(server, transaction, entries, moment).await?;
        let candidates: Vec<_> = sorted.free.iter().map(|entry| entry.candidate.clone()).collect();
        let accounts: Vec<_> = candidates.iter().filter_map(|candidate| candidate.account).collect();
        let pairs = matching::pairs(&candidates, &blocks::among(database, transaction, &accounts).await?);
        let pairs: Vec<_> = pairs.into_iter().map(|pair| pair.map(|index| &sorted.free[index])).collect();
        let seating = Seating::store(database, transaction, &pairs, moment.now).await?;

        if round.answer(&sorted, &seating) {
            round.note_waiting(transaction).await?;
        }
        Ok(Outcome { answers, changed: seating.changed })
    }
}

/// A seek's request at this process.
struct Open<'a> {
    seeker: &'a Seeker,
    is_due: bool,
    answer: &'a mut Option<Result<Answer>>,
}

struct Round<'a> {
    server: &'a Server,
    process: i64,
    seekers: Vec<Open<'a>>,
}

impl Round<'_> {
    /// Stores the new seeks, and answers those that are settled already or past a limit.
    async fn admit(&mut self, connection: &mut AnyConnection) -> Result<()> {
        let Server { database, limits, .. } = self.server;
        let stored =
            seeks::find(database, connection, self.seekers.iter().map(|open| &*open.seeker.id).collect()).await?;
        let mut new = Vec::new();
        for open in &mut self.seekers {
            let (seeker, answer) = (open.seeker, &mut *open.answer);
            let Some(seek) = stored.get(&seeker.id) else {
                new.push((seeker, answer, opening::opener(seeker.address)));
                continue;
            };
            if seek.request().is_some_and(|request| !request.is_same_as(&seeker.request)) {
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
        for (seeker, answer, opener) in new {
            let allowed = if !firsts.entry(&seeker.id).or_insert(&seeker.request).is_same_as(&seeker.request) {
                Err(Error::KeyUsed)
            } else if unfinished.get(&opener).is_some_and(|&games| games >= limits.unfinished_games) {
                Err(Error::TooManyGames(limits.unfinished_games))
            } else {
                limits.openings.spend(&seeker.address, 1)
            };
            match allowed {
                Ok(()) => admitted.push((&*seeker.id, &seeker.request, opener)),
                Err(refusal) => *answer = Some(Err(refusal)),
            }
        }
        seeks::insert(database, connection, &admitted, self.process, clock::milliseconds()).await
    }

    async fn note_waiting(&self, connection: &mut AnyConnection) -> sqlx::Result<()> {
        let unanswered = self.seekers.iter().filter(|open| open.answer.is_none());
        let ids: Vec<_> = unanswered.map(|open| &*open.seeker.id).collect();
        seeks::note_waiting(&self.server.database, connection, &ids, self.process, clock::milliseconds()).await
    }

    /// Returns whether anyone stops waiting without a game.
    fn answer(&mut self, sorted: &Sorted, seating: &Seating) -> bool {
        let seats: HashMap<_, _> = seating.seats.iter().map(|(seek, game, color)| (seek, (game, *color))).collect();
        let mut has_leavers = false;
        for open in self.seekers.iter_mut().filter(|open| open.answer.is_none()) {
            let (seeker, answer) = (open.seeker, &mut *open.answer);
            let player = &seeker.request.player;
            if let Some(&(game, color)) = seats.get(&seeker.id) {
                *answer = Some(Ok(Answer::Paired { game: game.clone(), color }));
                continue;
            } else if sorted.playing.contains(player) {
                *answer = Some(Err(Error::NotAllowed(Cause::AlreadyPlaying, "this player is in a game already")));
            } else if open.is_due {
                *answer = Some(Ok(Answer::Waiting { held_for: sorted.held.get(player).copied().unwrap_or(0) }));
            }
            has_leavers |= answer.is_some();
        }
        has_leavers
    }
}
