//! HTTPS, with a certificate from an ACME authority or one's own.

mod acme;
mod authority;
mod certificate;
mod options;
mod own;
mod plain;

use std::future::pending;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use rustls::ServerConfig;
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;

use crate::connections;
use acme::Acme;
use certificate::Current;
pub use options::HttpsOptions;
use own::Own;
use plain::{Plain, Proof};

enum Source {
    Acme(Box<Acme>),
    Own(Own),
}

/// All that serving HTTPS needs.
pub struct Https {
    current: Arc<Current>,
    source: Source,
    plain: Plain,
    plain_listener: Option<TcpListener>,
}

impl Https {
    /// Reads the certificate, if there is one yet. `port` is that of HTTPS, and `data_folder` keeps what an authority gives.
    pub fn new(
        options: &HttpsOptions,
        port: u16,
        plain_listener: Option<TcpListener>,
        data_folder: impl FnOnce() -> Result<PathBuf>,
    ) -> Result<Option<Https>> {
        let (current, proof) = (Arc::new(Current::default()), Proof::default());
        let source = match (options.own_files(), &options.domain) {
            (Some((chain, key)), _) => Source::Own(Own::new(chain, key, current.clone())?),
            (None, Some(domain)) => {
                Source::Acme(Acme::new(options, domain, &data_folder()?, current.clone(), proof.clone())?.into())
            }
            (None, None) => return Ok(None),
        };
        Ok(Some(Https {
            current,
            source,
            plain: Plain { domain: options.domain.clone(), port, proof },
            plain_listener,
        }))
    }

    /// Whether it still has to get its certificate.
    pub fn is_waiting(&self) -> bool {
        self.current.is_empty()
    }

    /// Redirects plain HTTP, and keeps the certificate fresh, for as long as the tasks are kept.
    pub(crate) fn start(self, tasks: &mut JoinSet<()>, idle_limit: Duration) -> Result<TlsAcceptor> {
        if let Some(listener) = self.plain_listener {
            tracing::info!(address = %listener.local_addr()?, "redirecting plain HTTP");
            tasks.spawn(connections::serve(listener, None, self.plain.router(), idle_limit, pending()));
        }
        match self.source {
            Source::Acme(acme) => tasks.spawn(acme.keep_renewing()),
            Source::Own(own) => tasks.spawn(own.keep_reading()),
        };
        let config =
            ServerConfig::builder_with_provider(certificate::provider()).with_safe_default_protocol_versions()?;
        let mut config = config.with_no_client_auth().with_cert_resolver(self.current);
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        Ok(Arc::new(config).into())
    }
}
