//! Creating an account, signing in and out, and changing or ending it.

mod cookies;
mod keeping;
mod look_alikes;
pub mod name;
pub mod password;
mod profile;
mod public_page;
mod retries;
pub mod secrets;
pub mod session;
pub mod store;
mod tidying;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

pub use cookies::PLAIN as COOKIE;
pub use cookies::SetCookies;
pub use look_alikes::note_older_names;
use name::Name;
use password::Password;
use retries::Retry;
pub use retries::forget_old_retries;
pub use session::{HEADER, Named, Token, Visitor, forget_expired_sessions};
pub use store::Account;
pub use tidying::tidy_cookies;

use crate::live::Key;
use crate::problem::{Error, Result};
use crate::requests::{Body, Client};
use crate::{Server, Shared, live};

pub fn routes() -> OpenApiRouter<Shared> {
    OpenApiRouter::new()
        .routes(routes!(sign_up))
        .routes(routes!(sign_in, sign_out))
        .routes(routes!(recover))
        .routes(routes!(profile::show_profile, delete_account))
        .routes(routes!(change_password))
        .routes(routes!(keeping::keep_account))
        .routes(routes!(profile::export_account))
        .routes(routes!(public_page::show_player))
}

#[derive(Deserialize, ToSchema)]
struct Credentials {
    /// With at least one letter or digit.
    #[schema(min_length = 2, max_length = 40)]
    name: String,
    #[schema(min_length = 8, max_length = 200)]
    password: String,
    /// For a sign-up: with it, sending the same again gets the same answer, for a day.
    key: Option<Key>,
}

#[derive(Serialize, ToSchema)]
struct Welcome {
    /// It stays the same if the account is renamed.
    id: String,
    name: String,
    /// Given at sign-up and whenever the password is set, and never shown again.
    #[serde(skip_serializing_if = "Option::is_none")]
    recovery_code: Option<String>,
}

type Welcomed = (SetCookies, Json<Welcome>);

impl Welcome {
    fn with(cookies: SetCookies, id: i64, name: String, recovery_code: Option<String>) -> Welcomed {
        (cookies, Json(Welcome { id: id.to_string(), name, recovery_code }))
    }
}

async fn hash(server: &Server, password: &str) -> Result<String> {
    let password = Password::new(password)?;
    server.passwords.run(move || Ok(password.hash()?)).await
}

async fn verify(server: &Server, account: &Account, password: &str) -> Result<()> {
    // A pupil has none.
    if account.password_hash.is_empty() {
        return Err(Error::WrongPassword);
    }
    let (password, hash) = (Password::attempt(password), account.password_hash.clone());
    server.passwords.run(move || if password.matches(&hash)? { Ok(()) } else { Err(Error::WrongPassword) }).await
}

/// Create an account, and sign in to it.
#[utoipa::path(post, path = "/api/v1/accounts", request_body = Credentials,
    responses((status = 201, description = "With a sign-in cookie", body = Welcome)))]
async fn sign_up(
    State(server): State<Shared>,
    client: Client,
    Body(body): Body<Credentials>,
) -> Result<(StatusCode, Welcomed)> {
    let name = Name::new(&body.name)?;
    Password::new(&body.password)?;
    let retry = Retry::new(body.key.as_ref(), &format!("sign up {}", name.key), &[&body.password]);
    let work = async {
        // A taken name is refused before the limit is touched: a class needs several tries each.
        if store::find(&server.database, &name).await?.is_some() {
            return Err(Error::NameTaken);
        }
        server.limits.sign_ups.spend(&client.address, 1)?;
        let password_hash = hash(&server, &body.password).await?;

        let mut transaction = server.database.write().await?;
        let id = store::create(&server.database, &mut transaction, &name, &password_hash).await?;
        let code = retry.replace_code(&mut transaction, id).await?;
        let cookies = session::begin(&mut transaction, id, &client).await?;
        transaction.commit().await?;
        Ok(Welcome::with(cookies, id, name.shown.clone(), Some(code)))
    };
    Ok((StatusCode::CREATED, retry.run(&server, &client, work).await?))
}

/// Sign in.
#[utoipa::path(post, path = "/api/v1/sessions", request_body = Credentials,
    responses((status = 200, description = "With a sign-in cookie", body = Welcome)))]
async fn sign_in(State(server): State<Shared>, client: Client, Body(body): Body<Credentials>) -> Result<Welcomed> {
    let name = Name::tidy(&body.name);
    server.limits.attempt(client.address, &name.key)?;
    let account = store::find(&server.database, &name).await?.ok_or(Error::WrongPassword)?;
    verify(&server, &account, &body.password).await?;
    if account.banned != 0 {
        return Err(Error::Banned);
    }
    let cookies = session::begin(&mut *server.database.pool.acquire().await?, account.id, &client).await?;
    Ok(Welcome::with(cookies, account.id, account.name, None))
}

/// Sign out on this device.
#[utoipa::path(delete, path = "/api/v1/sessions", security((), ("cookie" = [])),
    responses((status = 204, description = "Signed out")))]
