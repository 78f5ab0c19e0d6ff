//! One round of pairing, for all the arenas in which someone waits at this process. Its statements each do a
//! whole batch.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, FromRow, Row};

use super::players::{self, Id, Player};
use super::{Arena, Terms, matching};
use crate::cause::Cause;
use crate::database::rows;
use crate::live::batches;
use crate::live::codes::Key;
use crate::live::game::{Clock, Event, LiveGame};
use crate::live::play_time::Moment;
use crate::live::rounds::{Answer, NOBODY_YET, Outcome, Pairer, Waiter};
use crate::live::side::BySide;
use crate::problem::{Error, Result};
use crate::{Database, Server, blocks, clock};

/// For how many milliseconds after a game its players are expected back.
const EXPECTED_FOR: i64 = 20_000;

pub const OVER: Error = Error::NoSeat(Cause::ArenaOver, "this arena is over");
const PAUSED: Error = Error::NotAllowed(Cause::Paused, "this player is paused: join again");

struct Running {
    terms: Terms,
    /// How many of its players are playing, waiting or expected back.
    active: usize,
}

async fn running(
    database: &Database,
    connection: &mut AnyConnection,
    ids: HashSet<&str>,
    now: i64,
) -> Result<HashMap<String, Running>> {
    let select = format!(
        "SELECT arenas.*, (SELECT COUNT(*) FROM arena_players WHERE arena = arenas.id AND paused = 0
         AND (game IS NOT NULL OR waiting_until > $3)) AS active
         FROM {} CROSS JOIN arenas WHERE id = value ->> 0 AND ends_at > $2",
        database.given()
    );
    let select =
        sqlx::query(AssertSqlSafe(select)).bind(rows(ids.iter().map(|id| [id]))).bind(now).bind(now - EXPECTED_FOR);
    let mut arenas = HashMap::new();
    for row in select.fetch_all(connection).await? {
        let (arena, active) = (Arena::from_row(&row)?, row.try_get::<i64, _>("active")? as usize);
        arenas.insert(arena.id.clone(), Running { terms: arena.terms()?, active });
    }
    Ok(arenas)
}

fn new_game(Terms { variant, clock, rated }: Terms, pair: [&Player; 2], board: usize, now: i64) -> Result<LiveGame> {
    let seats = BySide::new(|side| Some(pair[side as usize].seat()));
    let mut game = LiveGame::new(Key::random()?.code("game"), variant.0, seats, Some(Clock::new(clock)?), now);
    game.event = Some(Event { id: pair[0].arena.clone(), board, host: None, arena: true });
    (game.rated, game.pairing.is_automatic) = (rated, true);
    Ok(game)
}

async fn open_games(
    database: &Database,
    connection: &mut AnyConnection,
    arenas: &HashMap<String, Running>,
    moment: &Moment,
    now: i64,
) -> Result<()> {
    let ids: Vec<_> = arenas.keys().map(String::as_str).collect();
    let mut free = players::waiting(database, connection, &ids, now).await?;
    if free.len() < 2 {
        return Ok(());
    }
    let accounts: Vec<_> = free.iter().filter_map(|player| player.account).collect();
    let blocks = blocks::among(database, connection, &accounts).await?;
    let elsewhere = batches::unfinished(database, connection, &accounts, Vec::new()).await?;
    let mut busy: HashSet<_> =
        elsewhere.iter().filter(|game| game.keeps_players_busy(moment.now)).flat_map(LiveGame::accounts).collect();
    // An account that waits in two arenas is paired in only one.
    free.retain(|player| player.account.is_none_or(|account| busy.insert(account)));

    let (mut games, mut pairs) = (Vec::new(), Vec::new());
    for players in free.chunk_by(|one, other| one.arena == other.arena) {
        let Running { terms, active } = arenas[&players[0].arena];
        let candidates: Vec<_> = players.iter().map(|player| player.candidate(now)).collect();
        let chosen = matching::pairs(&candidates, active > 2, |one, other| blocks.separate(one, other));
        for (board, pair) in (1..).zip(chosen) {
            let pair = pair.map(|index| &players[index]);
            let game = new_game(terms, pair, board, moment.now)?;
            pairs.push((game.id.clone(), pair));
            games.push((game, None));
        }
    }
    if !games.is_empty() {
        batches::insert(database, connection, &games).await?;
        players::note_pairs(database, connection, &pairs).await?;
    }
    Ok(())
}

pub struct FreePlayer {
    pub arena: String,
    /// This and the next are as in `arena_players`.
    pub holder: String,
    pub rating: Option<String>,
}

fn id_of(waiter: &Waiter<FreePlayer>) -> Id<'_> {
    (&waiter.request.arena, &waiter.request.holder)
}

pub struct Arenas;

impl Pairer for Arenas {
    type Request = FreePlayer;
    /// Long enough for those who finish together to be sorted by score.
    const LEAST_BETWEEN_ROUNDS: Duration = Duration::from_millis(400);

    async fn pair(
        server: &Server,
        transaction: &mut AnyConnection,
        moment: &Moment,
        waiters: &[Waiter<FreePlayer>],
        gone: &[Waiter<FreePlayer>],
    ) -> Result<Outcome> {
        let (database, now) = (&server.database, clock::milliseconds());
        // A player may have several requests, and waits if any is open.
        let mut latest = HashMap::new();
        for (some, waits) in [(gone, false), (waiters, true)] {
            for waiter in some {
                latest.insert(id_of(waiter), (id_of(waiter), waiter.request.rating.as_deref(), waits));
            }
        }
        players::note_waiting(database, transaction, latest.into_values().collect(), now).await?;

        let ids: Vec<_> = waiters.iter().map(id_of).collect();
        let arenas = running(database, transaction, ids.iter().map(|id| id.0).collect(), now).await?;
        open_games(database, transaction, &arenas, moment, now).await?;

        let players = players::find(database, transaction, &ids).await?;
        let players: HashMap<Id, _> =
            players.iter().map(|player| ((&*player.arena, &*player.holder), player)).collect();
        let answer = |waiter| {
            let Some(player) = players.get(&id_of(waiter)) else { return Some(Err(Error::NotAPlayer)) };
            match &player.game {
                Some(game) => Some(Ok(Answer::Paired { game: game.clone(), color: player.side() })),
                None if !arenas.contains_key(&player.arena) => Some(Err(OVER)),
                None if player.paused != 0 => Some(Err(PAUSED)),
                None => waiter.is_due().then_some(Ok(NOBODY_YET)),
            }
        };
        Ok(Outcome { answers: waiters.iter().map(answer).collect(), changed: Vec::new() })
    }
}
