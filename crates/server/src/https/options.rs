//! The command line's options for HTTPS.

use std::net::IpAddr;
use std::path::{Path, PathBuf};

use axum::http::Uri;
use clap::ArgGroup;

#[derive(clap::Args)]
#[command(next_help_heading = "HTTPS", group(ArgGroup::new("https").args(["domain", "tls_cert"]).multiple(true)))]
pub struct HttpsOptions {
    /// Serve a public site at this name, on ports 443 and 80. Without --tls-cert it gets and renews its own
    /// certificate, and agrees to the authority's terms for you
    #[arg(long, value_name = "NAME", value_parser = domain)]
    pub domain: Option<String>,
    /// Serve HTTPS with this certificate chain, in PEM. A renewed one is picked up
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The private key of that certificate, in PEM
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
    /// Redirect plain HTTP on this port to HTTPS [default: 80 with --domain]
    #[arg(long, value_name = "PORT", requires = "https")]
    http_port: Option<u16>,
    /// The ACME directory of the authority that gives the certificate
    #[arg(long, value_name = "URL", requires = "domain", conflicts_with = "tls_cert", value_parser = directory)]
    #[arg(default_value = "https://acme-v02.api.letsencrypt.org/directory")]
    pub(super) acme_directory: Uri,
    /// Trust these certificates, in PEM, for that directory's own HTTPS, in place of the system's
    #[arg(long, value_name = "FILE", requires = "domain", conflicts_with = "tls_cert")]
    pub(super) acme_root: Option<PathBuf>,
    /// An address at which the authority can reach you
    #[arg(long, value_name = "ADDRESS", requires = "domain", conflicts_with = "tls_cert")]
    pub(super) acme_email: Option<String>,
}

impl HttpsOptions {
    /// The port for plain HTTP beside HTTPS, if there is to be one.
    pub fn plain_port(&self) -> Option<u16> {
        self.http_port.or(self.domain.as_ref().map(|_| 80))
    }

    pub(super) fn own_files(&self) -> Option<(&Path, &Path)> {
        self.tls_cert.as_deref().zip(self.tls_key.as_deref())
    }
}

fn domain(typed: &str) -> Result<String, &'static str> {
    let name = typed.strip_suffix('.').unwrap_or(typed).to_ascii_lowercase();
    let is_label = |label: &str| {
        (1..64).contains(&label.len()) && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    if name.parse::<IpAddr>().is_ok() {
        Err("give a name that leads to this address, such as chess.example.org")
    } else if !name.is_ascii() {
        Err("give the name in its ASCII form, which begins with xn--")
    } else if name.len() > 253 || !name.split('.').all(is_label) {
        Err("give the name alone, such as chess.example.org, with no https://, port or path")
    } else {
        Ok(name)
    }
}

fn directory(typed: &str) -> Result<Uri, &'static str> {
    typed.parse().ok().filter(|uri: &Uri| uri.scheme_str() == Some("https")).ok_or("it must be an https:// URL")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_domain_is_a_bare_name() {
        assert_eq!(domain("Chess.Example.org.").unwrap(), "chess.example.org");
        for typed in ["", "https://a.org", "a.org:443", "a.org/", "*.a.org", "../a", "a..org", "10.0.0.1", "ไทย.org"]
        {
            assert!(domain(typed).is_err(), "{typed}");
        }
    }
}
