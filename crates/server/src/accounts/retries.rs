//! Answers a sign-up, a recovery or a password change again, when its first answer was lost.
//!
//! The recovery code that such a request sets is a hash of its key, its secrets and a stored salt. A repeat is known by
//! giving the code that the account has now. So it needs the password too, gets the very same code, and stops working
//! when the code is next replaced.

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use super::session::{self, Named};
use super::{Welcome, Welcomed, secrets, store};
use crate::live::Key;
use crate::problem::{Error, Result};
use crate::requests::Client;
use crate::{Database, Server, clock};

const LIFETIME: i64 = clock::DAY;

/// A request that may be a repeat, or be repeated.
pub struct Retry {
    /// Without a key, no request is a repeat.
    key_hash: Option<String>,
    secrets: String,
    named: Named,
}

impl Retry {
    /// `subject` is what the request does, and is not secret.
    pub fn new(key: Option<&Key>, subject: &str, secrets: &[&str]) -> Retry {
        let key = key.map(Key::text);
        let key_hash = key.map(|key| secrets::digest(&serde_json::json!([subject, key]).to_string()));
        Retry { key_hash, secrets: serde_json::json!([key, secrets]).to_string(), named: Named::Anyone }
    }

    pub fn only_as(self, named: Named) -> Retry {
        Retry { named, ..self }
    }

    fn code(&self, salt: &str) -> String {
        secrets::code_of(&Sha256::digest(format!("{salt}{}", self.secrets))[..16])
    }

    /// Gives the account its next recovery code.
    pub async fn replace_code(&self, connection: &mut AnyConnection, account: i64) -> Result<String> {
        let Some(key_hash) = &self.key_hash else { return store::replace_code(connection, account).await };
        let salt = hex::encode(secrets::random::<16>()?);
        let upsert = sqlx::query(
            "INSERT INTO retries (account, key_hash, salt, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (account) DO UPDATE SET key_hash = $2, salt = $3, created_at = $4",
        );
        upsert.bind(account).bind(key_hash).bind(&salt).bind(clock::now()).execute(&mut *connection).await?;
        let code = self.code(&salt);
        store::set_code(connection, account, &code).await?;
        Ok(code)
    }

    /// Does the work, unless this request has done it before.
    pub async fn run(
        &self,
        server: &Server,
        client: &Client,
        work: impl Future<Output = Result<Welcomed>>,
    ) -> Result<Welcomed> {
        let earlier = self.earlier(&server.database).await?;
        if let Some((_, name_key, _)) = earlier.first() {
            // Whoever has only the key is guessing at the password.
            server.limits.attempt(client.address, name_key)?;
        }
        if let Some(welcomed) = self.repeat(server, client, earlier).await? {
            return Ok(welcomed);
        }
        match work.await {
            // A copy of this request may have got there first.
            Err(refusal) => self.repeat(server, client, self.earlier(&server.database).await?).await?.ok_or(refusal),
            done => done,
        }
    }

    /// The id, the name's key and the salt of each account that this key has been used for.
    async fn earlier(&self, database: &Database) -> sqlx::Result<Vec<(i64, String, String)>> {
        let Some(key_hash) = &self.key_hash else { return Ok(Vec::new()) };
        let select = sqlx::query_as(
            "SELECT id, name_key, salt FROM retries JOIN accounts ON id = account
             WHERE key_hash = $1 AND retries.created_at >= $2 ORDER BY retries.created_at DESC LIMIT 8",
        );
        select.bind(key_hash).bind(clock::now() - LIFETIME).fetch_all(&database.pool).await
    }

    async fn repeat(
        &self,
        server: &Server,
        client: &Client,
        earlier: Vec<(i64, String, String)>,
    ) -> Result<Option<Welcomed>> {
        for (id, _, salt) in earlier.into_iter().filter(|(id, ..)| self.named.allows(*id)) {
            let (code, mut transaction) = (self.code(&salt), server.database.write().await?);
            let is_banned = store::lock(&mut transaction, id).await?;
            let select = sqlx::query_scalar("SELECT name FROM accounts WHERE id = $1 AND recovery_hash = $2");
            let name = select.bind(id).bind(secrets::code_digest(&code)).fetch_optional(&mut *transaction).await?;
            let Some(name) = name else { continue };
            if is_banned {
                return Err(Error::Banned);
            }
            let cookies = session::begin(&mut transaction, id, client).await?;
            transaction.commit().await?;
            return Ok(Some(Welcome::with(cookies, id, name, Some(code))));
        }
        Ok(None)
    }
}

pub async fn forget_old_retries(database: &Database) -> sqlx::Result<()> {
    let delete = sqlx::query("DELETE FROM retries WHERE created_at < $1");
    delete.bind(clock::now() - LIFETIME).execute(&database.pool).await.map(drop)
}
