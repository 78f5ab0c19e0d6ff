//! What handlers read from a request.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use anyhow::Context;
use axum::Json;
use axum::extract::{ConnectInfo, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode};
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio_stream::StreamExt;

use crate::problem::{Error, Result};
use crate::{Server, Shared};

/// A header's last value.
pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get_all(name).iter().next_back()?.to_str().ok()
}

/// The host that the request names, if that is safe to put in a header or a page.
pub fn host(headers: &HeaderMap) -> Option<Authority> {
    text(headers, "host")?.parse::<Authority>().ok().filter(|host| !host.as_str().contains([';', ',', '*', '@']))
}

/// A JSON body, whose faults are answered as problems.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<Shared> for Body<T> {
    type Rejection = Error;

    async fn from_request(request: Request, server: &Shared) -> Result<Body<T>> {
        let Ok(read) = tokio::time::timeout(server.limits.idle, Json::from_request(request, server)).await else {
            return Err(Error::BadRequest(StatusCode::REQUEST_TIMEOUT, "the body did not arrive in time".to_owned()));
        };
        read.map(|Json(body)| Body(body)).map_err(|fault| Error::BadRequest(fault.status(), fault.body_text()))
    }
}

/// Reads a refused request to its end. A client that is cut off while it sends would never see the refusal.
pub async fn discard_body(server: &Server, request: Request, most_bytes: usize) {
    let (mut chunks, mut bytes) = (request.into_body().into_data_stream(), 0);
    let is_within_limit = chunks.all(|chunk| {
        chunk.is_ok_and(|chunk| {
            bytes += chunk.len();
            bytes <= most_bytes
        })
    });
    _ = tokio::time::timeout(server.limits.idle, is_within_limit).await;
}

/// A query string, whose faults are answered as problems.
pub struct Filters<T>(pub T);

impl<T: DeserializeOwned> FromRequestParts<Shared> for Filters<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &Shared) -> Result<Filters<T>> {
        let read = Query::try_from_uri(&parts.uri);
        read.map(|Query(filters)| Filters(filters))
            .map_err(|fault| Error::BadRequest(fault.status(), fault.body_text()))
    }
}

/// The one variable part of a route's path, whose faults are answered as problems.
pub struct Segment(pub String);

impl FromRequestParts<Shared> for Segment {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Segment> {
        let read = Path::from_request_parts(parts, server).await;
        read.map(|Path(text)| Segment(text)).map_err(|fault| Error::BadRequest(fault.status(), fault.body_text()))
    }
}

/// The guard holds its sender for as long as the client waits for the answer.
#[derive(Clone)]
pub struct Connected(pub watch::Receiver<()>);

/// The same for a path with two.
pub struct Segments(pub String, pub String);

impl FromRequestParts<Shared> for Segments {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Segments> {
        let read = Path::from_request_parts(parts, server).await;
        read.map(|Path((first, second))| Segments(first, second))
            .map_err(|fault| Error::BadRequest(fault.status(), fault.body_text()))
    }
}

/// Tells a handler that waits when its client has gone, or the server is stopping.
#[derive(Clone)]
pub struct HangUp {
    connected: Connected,
    is_stopping: watch::Receiver<bool>,
}

impl HangUp {
    pub async fn wait(mut self) {
        tokio::select! {
            _ = self.connected.0.changed() => (),
            _ = self.is_stopping.wait_for(|&is_stopping| is_stopping) => (),
        }
    }
}

impl FromRequestParts<Shared> for HangUp {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<HangUp> {
        let connected = parts.extensions.remove().context("the request has not passed the guard")?;
        Ok(HangUp { connected, is_stopping: server.is_stopping.subscribe() })
    }
}

/// Who is asking.
pub struct Client {
    /// For IPv6 the network, since one household has all of a /64.
    pub address: IpAddr,
    pub uses_https: bool,
}

impl FromRequestParts<Shared> for Client {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, server: &Shared) -> Result<Client> {
        let ConnectInfo(peer) = parts.extensions.get::<ConnectInfo<SocketAddr>>().context("the peer is unknown")?;
        // Only the last entry is the proxy's own word; the client can write any before it.
        let forwarded = text(&parts.headers, "x-forwarded-for").filter(|_| server.trusts_proxy);
        let forwarded = forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
        let address = match forwarded.unwrap_or(peer.ip()).to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            other => other,
        };
        // These need no trust: a false claim only makes the claimant's own cookie stricter.
        let uses_https = server.is_https
            || ["x-forwarded-proto", "origin"]
                .iter()
                .any(|name| text(&parts.headers, name).is_some_and(|value| value.starts_with("https")));
        Ok(Client { address, uses_https })
    }
}
