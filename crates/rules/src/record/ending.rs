//! The words that people put before and after a result.

use super::prose::{is_first_move, is_like_move, is_move, is_tag, is_word};
use super::token::{Kind, Token, tokens};

const LABELS: [&str; 7] = ["result", "score", "ผล", "ผลการแข่งขัน", "ผลแข่งขัน", "ผลลัพธ์", "លទ្ធផល"];
const ENGLISH: &str = "resign resigns resigned win wins won loses lost draw drawn mate mates checkmate stalemate";
/// Looked for inside words, because Thai and Khmer are written without spaces.
const THAI_AND_KHMER: [&str; 8] = ["ชนะ", "แพ้", "เสมอ", "รุกจน", "หมดเวลา", "ឈ្នះ", "ចាញ់", "ស្មើ"];
/// The most tokens that tell an ending before its result.
const LONGEST: usize = 20;

fn bare(token: &Token) -> String {
    token.text.trim_matches(|letter: char| letter.is_ascii_punctuation()).to_lowercase()
}

fn is_label(token: &Token) -> bool {
    LABELS.contains(&bare(token).as_str())
}

/// Whether some of these words tell how a game ended.
pub fn is_told(tokens: &[Token]) -> bool {
    tokens.iter().filter(|token| is_word(token)).map(bare).any(|word| {
        ENGLISH.split(' ').chain(LABELS).any(|known| known == word)
            || THAI_AND_KHMER.iter().any(|known| word.contains(known))
    })
}

pub fn is_last_line(text: &str) -> bool {
    tokens(text).last().is_some_and(Token::is_result)
}

/// Whether a line is moves and then an ending in words.
pub fn is_after_move(tokens: &[Token]) -> bool {
    let words = tokens.iter().position(is_word).unwrap_or(0);
    let words = words - usize::from(tokens[..words].last().is_some_and(|before| depth_change(before) > 0));
    tokens[..words].iter().any(is_move) && length_before_result(&tokens[words..]) > 0
}

/// Whether a line of words gives the result of the moves above it, and is not the next game's title.
pub fn states_result(tokens: &[Token], is_parted: bool) -> bool {
    let is_worded = tokens.first().is_some_and(is_word) && tokens.iter().any(Token::is_result);
    is_worded && !tokens.iter().any(is_move) && (is_label(&tokens[0]) || !is_parted && is_told(tokens))
}

/// How many tokens tell the ending, up to the result or the end of the line. 0 if these are anything else.
pub fn length_before_result(tokens: &[Token]) -> usize {
    if !tokens.iter().take(2).find(|token| depth_change(token) < 1).is_some_and(is_word) {
        return 0;
    }
    let words = &tokens[..tokens.iter().take(LONGEST).take_while(|token| !token.is_result()).count()];
    let is_ending = words.len() < LONGEST
        && !words.iter().any(|token| is_like_move(token) || is_tag(token))
        && words.iter().map(depth_change).sum::<i32>() >= 0
        && is_told(words);
    if is_ending { words.len() } else { 0 }
}

/// How many tokens after a result are a remark on it, before another game begins on the same line.
pub fn length_after_result(tokens: &[Token]) -> usize {
    let has_words = tokens.iter().take(LONGEST).any(is_word);
    let mut depth = 0;
    let begins_game = |&at: &usize| {
        depth = (depth + depth_change(&tokens[at])).max(0);
        let mut ahead = tokens[at..].iter().take(4).filter(|token| !matches!(token.kind, Kind::Number { .. }));
        let has_moves = ahead.next().is_some_and(is_move) && (!has_words || ahead.next().is_some_and(is_move));
        is_tag(&tokens[at]) || depth == 0 && (has_moves || is_first_move(&tokens[at..]))
    };
    (0..tokens.len()).find(begins_game).unwrap_or(tokens.len())
}

fn depth_change(token: &Token) -> i32 {
    match token.kind {
        Kind::Open => 1,
        Kind::Close => -1,
        _ => 0,
    }
}
