//! Writes all of an account's items into its export, a page at a time.

use anyhow::Context;
use axum::body::Body;
use tokio::sync::mpsc;
use tokio_stream::wrappers::ReceiverStream;

use super::items;
use crate::problem::Result;
use crate::{Database, Shared};

const END: &str = "]}";

/// `object` is JSON whose last field is an empty list, into which the items go.
pub fn with_all_items(server: Shared, account: i64, object: &str) -> Result<Body> {
    let start = object.strip_suffix(END).context("the export does not end with a list")?.to_owned();
    let (sender, receiver) = mpsc::channel(1);
    tokio::spawn(async move {
        if let Err(error) = send(&server.database, account, start, &sender).await {
            error.log();
            // This breaks the connection, so that a part cannot pass for the whole.
            _ = sender.send(Err(error)).await;
        }
    });
    Ok(Body::from_stream(ReceiverStream::new(receiver)))
}

/// No connection is held while a slow client reads. So an item that changes meanwhile may come twice, the newer last.
async fn send(database: &Database, account: i64, start: String, sender: &mpsc::Sender<Result<String>>) -> Result<()> {
    let (mut text, mut position) = (start, 0);
    while sender.send(Ok(text)).await.is_ok() {
        let mut moment = database.read().await?;
        let (items, end) = items::page_after(&mut moment, account, position).await?;
        moment.commit().await?;
        if items.is_empty() {
            _ = sender.send(Ok(END.to_owned())).await;
            break;
        }
        let list = serde_json::to_string(&items).context("items cannot be written")?;
        text = format!("{}{}", if position == 0 { "" } else { "," }, &list[1..list.len() - 1]);
        position = end;
    }
    Ok(())
}
