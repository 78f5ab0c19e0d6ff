//! The self-play file: records one after another, with no header, so files can be appended to and joined.
//!
//! A record is `MKG1`, the rule set's number, White's result in half points, the number of plies (`u16`), a move
//! (`u16`) and its score (`i16`) for each ply, and a CRC-32 of all that. Numbers are little-endian. A reader skips
//! whatever is not a whole record, so a kill in the middle of a write loses only that game.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mekong_engine::lab::layout::SCALE;
use mekong_rules::{Color, Counting, Move, Position, RuleSet};

use crate::files;
use crate::train::sigmoid;

const MARK: &[u8; 4] = b"MKG1";
/// The score of a move that was not searched.
const UNSCORED: i16 = i16::MIN;

#[derive(Debug, PartialEq)]
pub struct SelfplayGame {
    pub rules: RuleSet,
    pub winner: Option<Color>,
    /// Each move from the start, with the search's score for the side that made it.
    pub plies: Vec<(Move, Option<i16>)>,
}

pub fn half_points(winner: Option<Color>, side: Color) -> u8 {
    winner.map_or(1, |winner| 2 * u8::from(winner == side))
}

impl SelfplayGame {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = MARK.to_vec();
        bytes.push(RuleSet::all().take_while(|&rules| rules != self.rules).count() as u8);
        bytes.push(half_points(self.winner, Color::White));
        bytes.extend((self.plies.len() as u16).to_le_bytes());
        for (mv, score) in &self.plies {
            bytes.extend(mv.to_bits().to_le_bytes());
            bytes.extend(score.unwrap_or(UNSCORED).to_le_bytes());
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// The record at the start of `bytes`, and its length.
    fn from_bytes(bytes: &[u8]) -> Option<(SelfplayGame, usize)> {
        let &[rules, result, low, high] = bytes.strip_prefix(MARK)?.first_chunk()?;
        let (record, rest) = bytes.split_at_checked(8 + 4 * usize::from(u16::from_le_bytes([low, high])))?;
        (crc32fast::hash(record).to_le_bytes() == *rest.first_chunk()?).then_some(())?;
        let plies = record[8..].as_chunks().0.iter().map(|&[a, b, c, d]| {
            let score = i16::from_le_bytes([c, d]);
            Some((Move::from_bits(u16::from_le_bytes([a, b]))?, (score != UNSCORED).then_some(score)))
        });
        let game = SelfplayGame {
            rules: RuleSet::all().nth(rules.into())?,
            winner: *[Some(Color::Black), None, Some(Color::White)].get(usize::from(result))?,
            plies: plies.collect::<Option<_>>()?,
        };
        Some((game, record.len() + 4))
    }

    /// For each ply, the score that the side to move can expect, from 0 to 1.
    ///
    /// A search's score is steady but short-sighted, and the result is true but noisy. This is TD(λ), which lies
    /// between: each later score, and at last the result, counts `foresight` times as much as the one before.
    fn targets(&self, foresight: f32) -> Vec<f32> {
        let mut later = f32::from(half_points(self.winner, Color::ALL[self.plies.len() % 2])) / 2.0;
        let backwards = self.plies.iter().rev().map(|(_, score)| {
            let now = sigmoid(f32::from(score.unwrap_or(0)) / SCALE as f32);
            later = now + (1.0 - later - now) * foresight;
            later
        });
        let mut targets: Vec<f32> = backwards.collect();
        targets.reverse();
        targets
    }

    /// Visits the positions worth learning from, with their targets: quiet ones that the network would be asked about.
    pub fn visit_quiet(&self, foresight: f32, mut visit: impl FnMut(&Position, f32)) {
        let mut position = Position::start(self.rules, Counting::Automatic);
        for (&(mv, score), target) in self.plies.iter().zip(self.targets(foresight)) {
            let board = position.board();
            let is_quiet = !position.is_check() && mv.promotion().is_none() && !board.occupied().contains(mv.to());
            let is_chase = Color::ALL.into_iter().any(|color| board.is_bare(color));
            if score.is_some() && is_quiet && !is_chase {
                visit(&position, target);
            }
            position.play(mv);
        }
    }
}

/// The whole records in `bytes`.
pub fn parse(mut bytes: &[u8]) -> impl Iterator<Item = SelfplayGame> {
    std::iter::from_fn(move || {
        while !bytes.is_empty() {
            let (game, length) = SelfplayGame::from_bytes(bytes).unzip();
            bytes = &bytes[length.unwrap_or(1)..];
            if game.is_some() {
                return game;
            }
        }
        None
    })
}

/// Visits the games in these files, or with none given, in all of the self-play folder.
pub fn visit_files(paths: &[PathBuf], mut visit: impl FnMut(SelfplayGame)) -> Result<()> {
    let mut paths = paths.to_vec();
    if paths.is_empty() {
        let folder = files::selfplay_folder();
        let entries = folder.read_dir().with_context(|| format!("no self-play in {}", folder.display()))?;
        paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "games"));
        paths.sort();
    }
    for path in paths {
        let bytes = files::read(&path)?;
        let games = parse(&bytes).map(&mut visit).count();
        ensure!(games > 0 || bytes.is_empty(), "{} holds no self-play game", path.display());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn targets_run_from_the_score_to_the_result() {
        let mv = "e3e4".parse().unwrap();
        let game = SelfplayGame { rules: RuleSet::OUK, winner: Some(Color::White), plies: vec![(mv, Some(0)); 3] };
        assert_eq!(game.targets(0.0), [0.5, 0.5, 0.5]);
        assert_eq!(game.targets(0.5), [0.5625, 0.375, 0.75]);
        assert_eq!(game.targets(1.0), [1.0, 0.0, 1.0]);
    }

    #[test]
    fn the_games_of_release_0_2_are_still_read() {
        let games: Vec<_> = parse(include_bytes!("../tests/frozen/0.2/sample.games")).collect();
        let summary = |game: &SelfplayGame| (game.rules, game.winner, game.plies.len());
        assert_eq!(games.len(), 14);
        assert_eq!(summary(&games[0]), (RuleSet::OUK, None, 242));
        assert_eq!(summary(&games[12]), (RuleSet::KAR_OUK, Some(Color::Black), 56));
        let mut position = Position::start(RuleSet::OUK, Counting::Automatic);
        for &(mv, _) in &games[0].plies {
            assert!(position.is_legal(mv));
            position.play(mv);
        }
    }

    #[test]
    fn a_torn_record_loses_only_itself() {
        let game = |winner| SelfplayGame {
            rules: RuleSet::OUK,
            winner,
            plies: vec![("e3e4".parse().unwrap(), None), ("d6d5".parse().unwrap(), Some(-31))],
        };
        let (first, torn, last) = (game(None), game(Some(Color::White)).to_bytes(), game(Some(Color::Black)));
        for cut in 0..torn.len() {
            let file = [&first.to_bytes(), &torn[..cut], &last.to_bytes(), &torn[..cut]].concat();
            assert!(parse(&file).eq([game(None), game(Some(Color::Black))]), "cut at {cut}");
        }
    }
}