async fn sign_out(State(server): State<Shared>, client: Client, token: Token) -> Result<(StatusCode, SetCookies)> {
    token.end(&server.database).await?;
    Ok((StatusCode::NO_CONTENT, token.clear_plain_cookie(&client)))
}

#[derive(Deserialize, ToSchema)]
struct Recovery {
    name: String,
    recovery_code: String,
    /// The new password.
    #[schema(min_length = 8, max_length = 200)]
    password: String,
    /// With it, sending the same again gets the same answer, for a day.
    key: Option<Key>,
}

/// Set a new password by the recovery code, which is then replaced. All other devices are signed out.
#[utoipa::path(post, path = "/api/v1/recoveries", request_body = Recovery,
    responses((status = 200, description = "With a sign-in cookie", body = Welcome)))]
async fn recover(State(server): State<Shared>, client: Client, Body(body): Body<Recovery>) -> Result<Welcomed> {
    let name = Name::tidy(&body.name);
    let retry = Retry::new(body.key.as_ref(), &format!("recover {}", name.key), &[&body.recovery_code, &body.password]);
    let work = async {
        server.limits.attempt(client.address, &name.key)?;
        let account = store::find(&server.database, &name).await?.ok_or(Error::WrongCode)?;
        let password_hash = hash(&server, &body.password).await?;

        let mut transaction = server.database.write().await?;
        store::spend_code(&mut transaction, account.id, &body.recovery_code).await?;
        if account.banned != 0 {
            return Err(Error::Banned);
        }
        start_afresh(transaction, &client, account, &password_hash, &retry).await
    };
    retry.run(&server, &client, work).await
}

/// Gives the account a new password, recovery code and session, and ends its other sessions.
async fn start_afresh(
    mut transaction: sqlx::Transaction<'static, sqlx::Any>,
    client: &Client,
    account: Account,
    password_hash: &str,
    retry: &Retry,
) -> Result<Welcomed> {
    store::set_password(&mut transaction, account.id, password_hash).await?;
    let code = retry.replace_code(&mut transaction, account.id).await?;
    let cookies = session::begin(&mut transaction, account.id, client).await?;
    transaction.commit().await?;
    Ok(Welcome::with(cookies, account.id, account.name, Some(code)))
}

#[derive(Deserialize, ToSchema)]
struct PasswordChange {
    password: String,
    #[schema(min_length = 8, max_length = 200)]
    new_password: String,
    /// With it, sending the same again gets the same answer, for a day, although the session has ended.
    key: Option<Key>,
}

/// Change the password, and with it the recovery code. All other devices are signed out.
#[utoipa::path(put, path = "/api/v1/account/password", request_body = PasswordChange, security(("cookie" = [])),
    responses((status = 200, description = "With a new sign-in cookie", body = Welcome)))]
async fn change_password(
    State(server): State<Shared>,
    client: Client,
    token: Token,
    body: Result<Body<PasswordChange>>,
) -> Result<Welcomed> {
    // A repeat comes with the cookie of the session that the first request ended.
    let (account, Body(body)) = match (token.require_account(&server.database).await, body) {
        (Err(refusal), Err(_)) => return Err(refusal),
        (account, body) => (account, body?),
    };
    let retry = Retry::new(body.key.as_ref(), "change password", &[&body.password, &body.new_password]);
    let retry = retry.only_as(account.as_ref().map_or(token.named, |account| Named::Account(account.id)));
    let work = async {
        let account = account?;
        server.limits.attempt(client.address, &account.name_key)?;
        verify(&server, &account, &body.password).await?;
        let password_hash = hash(&server, &body.new_password).await?;

        let mut transaction = server.database.write().await?;
        store::require_same_password(&mut transaction, &account).await?;
        start_afresh(transaction, &client, account, &password_hash, &retry).await
    };
    retry.run(&server, &client, work).await
}

#[derive(Deserialize, ToSchema)]
#[schema(as = Farewell)]
struct Deletion {
    password: String,
}

/// Delete the account, its wins, ratings and synced items, and the classes that only it teaches. Its unfinished live games are resigned.
#[utoipa::path(delete, path = "/api/v1/account", request_body = Deletion, security(("cookie" = [])),
    responses((status = 204, description = "Deleted")))]
async fn delete_account(
    State(server): State<Shared>,
    client: Client,
    account: Account,
    token: Token,
    Body(body): Body<Deletion>,
) -> Result<(StatusCode, SetCookies)> {
    server.limits.attempt(client.address, &account.name_key)?;
    verify(&server, &account, &body.password).await?;
    erase(&server, account.id).await?;
    Ok((StatusCode::NO_CONTENT, token.clear_plain_cookie(&client)))
}

pub async fn erase(server: &Server, account: i64) -> Result<()> {
    live::give_up_games(server, account).await?;
    live::forget_challenges(server, account).await?;
    store::delete(&server.database, account).await
}
