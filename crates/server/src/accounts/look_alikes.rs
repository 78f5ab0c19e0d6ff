//! Keeps a new name from passing for one that is taken, as `Аlice` with a Cyrillic А would for `Alice`.

use sqlx::AnyConnection;
use unicode_normalization::UnicodeNormalization;

use super::name::{Name, fold_case, in_typing_order};
use crate::Database;
use crate::problem::{Error, Result};

/// Unicode counts these as confusable with other letters, but they tell real names apart: ดาว from ตาว, Amon from Arnon.
fn is_distinct(letter: char) -> bool {
    matches!(letter, 'ก'..='ฮ' | 'ក'..='អ' | 'm')
}

/// Unicode's skeleton (UTS 39), of the letters that are chosen.
fn skeleton(text: &str, is_chosen: impl Fn(char) -> bool) -> String {
    let mut shape = String::new();
    for letter in text.nfd() {
        if is_chosen(letter) && !is_distinct(letter) {
            shape.extend(unicode_security::skeleton(letter.encode_utf8(&mut [0; 4])));
        } else {
            shape.push(letter);
        }
    }
    // These two Khmer consonants have the same subscript form.
    shape.nfd().collect::<String>().replace("\u{17d2}ត", "\u{17d2}ដ")
}

/// Two names look alike if they share either shape. One would not do: `Ian` looks like `lan`, which is `Lan` but for
/// its case, yet `Ian` and `Lan` differ.
struct Shapes {
    written: String,
    caseless: String,
}

impl Shapes {
    fn of(shown: &str) -> Shapes {
        let plain = in_typing_order(shown.nfkc().collect());
        // Before the case goes, since a capital may look Latin where its small letter does not.
        let latinised = skeleton(&plain, |letter| !letter.is_ascii());
        Shapes { written: skeleton(&plain, |_| true), caseless: skeleton(&fold_case(&latinised), |_| true) }
    }

    async fn store(self, connection: &mut AnyConnection, account: i64) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE accounts SET name_shape = $1, caseless_shape = $2 WHERE id = $3");
        update.bind(self.written).bind(self.caseless).bind(account).execute(connection).await.map(drop)
    }
}

/// Notes how an account's new name looks, unless another account's looks the same.
pub async fn reserve(database: &Database, transaction: &mut AnyConnection, account: i64, name: &Name) -> Result<()> {
    let shapes = Shapes::of(&name.shown);
    database.lock_names(transaction).await?;
    let select = sqlx::query("SELECT id FROM accounts WHERE (name_shape = $1 OR caseless_shape = $2) AND id <> $3");
    let select = select.bind(&shapes.written).bind(&shapes.caseless).bind(account);
    if select.fetch_optional(&mut *transaction).await?.is_some() {
        return Err(Error::LookAlikeName);
    }
    Ok(shapes.store(transaction, account).await?)
}

/// Notes how the names from before this check look. They all stay valid.
pub async fn note_older_names(database: &Database) -> sqlx::Result<()> {
    loop {
        let select = sqlx::query_as("SELECT id, name FROM accounts WHERE name_shape IS NULL ORDER BY id LIMIT 1000");
        let accounts: Vec<(i64, String)> = select.fetch_all(&database.pool).await?;
        if accounts.is_empty() {
            return Ok(());
        }
        let mut transaction = database.write().await?;
        for (id, name) in accounts {
            Shapes::of(&name).store(&mut transaction, id).await?;
        }
        transaction.commit().await?;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn look_alike(one: &str, other: &str) -> bool {
        let [one, other] = [one, other].map(|name| Shapes::of(&Name::tidy(name).shown));
        one.written == other.written || one.caseless == other.caseless
    }

    #[test]
    fn names_that_a_reader_cannot_tell_apart_look_alike() {
        for (one, other) in [
            ("Alice", "\u{410}lice"),
            ("Alice", "\u{410}LICE"),
            ("Alice", "AIice"),
            ("bob", "\u{412}ob"),
            ("Ian", "\u{406}an"),
            ("Tom", "\u{3a4}\u{3bf}m"),
            ("BOB", "B0B"),
            ("José", "J\u{43e}s\u{435}\u{301}"),
            ("แดง", "เเดง"),
            ("កណ្ដាល", "កណ្តាល"),
            ("សោភា", "ស\u{17c1}\u{17b6}ភា"),
            ("ធីតា", "ធ\u{e35}តា"),
        ] {
            assert!(look_alike(one, other), "{one} {other}");
        }
    }

    #[test]
    fn names_that_really_differ_do_not() {
        for (one, other) in [
            ("Ian", "Lan"),
            ("Amon", "Arnon"),
            ("Jose", "José"),
            ("Dara 1", "Dara 7"),
            ("ดาว", "ตาว"),
            ("ชัย", "ซัย"),
            ("ไก่", "ไก"),
            ("ដារា", "តារា"),
            ("សុខា", "សូខា"),
        ] {
            assert!(!look_alike(one, other), "{one} {other}");
        }
    }

    #[test]
    fn every_thai_and_khmer_letter_in_use_tells_names_apart() {
        let thai = ('ก'..='\u{e39}').chain('เ'..='ไ').chain('ๆ'..='\u{e4d}').chain('๐'..='๙').collect::<Vec<_>>();
        let khmer = ('ក'..='អ').chain('ឥ'..='ឳ').chain('\u{17b6}'..='\u{17d2}').chain('០'..='៩').collect();
        for (first, letters) in [('ก', thai), ('ក', khmer)] {
            let shapes = letters.iter().map(|letter| Shapes::of(&format!("{first}{letter}")));
            let (written, caseless): (HashSet<_>, HashSet<_>) = shapes.map(|it| (it.written, it.caseless)).unzip();
            assert_eq!([written.len(), caseless.len()], [letters.len(); 2]);
        }
    }
}
