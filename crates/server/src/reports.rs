//! Players' reports of a name or a game, which the host reads and settles.

use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::{Visitor, secrets};
use crate::cause::Cause;
use crate::database::from_row;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client};
use crate::{Database, Shared, clock, friends, live};

/// Unsettled reports from one account, and from the guests at one address.
const MOST_BY_ACCOUNT: i64 = 50;
const MOST_BY_ADDRESS: i64 = 500;
const SETTLED_KEPT: i64 = 180 * clock::DAY;

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new().routes(routes!(send_report))
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum ReportReason {
    OffensiveName,
    Impersonation,
    Cheating,
    Stalling,
    Pestering,
}

impl ReportReason {
    fn column(self) -> &'static str {
        ["offensive-name", "impersonation", "cheating", "stalling", "pestering"][self as usize]
    }
}

/// It has either a `name` or a `game`.
#[derive(Deserialize, ToSchema)]
struct NewReport {
    /// An account's.
    name: Option<String>,
    /// A live game's id.
    game: Option<String>,
    reason: ReportReason,
}

/// Report a name or a game to the host. The same report counts once until it is settled.
#[utoipa::path(post, path = "/api/v1/reports", request_body = NewReport, security((), ("cookie" = [])),
    responses((status = 204, description = "It is kept")))]
async fn send_report(
    State(server): State<Shared>,
    client: Client,
    Visitor(reporter): Visitor,
    Body(body): Body<NewReport>,
) -> Result<StatusCode> {
    let database = &server.database;
    let (account, subject) = match (body.name, body.game) {
        (Some(name), None) => friends::find_player(database, &name).await.map(|it| (Some(it.id), it.name))?,
        (None, Some(game)) => {
            server.limits.codes.spend(&client.address, 1)?;
            (None, live::find_players(database, &game).await?.0)
        }
        _ => return Err(Error::Invalid(Cause::BadRequest, "a report has either a name or a game".into())),
    };
    let reporter = reporter.map(|account| account.id);
    let (sender, most) = match reporter {
        Some(id) => (id.to_string(), MOST_BY_ACCOUNT),
        None => (secrets::digest(&client.address.to_string()), MOST_BY_ADDRESS),
    };
    let count = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM reports WHERE sender = $1").bind(&sender);
    if count.fetch_one(&database.pool).await? >= most {
        return Err(Error::NotAllowed(Cause::TooManyReports, "too many of your reports wait for the host"));
    }
    sqlx::query(
        "INSERT INTO reports (id, reporter, sender, account, subject, reason, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (sender, subject, reason) DO NOTHING",
    )
    .bind(live::Key::random()?.code("report"))
    .bind(reporter)
    .bind(sender)
    .bind(account)
    .bind(subject)
    .bind(body.reason.column())
    .bind(clock::now())
    .execute(&database.pool)
    .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
pub struct SentReport {
    /// A name, or a game's id.
    subject: String,
    reason: String,
    /// In Unix seconds.
    created_at: i64,
}

from_row!(SentReport: subject, reason, created_at);

pub async fn sent_by(database: &Database, account: i64) -> sqlx::Result<Vec<SentReport>> {
    let select = sqlx::query_as("SELECT * FROM reports WHERE reporter = $1 ORDER BY created_at, id");
    select.bind(account).fetch_all(&database.pool).await
}

struct Listed {
    id: String,
    by: Option<String>,
    /// Today's name of the account that it is about.
    about: Option<String>,
    subject: String,
    reason: String,
    created_at: i64,
}

from_row!(Listed: id, by, about, subject, reason, created_at);

impl Listed {
    async fn line(self, database: &Database) -> Result<String> {
        let Listed { id, by, about, subject, reason, created_at } = self;
        let what = match about {
            Some(name) if name == subject => format!("name {name}"),
            Some(name) => format!("name {subject}, now {name}"),
            None => match live::find_players(database, &subject).await {
                Err(Error::NotFound(_)) => format!("game {subject}, which has been deleted"),
                found => format!("game {subject}: {}", found?.1.join(" against ")),
            },
        };
        let days = (clock::now() - created_at) / clock::DAY;
        Ok(format!("{id}\t{days}d ago\t{reason}\t{what}\tfrom {}", by.as_deref().unwrap_or("a guest")))
    }
}

/// A line for each report that is open, or else for each that is settled. The oldest is first.
pub async fn list(database: &Database, settled: bool) -> Result<Vec<String>> {
    let select = sqlx::query_as::<_, Listed>(
        "SELECT reports.id, reporters.name AS \"by\", accounts.name AS about, subject, reason, reports.created_at
         FROM reports LEFT JOIN accounts AS reporters ON reporters.id = reporter
         LEFT JOIN accounts ON accounts.id = account
         WHERE (settled_at IS NULL) = ($1 = 0) ORDER BY reports.created_at, reports.id",
    );
    let mut lines = Vec::new();
    for report in select.bind(i64::from(settled)).fetch_all(&database.pool).await? {
        lines.push(report.line(database).await?);
    }
    Ok(lines)
}

/// Settles all of these, or none if one does not exist.
pub async fn settle(database: &Database, ids: &[String]) -> anyhow::Result<()> {
    let mut transaction = database.write().await?;
    for id in ids {
        let update =
            sqlx::query("UPDATE reports SET settled_at = COALESCE(settled_at, $1), sender = NULL WHERE id = $2");
        let updated = update.bind(clock::now()).bind(secrets::plain_code(id)).execute(&mut *transaction).await?;
        anyhow::ensure!(updated.rows_affected() == 1, "there is no report '{id}', so none was settled");
    }
    Ok(transaction.commit().await?)
}

pub async fn forget_old(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM reports WHERE settled_at < $1");
    delete.bind(clock::now() - SETTLED_KEPT).execute(&database.pool).await.map(drop)
}
