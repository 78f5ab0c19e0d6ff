//! Gets a certificate from an ACME authority, keeps it, and renews it.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, NewAccount, NewOrder, Order, OrderStatus,
    RetryPolicy,
};
use tokio::time::sleep;

use super::HttpsOptions;
use super::authority::Authority;
use super::certificate::{Current, Validity};
use super::plain::Proof;
use crate::clock;
use crate::database::create_private;

/// The seconds after each failure in a row. Let's Encrypt allows five failures an hour.
const PAUSES: [u64; 5] = [5, 60, 600, 3000, 3600];
/// A timer may stand while the machine sleeps, so the clock is read again after this many seconds.
const LONGEST_SLEEP: i64 = 3600;
const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_secs(120));

pub struct Acme {
    authority: Authority,
    directory: String,
    contact: Option<String>,
    domain: String,
    account_file: PathBuf,
    /// The key and the chain are one file, so that they are replaced together.
    certificate_file: PathBuf,
    current: Arc<Current>,
    proof: Proof,
    /// In Unix seconds.
    renew_at: i64,
}

/// After two thirds of its life, however long that is.
fn renewal_time(Validity { from, until }: Validity) -> i64 {
    from + (until - from) * 2 / 3
}

/// Only its owner can read the file, and it is never seen half written.
fn store(path: &Path, contents: &str) -> Result<()> {
    let draft = path.with_extension("part");
    _ = fs::remove_file(&draft);
    let write = || {
        let mut file = create_private(&draft)?;
        file.write_all(contents.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

impl Acme {
    pub fn new(options: &HttpsOptions, domain: &str, data: &Path, current: Arc<Current>, proof: Proof) -> Result<Acme> {
        // Each authority has a folder, so that a certificate from a trial is never taken for a real one.
        let name = options.acme_directory.authority().context("the ACME directory has no host")?.as_str();
        let folder = data.join("certificates").join(name.replace(':', "-"));
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let certificate_file = folder.join(format!("{domain}.pem"));
        let stored = fs::read(&certificate_file).ok().and_then(|pem| current.replace(&pem, &pem).ok());
        Ok(Acme {
            authority: Authority::new(options.acme_root.as_deref())?,
            directory: options.acme_directory.to_string(),
            contact: options.acme_email.as_ref().map(|address| format!("mailto:{address}")),
            domain: domain.to_owned(),
            account_file: folder.join("account.json"),
            certificate_file,
            current,
            proof,
            renew_at: stored.map_or(0, renewal_time),
        })
    }

    pub async fn keep_renewing(mut self: Box<Acme>) {
        let mut failures = 0;
        loop {
            while let wait @ 1.. = self.renew_at - clock::now() {
                sleep(Duration::from_secs(wait.min(LONGEST_SLEEP) as u64)).await;
            }
            match self.renew().await {
                Ok(validity) => {
                    tracing::info!(expires = validity.until, "serving a new certificate");
                    (self.renew_at, failures) = (renewal_time(validity), 0);
                    if self.renew_at < clock::now() {
                        tracing::warn!("a new certificate is already due: is this machine's clock right?");
                        self.renew_at = clock::now() + clock::DAY;
                    }
                }
                Err(error) => {
                    let pause = PAUSES[failures.min(PAUSES.len() - 1)];
                    tracing::error!(error = format!("{error:#}"), retry_in = pause, "cannot get a certificate");
                    failures += 1;
                    sleep(Duration::from_secs(pause)).await;
                }
            }
        }
    }

    async fn renew(&self) -> Result<Validity> {
        let mut order = self.order().await.with_context(|| format!("asking {}", self.directory))?;
        self.prove(&mut order)
            .await
            .with_context(|| format!("the authority must reach this machine at http://{}/, on port 80", self.domain))?;
        let key = order.finalize().await?;
        let pem = format!("{key}\n{}", order.poll_certificate(&POLLING).await?);
        let validity = self.current.replace(pem.as_bytes(), pem.as_bytes())?;
        if let Err(error) = store(&self.certificate_file, &pem) {
            tracing::error!(error = format!("{error:#}"), "the certificate will be lost at a restart");
        }
        Ok(validity)
    }

    async fn order(&self) -> Result<Order> {
        let names = [Identifier::Dns(self.domain.clone())];
        let builder = || Account::builder_with_http(Box::new(self.authority.clone()));
        if let Some(stored) = fs::read(&self.account_file).ok().and_then(|json| serde_json::from_slice(&json).ok()) {
            match builder().from_credentials(stored).await?.new_order(&NewOrder::new(&names)).await {
                // The authority has closed or forgotten the account.
                Err(Error::Api(problem))
                    if problem.r#type.as_ref().is_some_and(|kind| {
                        kind.ends_with(":accountDoesNotExist") || kind.ends_with(":unauthorized")
                    }) => {}
                ordered => return Ok(ordered?),
            }
        }
        let contact = Vec::from_iter(self.contact.as_deref());
        let terms = NewAccount { contact: &contact, terms_of_service_agreed: true, only_return_existing: false };
        let (account, credentials) = builder().create(&terms, self.directory.clone(), None).await?;
        store(&self.account_file, &serde_json::to_string(&credentials)?)?;
        Ok(account.new_order(&NewOrder::new(&names)).await?)
    }

    /// Shows that the name leads to this server.
    async fn prove(&self, order: &mut Order) -> Result<()> {
        let mut authorizations = order.authorizations();
        let mut authorization = authorizations.next().await.context("the order asks for no proof")??;
        if authorization.status == AuthorizationStatus::Pending {
            let mut challenge = authorization.challenge(ChallengeType::Http01).context("it takes no proof by HTTP")?;
            self.proof.show(challenge.key_authorization().as_str());
            challenge.set_ready().await?;
        }
        if order.poll_ready(&POLLING).await? == OrderStatus::Ready {
            return Ok(());
        }
        // The cause is noted with the challenge, not the order.
        let mut authorizations = order.authorizations();
        let mut authorization = authorizations.next().await.context("the order asks for no proof")??;
        match authorization.refresh().await?.challenges.iter().find_map(|challenge| challenge.error.as_ref()) {
            Some(problem) => bail!("{problem}"),
            None => bail!("it refused the proof"),
        }
    }
}
