//! The commands of whoever runs a server.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use mekong_server::{Purpose, admin};

use crate::location::Location;

#[derive(clap::Args)]
pub struct Backup {
    /// The copy to write
    file: PathBuf,
    #[command(flatten)]
    location: Location,
}

#[tokio::main]
pub async fn back_up(args: &Backup) -> Result<()> {
    let database = args.location.open(Purpose::BackingUp).await?;
    let result = database.back_up(&args.file).await;
    database.close().await;
    result?;
    Ok(writeln!(io::stdout(), "Wrote {}", args.file.display())?)
}

#[derive(clap::Args)]
pub struct Named {
    /// The account's name
    name: String,
    #[command(flatten)]
    location: Location,
}

#[derive(clap::Subcommand)]
pub enum Account {
    /// Give it a new, random password, sign it out everywhere, and void its recovery code
    ResetPassword(Named),
    /// Give it another name
    Rename {
        #[command(flatten)]
        account: Named,
        /// The name to give it
        new_name: String,
    },
    /// Keep it signed out, and take it off the leaderboard
    Ban(Named),
    /// Lift a ban, and put its wins back
    Unban(Named),
}

#[tokio::main]
pub async fn change_account(command: &Account) -> Result<()> {
    let (Account::ResetPassword(account)
    | Account::Rename { account, .. }
    | Account::Ban(account)
    | Account::Unban(account)) = command;
    let (database, name) = (account.location.open(Purpose::Administering).await?, &account.name);
    let result = match command {
        Account::ResetPassword(_) => {
            admin::reset_password(&database, name).await.map(|password| format!("now has the password {password}"))
        }
        Account::Rename { new_name, .. } => {
            admin::rename(&database, name, new_name).await.map(|()| format!("is now {new_name}"))
        }
        Account::Ban(_) => admin::set_banned(&database, name, true).await.map(|()| "is banned".to_owned()),
        Account::Unban(_) => admin::set_banned(&database, name, false).await.map(|()| "is not banned".to_owned()),
    };
    database.close().await;
    Ok(writeln!(io::stdout(), "{name} {}", result?)?)
}

#[derive(clap::Subcommand)]
pub enum Report {
    /// Print the open reports, the oldest first
    List {
        /// Print the settled ones instead
        #[arg(long)]
        settled: bool,
        #[command(flatten)]
        location: Location,
    },
    /// Mark reports as dealt with
    Settle {
        /// Their ids, as they are listed
        #[arg(required = true)]
        ids: Vec<String>,
        #[command(flatten)]
        location: Location,
    },
}

#[tokio::main]
pub async fn handle_reports(command: &Report) -> Result<()> {
    let (Report::List { location, .. } | Report::Settle { location, .. }) = command;
    let database = location.open(Purpose::Administering).await?;
    let lines = match command {
        Report::List { settled, .. } => admin::list_reports(&database, *settled).await,
        Report::Settle { ids, .. } => admin::settle_reports(&database, ids)
            .await
            .map(|()| ids.iter().map(|id| format!("{id} is settled")).collect()),
    };
    database.close().await;
    Ok(lines?.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}
