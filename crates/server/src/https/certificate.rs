//! The certificate that is being served.

use std::sync::{Arc, PoisonError, RwLock};

use anyhow::{Context, Result, anyhow, ensure};
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use yasna::{ASN1Result, BERReader};

#[allow(deprecated, reason = "ring lacks post-quantum key exchange, but the other provider is a long C build")]
pub fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

/// When a certificate is valid, in Unix seconds.
#[derive(Clone, Copy)]
pub struct Validity {
    pub from: i64,
    pub until: i64,
}

/// It can be replaced while connections are open.
#[derive(Debug, Default)]
pub struct Current(RwLock<Option<Arc<CertifiedKey>>>);

impl Current {
    /// Serves this chain and key, both in PEM, from now on. If they are unfit, the last ones stay.
    pub fn replace(&self, chain: &[u8], key: &[u8]) -> Result<Validity> {
        let chain = certificates(chain)?;
        let validity = validity(&chain[0]).ok().context("the certificate is damaged")?;
        let key = PrivateKeyDer::from_pem_slice(without_mark(key));
        let key = key.ok().context("there is no private key in PEM, or it has a passphrase")?;
        let pair = CertifiedKey::from_der(chain, key, &provider()).map_err(|error| match error {
            rustls::Error::InconsistentKeys(_) => anyhow!("the key does not belong to the chain's first certificate"),
            other => other.into(),
        })?;
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = Some(Arc::new(pair));
        Ok(validity)
    }

    pub fn is_empty(&self) -> bool {
        self.get().is_none()
    }

    fn get(&self) -> Option<Arc<CertifiedKey>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl ResolvesServerCert for Current {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        self.get()
    }
}

/// Notepad may begin a file with a byte order mark.
fn without_mark(pem: &[u8]) -> &[u8] {
    pem.strip_prefix("\u{feff}".as_bytes()).unwrap_or(pem)
}

/// At least one.
pub fn certificates(pem: &[u8]) -> Result<Vec<CertificateDer<'static>>> {
    let found: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(without_mark(pem)).collect();
    let found = found.ok().context("the certificate is cut short or damaged")?;
    ensure!(!found.is_empty(), "there is no certificate in PEM");
    Ok(found)
}

/// The parts of an ASN.1 sequence, still encoded.
fn parts(der: &[u8]) -> ASN1Result<Vec<Vec<u8>>> {
    yasna::parse_der(der, |reader| reader.collect_sequence_of(|part| part.read_der()))
}

fn time(reader: BERReader) -> ASN1Result<i64> {
    if reader.lookahead_tag()? == yasna::tags::TAG_UTCTIME {
        Ok(reader.read_utctime()?.datetime().unix_timestamp())
    } else {
        Ok(reader.read_generalized_time()?.datetime().unix_timestamp())
    }
}

/// In X.509 it follows the version, the serial number, the algorithm and the issuer.
fn validity(certificate: &[u8]) -> Result<Validity> {
    let fields = parts(parts(certificate)?.first().context("it is empty")?)?;
    let times = yasna::parse_der(fields.get(4).context("it is short")?, |reader| {
        reader.read_sequence(|times| Ok(Validity { from: time(times.next())?, until: time(times.next())? }))
    });
    Ok(times?)
}
