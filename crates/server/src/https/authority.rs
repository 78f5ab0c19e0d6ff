//! The HTTP client with which the ACME library reaches an authority.

use std::fs;
use std::path::Path;
use std::pin::Pin;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use axum::body::{Body, Bytes, to_bytes};
use axum::http::Request;
use instant_acme::{BodyWrapper, BytesResponse, Error, HttpClient};
use ureq::Agent;
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use super::certificate::{certificates, provider};

const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Authority(Agent);

impl Authority {
    /// It trusts the certificates in the file `root`, or else the system's.
    pub fn new(root: Option<&Path>) -> Result<Authority> {
        let roots = match root {
            Some(path) => (fs::read(path).map_err(Into::into).and_then(|pem| certificates(&pem)))
                .with_context(|| format!("cannot use {}", path.display()))?,
            None => rustls_native_certs::load_native_certs().certs,
        };
        ensure!(!roots.is_empty(), "this system trusts no certificates: install its package ca-certificates");
        let roots: Vec<_> = roots.iter().map(|root| Certificate::from_der(root).to_owned()).collect();
        let tls = TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots));
        let config = Agent::config_builder().tls_config(tls.unversioned_rustls_crypto_provider(provider()).build());
        let config = config.user_agent(concat!("mekong/", env!("CARGO_PKG_VERSION"))).http_status_as_error(false);
        Ok(Authority(config.timeout_global(Some(TIMEOUT)).build().into()))
    }

    fn send(&self, request: Request<Bytes>) -> Result<BytesResponse, ureq::Error> {
        let (parts, body) = request.into_parts();
        let response = if body.is_empty() {
            self.0.run(Request::from_parts(parts, ()))
        } else {
            self.0.run(Request::from_parts(parts, &body[..]))
        };
        let (parts, mut body) = response?.into_parts();
        Ok(BytesResponse { parts, body: Box::new(Bytes::from(body.read_to_vec()?)) })
    }
}

impl HttpClient for Authority {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        let authority = self.clone();
        Box::pin(async move {
            let (parts, body) = request.into_parts();
            let body = to_bytes(Body::new(body), usize::MAX).await.map_err(|error| Error::Other(error.into()))?;
            let request = Request::from_parts(parts, body);
            // Stopping the server would wait for one of the runtime's own threads.
            let (sender, answer) = tokio::sync::oneshot::channel();
            std::thread::spawn(move || sender.send(authority.send(request)).is_ok());
            answer.await.map_err(|error| Error::Other(error.into()))?.map_err(|error| Error::Other(error.into()))
        })
    }
}
