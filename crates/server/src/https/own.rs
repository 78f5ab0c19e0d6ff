//! A certificate of one's own, which another program may renew.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};

use super::certificate::Current;
use crate::clock;

const LOOK_INTERVAL: Duration = Duration::from_secs(2);

pub struct Own {
    files: [PathBuf; 2],
    /// What they last held, or nothing if they could not be read.
    seen: Option<[Vec<u8>; 2]>,
    current: Arc<Current>,
}

impl Own {
    pub fn new(chain: &Path, key: &Path, current: Arc<Current>) -> Result<Own> {
        let mut own = Own { files: [chain.to_owned(), key.to_owned()], seen: None, current };
        let contents = own.read()?;
        own.serve(&contents)?;
        own.seen = Some(contents);
        Ok(own)
    }

    fn read(&self) -> Result<[Vec<u8>; 2]> {
        let read = |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        Ok([read(&self.files[0])?, read(&self.files[1])?])
    }

    fn serve(&self, [chain, key]: &[Vec<u8>; 2]) -> Result<()> {
        let names = || format!("cannot use {} with {}", self.files[0].display(), self.files[1].display());
        let expires = self.current.replace(chain, key).with_context(names)?.until;
        if expires < clock::now() {
            tracing::warn!(expires, "the certificate has expired, and browsers will refuse it");
        }
        Ok(())
    }

    pub async fn keep_reading(mut self) {
        loop {
            tokio::time::sleep(LOOK_INTERVAL).await;
            let contents = self.read();
            if contents.as_ref().ok() == self.seen.as_ref() {
                continue;
            }
            self.seen = contents.as_ref().ok().cloned();
            match contents.and_then(|contents| self.serve(&contents)) {
                Ok(()) => tracing::info!("serving a new certificate"),
                Err(error) => tracing::warn!(error = format!("{error:#}"), "keeping the old certificate"),
            }
        }
    }
}
