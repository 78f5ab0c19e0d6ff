//! A pupil who has left a class keeps the account by choosing a password for it.

use axum::extract::State;

use super::name::Name;
use super::retries::Retry;
use super::{Credentials, Named, Token, Welcome, Welcomed, hash, start_afresh, store};
use crate::problem::{Error, Result};
use crate::requests::{Body, Client};
use crate::{Shared, classes};

/// Give a name and a password to the account of a pupil who has left. All other devices are signed out.
#[utoipa::path(post, path = "/api/v1/pupil/account", request_body = Credentials, security(("cookie" = [])),
    responses((status = 200, description = "With a new sign-in cookie", body = Welcome)))]
pub async fn keep_account(
    State(server): State<Shared>,
    client: Client,
    token: Token,
    Body(body): Body<Credentials>,
) -> Result<Welcomed> {
    // A repeat comes with the cookie of the session that the first request ended.
    let account = token.require_account(&server.database).await;
    let retry = Retry::new(body.key.as_ref(), "keep account", &[&body.password]);
    let retry = retry.only_as(account.as_ref().map_or(token.named, |account| Named::Account(account.id)));
    let work = async {
        let (account, name) = (account?, Name::new(&body.name)?);
        if !classes::has_left(&server.database, account.id).await? {
            return Err(Error::NotFound("pupil who has left"));
        }
        server.limits.sign_ups.spend(&client.address, 1)?;
        let password_hash = hash(&server, &body.password).await?;
        store::rename(&server.database, account.id, &name).await?;

        let mut transaction = server.database.write().await?;
        classes::forget_pupil(&mut transaction, account.id).await?;
        start_afresh(transaction, &client, store::Account { name: name.shown, ..account }, &password_hash, &retry).await
    };
    retry.run(&server, &client, work).await
}
