//! Mines puzzles from games.
//!
//! A puzzle is a line of `FEN;MOVES;DIFFICULTY;THEMES`. The first move is the opponent's mistake.

mod miner;
mod proof;
mod sieve;
mod traits;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mekong_engine::Engine;
use mekong_rules::{Counting, Move, Position, RuleSet, Setup};

use miner::Miner;
use proof::Proof;
use traits::Phase;

use crate::files;
use crate::games::{self, SelfplayGame};
use crate::progress::Progress;

/// The rule sets that puzzles are shown in. Each must have the same solution in all of them.
const SHOWN_IN: [RuleSet; 2] = [RuleSet::MAKRUK, RuleSet::OUK_CASUAL];

/// A game's first moves after its random opening still look random.
const SETTLING_PLIES: usize = 8;
/// Puzzles from one game are this far apart, so that none repeats another's idea.
const APART_PLIES: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// The file to add to
    #[arg(long)]
    out: PathBuf,
    /// Stop when it holds this many
    #[arg(long, default_value_t = 6000)]
    puzzles: usize,
    /// The nodes of the search that confirms each move
    #[arg(long, default_value_t = 150_000)]
    nodes: u64,
    /// Files of games, from `rungs` or `selfplay` [default: all self-play in the data folder]
    files: Vec<PathBuf>,
}

struct Puzzle {
    /// The position before the opponent's mistake.
    before: Position,
    mistake: Move,
    proof: Proof,
}

impl Puzzle {
    fn themes(&self) -> String {
        traits::themes(&self.before.after(self.mistake), &self.proof, Phase::of(&self.before)).join(" ")
    }

    fn read(line: &str) -> Option<Puzzle> {
        let [fen, moves, _, themes] = line.split(';').collect::<Vec<_>>()[..] else { return None };
        let moves: Vec<Move> = moves.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let proof = Proof { moves: moves.get(1..)?.to_vec(), is_mate: themes.starts_with("mate-") };
        Some(Puzzle {
            before: Position::from_fen(SHOWN_IN[0], Counting::Declared, fen).ok()?,
            mistake: moves[0],
            proof,
        })
    }

