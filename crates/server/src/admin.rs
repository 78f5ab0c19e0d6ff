//! What the person who runs the server can do to accounts and reports. All of it is safe while the server runs.

use anyhow::{Context, Result};

use crate::accounts::name::Name;
use crate::accounts::password::Password;
use crate::accounts::{Account, secrets, session, store};
pub use crate::reports::settle as settle_reports;
use crate::{Database, leaderboard, reports, wins};

async fn find(database: &Database, name: &str) -> Result<Account> {
    store::find(database, &Name::tidy(name)).await?.with_context(|| format!("there is no account named '{name}'"))
}

/// Returns a new, random password. Whoever had the account loses both their sign-ins and the recovery code.
pub async fn reset_password(database: &Database, name: &str) -> Result<String> {
    let account = find(database, name).await?;
    let password = secrets::new_code()?.to_lowercase();
    let hash = Password::new(&password)?.hash()?;
    let mut transaction = database.write().await?;
    store::set_password(&mut transaction, account.id, &hash).await?;
    store::replace_code(&mut transaction, account.id).await?;
    transaction.commit().await?;
    Ok(password)
}

pub async fn rename(database: &Database, name: &str, new_name: &str) -> Result<()> {
    let (account, new_name) = (find(database, name).await?, Name::new(new_name)?);
    Ok(store::rename(database, account.id, &new_name).await?)
}

/// A banned account is signed out and off the leaderboard, but keeps its name and its wins, so a ban can be lifted.
pub async fn set_banned(database: &Database, name: &str, banned: bool) -> Result<()> {
    let id = find(database, name).await?.id;
    let mut transaction = database.write().await?;
    if store::lock(&mut transaction, id).await? == banned {
        return Ok(());
    }
    store::set_banned(&mut transaction, id, banned).await?;
    if banned {
        session::end_all(&mut transaction, id).await?;
        leaderboard::remove(&mut transaction, id).await?;
    } else {
        let wins = wins::of_account(&mut transaction, id).await?;
        leaderboard::add(&mut transaction, id, &wins).await?;
    }
    Ok(transaction.commit().await?)
}

/// A line for each report that is open, or else for each that is settled.
pub async fn list_reports(database: &Database, settled: bool) -> Result<Vec<String>> {
    reports::list(database, settled).await.map_err(|error| anyhow::anyhow!(error.for_log()))
}
