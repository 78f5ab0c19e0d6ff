use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;

use crate::problem::{Error, Result};

const BRAILLE_BLANK: char = '\u{2800}';

/// An account's name.
pub struct Name {
    /// As it is shown: without invisible characters or spare spaces.
    pub shown: String,
    /// The same for all names that differ only in case, Unicode form or invisible characters.
    pub key: String,
}

fn is_invisible(character: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    matches!(category, GeneralCategory::Control | GeneralCategory::Format) && !character.is_whitespace()
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || character == BRAILLE_BLANK
}

/// Thai and Khmer marks that look the same in either order, which Unicode's forms leave as they were typed.
pub fn in_typing_order(mut letters: Vec<char>) -> String {
    const THAI_NIKHAHIT: char = '\u{e4d}';
    const KHMER_COENG: char = '\u{17d2}';
    const KHMER_RO: char = '\u{179a}';
    for start in 0..letters.len() {
        match letters[start..] {
            [THAI_NIKHAHIT, '\u{e48}'..='\u{e4b}', ..] => letters.swap(start, start + 1),
            [KHMER_COENG, KHMER_RO, KHMER_COENG, _, ..] => letters.swap(start + 1, start + 3),
            _ => {}
        }
    }
    letters.into_iter().collect()
}

pub fn fold_case(text: &str) -> String {
    caseless::default_case_fold_str(&text.nfkc().collect::<String>()).nfkc().collect()
}

impl Name {
    /// A name to look up, which need not be one that could be registered.
    pub fn tidy(text: &str) -> Name {
        let visible: String = text.chars().filter(|&character| !is_invisible(character)).nfc().collect();
        let shown = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        let folded = fold_case(&shown).chars().collect();
        Name { shown, key: in_typing_order(folded) }
    }

    /// A name to register.
    pub fn new(text: &str) -> Result<Name> {
        let name = Name::tidy(text);
        let is_valid = (2..=40).contains(&name.shown.chars().count()) && name.shown.chars().any(char::is_alphanumeric);
        if is_valid { Ok(name) } else { Err(Error::BadName) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_are_one() {
        for (one, other) in [
            ("Dara", " dARA\u{200b} "),
            ("José", "JOSE\u{200d}\u{301}"),
            ("Straße", "ＳＴＲＡＳＳＥ"),
            ("a b", "a\u{a0}\t\u{3164}b\u{202e}\0"),
            ("สมคำ", "สมค\u{e4d}\u{e32}"),
            ("สู้", "ส\u{e49}\u{e39}"),
            ("น\u{e49}\u{e33}", "น\u{e4d}\u{e49}\u{e32}"),
            ("ស្ត្រី", "ស្រ្តី"),
            ("សុខា", "សុ\u{200b}ខា\u{17b4}"),
        ] {
            assert_eq!(Name::new(one).unwrap().key, Name::new(other).unwrap().key, "{one}");
        }
        assert_ne!(Name::tidy("ไก่").key, Name::tidy("ไก").key);
    }

    #[test]
    fn a_name_must_be_seen_and_fit() {
        for text in ["", "a", "a\u{200b}\u{200b}", "\u{2800}\u{3164}", "---", &"ក".repeat(41)] {
            assert!(Name::new(text).is_err(), "{text}");
        }
    }
}