    fn write(&self, engine: &mut Engine) -> String {
        let start = self.before.after(self.mistake);
        let moves: String = self.proof.moves.iter().map(|mv| format!(" {mv}")).collect();
        let difficulty = traits::difficulty(engine, &start, &self.proof);
        let (board, side) = (self.before.board(), self.before.turn().pick('w', 'b'));
        format!("{board} {side};{}{moves};{difficulty};{}\n", self.mistake, self.themes())
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut file = files::open_to_append(&args.out)?;
    let text = String::from_utf8_lossy(&files::read(&args.out)?).into_owned();
    let kept = text.lines().map(|line| Puzzle::read(line).with_context(|| format!("'{line}' is not a puzzle")));
    let kept = kept.collect::<Result<Vec<_>>>()?;
    let mut miner = Miner::new(args.puzzles, args.nodes)?;
    kept.iter().for_each(|puzzle| miner.note(puzzle));

    let mut games = Vec::new();
    games::visit_files(&args.files, |game| games.push(game))?;
    // In a fixed shuffle, so that no one file or player fills the set.
    games.sort_by_cached_key(|game| crc32fast::hash(&game.to_bytes()));
    let progress = Progress::new(kept.len() as u64, Some(args.puzzles as u64));
    for (number, game) in games.iter().enumerate() {
        // An earlier run has had this game's puzzles.
        if miner.is_done() || positions(game).any(|(position, _)| miner.has(&position)) {
            continue;
        }
        let mut positions = positions(game);
        while !miner.is_done()
            && let Some(puzzle) = positions.find_map(|(position, mv)| miner.mine(&position, mv))
        {
            file.write_all(puzzle.write(&mut miner.engine).as_bytes())?;
            miner.note(&puzzle);
            progress.advance(format!("puzzles from {number} games"));
            positions.nth(APART_PLIES);
        }
    }
    ensure!(miner.is_done(), "the games gave fewer than {} puzzles: play more", args.puzzles);
    Ok(())
}

/// The position before a puzzle's mistake and that mistake, in each rule set that the puzzle is shown in.
pub fn mistakes(line: &str) -> Option<[(Position, Move); 2]> {
    let puzzle = Puzzle::read(line)?;
    let [first, second] = SHOWN_IN.map(|rules| Some((under(rules, &puzzle.before)?, puzzle.mistake)));
    Some([first?, second?])
}

/// A game's positions with no leap right or count, each with the move played.
fn positions(game: &SelfplayGame) -> impl Iterator<Item = (Position, Move)> {
    let mut position = Position::start(game.rules, Counting::Automatic);
    let scored = game.plies.iter().filter_map(move |&(mv, score)| {
        let plain = under(SHOWN_IN[0], &position);
        position.play(mv);
        score.and(Some((plain?, mv)))
    });
    scored.skip(SETTLING_PLIES)
}

fn under(rules: RuleSet, position: &Position) -> Option<Position> {
    Position::from_setup(rules, Counting::Declared, Setup::new(position.board().clone(), position.turn())).ok()
}

fn is_sound(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    SHOWN_IN.into_iter().all(|rules| {
        under(rules, &puzzle.before).is_some_and(|before| puzzle.proof.holds(engine, &before, puzzle.mistake, nodes))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use mekong_engine::{Limits, Network, Unobserved};
    use mekong_rules::Game;

    use super::*;

    fn shipped() -> impl Iterator<Item = (&'static str, Puzzle)> {
        include_str!("../../../../web/src/chess/puzzles/puzzles.txt")
            .lines()
            .map(|line| (line, Puzzle::read(line).unwrap()))
    }

    #[test]
    fn the_set_has_no_repeat_and_serves_beginners_and_every_phase() {
        let all = shipped().count();
        assert_eq!(shipped().map(|(_, puzzle)| puzzle.before.hash()).collect::<HashSet<_>>().len(), all);
        for (line, puzzle) in shipped() {
            assert!(puzzle.before.is_legal(puzzle.mistake), "{line}");
            assert!(line.ends_with(&format!(";{}", puzzle.themes())), "{line}");
        }
        let percent =
            |holds: &dyn Fn(&Puzzle) -> bool| shipped().filter(|(_, puzzle)| holds(puzzle)).count() * 100 / all;
        for phase in [Phase::Opening, Phase::Middlegame, Phase::Endgame] {
            assert!(percent(&|puzzle| Phase::of(&puzzle.before) == phase) >= 15);
        }
        assert!(percent(&|puzzle| puzzle.proof.moves.len() == 1) >= 35);
    }

    #[test]
    fn every_short_mate_has_one_solution() {
        let mut engine = Engine::new(Network::strongest());
        for (line, puzzle) in shipped().filter(|(_, puzzle)| puzzle.proof.is_mate && puzzle.proof.moves.len() <= 5) {
            assert!(is_sound(&mut engine, &puzzle, 0), "{line}");
        }
    }

    #[test]
    fn a_fresh_search_finds_the_first_move_of_sampled_tactics() {
        let mut engine = Engine::new(Network::strongest());
        for (line, puzzle) in shipped().filter(|(_, puzzle)| !puzzle.proof.is_mate).step_by(50) {
            let report =
                engine.search(&Game::new(puzzle.before.after(puzzle.mistake)), &Limits::nodes(60_000), &mut Unobserved);
            assert_eq!(report.best_move(), Some(puzzle.proof.moves[0]), "{line}");
        }
    }

    #[test]
    fn review_marks_the_mistake_behind_nearly_every_sampled_puzzle() {
        let marks =
            crate::reviews::of_puzzles(shipped().map(|(line, _)| line).step_by(shipped().count() / 50).take(50))
                .unwrap();
        assert!(marks.moves() == 50 && marks.percent_from(mekong_engine::Severity::Inaccuracy) >= 98.0, "{marks}");
    }

    #[test]
    fn a_second_solution_or_a_bare_king_spoils_a_puzzle() {
        let mut engine = Engine::new(Network::strongest());
        let mut is_kept = |line| is_sound(&mut engine, &Puzzle::read(line).unwrap(), 20_000);
        assert!(is_kept("4k3/R7/7p/8/8/8/8/1R2K3 b;h6h5 b1b8;0;mate-1"));
        assert!(!is_kept("4k3/8/4K2p/8/8/8/8/RR6 b;h6h5 b1b8;0;mate-1"));
        assert!(!is_kept("4k3/8/8/8/r7/8/8/1R2K2R b;a4b4 b1b4;0;hanging"));
    }
}
