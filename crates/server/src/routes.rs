//! Every route, and the OpenAPI document that describes them. A handler's name is its public `operationId`.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::routing::{any, get};
use axum::{Extension, Json, Router, middleware};
use serde::Serialize;
use utoipa::openapi::path::{ParameterBuilder, ParameterIn};
use utoipa::openapi::security::{ApiKey, ApiKeyValue, SecurityScheme};
use utoipa::openapi::{self, ContentBuilder, Ref, Required, ResponseBuilder};
use utoipa::{OpenApi, PartialSchema, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::guard::guard;
use crate::problem::{Error, Problem};
use crate::{
    AppFile, Options, Shared, accounts, app_files, blocks, classes, friends, health, leaderboard, live, network,
    previews, reports, sync, wins,
};

#[derive(OpenApi)]
#[openapi(
    info(title = "Mekong", description = "Accounts, sync, verified wins, the leaderboard and live games."),
    components(schemas(Problem, live::Request, live::Message))
)]
struct Description;

/// The API, and the document that describes it.
pub fn api() -> (Router<Shared>, openapi::OpenApi) {
    let (api, mut description) = OpenApiRouter::with_openapi(Description::openapi())
        .routes(routes!(health::health))
        .routes(routes!(about))
        .routes(routes!(show_openapi))
        .merge(accounts::routes())
        .merge(blocks::routes())
        .merge(classes::routes())
        .merge(sync::routes())
        .merge(wins::routes())
        .merge(leaderboard::routes())
        .merge(live::routes())
        .merge(friends::routes())
        .merge(reports::routes())
        .routes(routes!(network::show_address))
        .split_for_parts();
    complete(&mut description);
    (api, description)
}

pub fn router(server: Shared, options: &Options, files: &'static [AppFile]) -> Router {
    let (api, description) = api();
    api.method_not_allowed_fallback(wrong_method)
        .route("/api/{*rest}", any(async || Error::NotFound("route")))
        .layer(Extension(Arc::new(description)))
        .layer(DefaultBodyLimit::max(options.body_limit))
        .layer(middleware::from_fn_with_state(server.clone(), accounts::tidy_cookies))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .route("/", get(previews::serve).layer(Extension(files)))
        .with_state(server)
        .fallback_service(get(app_files::serve).with_state(files))
}

/// The app's files alone, for a server that was started on a full disk.
pub fn while_disk_is_full(files: &'static [AppFile]) -> Router {
    let refuse = any(async || Error::DiskFull);
    let api = Router::new().route("/healthz", refuse.clone()).route("/api/{*rest}", refuse);
    api.fallback_service(get(app_files::serve).with_state(files))
}

async fn wrong_method() -> Error {
    Error::BadRequest(StatusCode::METHOD_NOT_ALLOWED, "this route does not take that method".to_owned())
}

/// Adds what all routes share: the sign-in cookie, the header that names an account, and that any refusal is a problem.
fn complete(description: &mut openapi::OpenApi) {
    let cookie = SecurityScheme::ApiKey(ApiKey::Cookie(ApiKeyValue::new(accounts::COOKIE)));
    description.components.get_or_insert_default().add_security_scheme("cookie", cookie);

    let content = ContentBuilder::new().schema(Some(Ref::from_schema_name("Problem"))).build();
    let refusal = ResponseBuilder::new().description("A refusal").content("application/problem+json", content).build();
    let account = ParameterBuilder::new().name(accounts::HEADER).parameter_in(ParameterIn::Header);
    let about = "The id of the account to act as, or `guest`. Without it, the `mekong` cookie decides.";
    let account = account.required(Required::False).description(Some(about)).schema(Some(String::schema())).build();
    for path in description.paths.paths.values_mut() {
        for operation in [&mut path.get, &mut path.post, &mut path.put, &mut path.delete].into_iter().flatten() {
            operation.responses.responses.insert("default".to_owned(), refusal.clone().into());
            if operation.security.is_some() {
                operation.parameters.get_or_insert_default().push(account.clone().into());
            }
        }
    }
}

#[derive(Serialize, ToSchema)]
struct About {
    version: &'static str,
    /// Rises whenever a ranked level's play changes.
    engine: u32,
}

/// The program's and the engine's versions.
#[utoipa::path(get, path = "/api/v1/about", responses((status = 200, description = "The versions", body = About)))]
async fn about() -> Json<About> {
    Json(About { version: env!("CARGO_PKG_VERSION"), engine: mekong_engine::ENGINE_VERSION })
}

/// This document.
#[utoipa::path(get, path = "/api/openapi.json", responses((status = 200, description = "OpenAPI 3.1", body = Object)))]
async fn show_openapi(Extension(description): Extension<Arc<openapi::OpenApi>>) -> Json<openapi::OpenApi> {
    Json((*description).clone())
}
