//! The daily backups that a server makes by itself.

use std::fs;

use crate::harness::{Database, eventually};

#[test]
fn a_days_copy_opens_and_only_the_oldest_copies_go() {
    let database = Database::sqlite();
    database.serve(&[]).sign_up("Dara");
    let folder = database.folder.path().join("copies");
    fs::create_dir(&folder).unwrap();
    let others =
        ["mekong-daily-2001-01-01.sqlite", "mekong-daily-2001-01-02.sqlite", "mekong-daily.part", "mine.sqlite"];
    for name in others {
        fs::write(folder.join(name), "").unwrap();
    }
    let _server = database.serve(&["--backups", "copies", "--keep-backups", "2"]);
    eventually(|| database.log().contains("made the daily backup"));

    let mut names: Vec<_> = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    let [older, todays, mine] = &names[..] else { panic!("{names:?}") };
    assert_eq!([older, mine], [others[1], others[3]]);
    let copy = Database { url: format!("sqlite://{}", folder.join(todays).display()), ..Database::sqlite() };
    assert_eq!(copy.execute("UPDATE accounts SET name = name WHERE name = 'Dara'"), 1);
}

#[test]
fn postgres_is_sent_to_its_own_tool() {
    let refusal = Database::postgres().run(&["serve", "--port", "0", "--backups", "copies"]).unwrap_err();
    assert!(refusal.contains("pg_dump"), "{refusal}");
}
