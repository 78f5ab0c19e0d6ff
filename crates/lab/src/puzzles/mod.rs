//! Mines puzzles from self-play: each position is tried with the move that was played and with each oversight.
//!
//! A puzzle is a line of `FEN;MOVES;DIFFICULTY;THEMES`. The first move is the opponent's mistake.

mod proof;
mod sieve;
mod traits;

use std::collections::{HashMap, HashSet};
use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mekong_engine::lab::{Random, exchange};
use mekong_engine::{Engine, Network};
use mekong_rules::{Color, Counting, Move, Position, RuleSet, Setup};

use proof::Proof;

use crate::files;
use crate::games::{self, SelfplayGame};
use crate::progress::Progress;

/// The rule sets that puzzles are shown in. Each must have the same solution in all of them.
const SHOWN_IN: [RuleSet; 2] = [RuleSet::MAKRUK, RuleSet::OUK_CASUAL];

/// The most that each kind may be of the whole, in percent: mates in 1 to 4, then wins of material in 1 to 4 moves.
const MOST_PERCENT: [usize; 8] = [14, 18, 12, 4, 9, 100, 100, 100];

/// Below this score a mate may be near.
const LOST: i32 = -350;
/// The scores at which one mistake can decide a game.
const OPEN: Range<i32> = -170..250;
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
    #[arg(long, default_value_t = 1600)]
    puzzles: usize,
    /// The nodes of the search that confirms each move
    #[arg(long, default_value_t = 150_000)]
    nodes: u64,
    /// Self-play files [default: all in the data folder]
    files: Vec<PathBuf>,
}

struct Puzzle {
    /// The position before the opponent's mistake.
    before: Position,
    mistake: Move,
    proof: Proof,
}

impl Puzzle {
    fn kind(&self) -> usize {
        self.proof.moves.len() / 2 + if self.proof.is_mate { 0 } else { 4 }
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
        let (difficulty, themes) =
            (traits::difficulty(engine, &start, &self.proof), traits::themes(&start, &self.proof));
        let (board, side) = (self.before.board(), self.before.turn().pick('w', 'b'));
        format!("{board} {side};{}{moves};{difficulty};{}\n", self.mistake, themes.join(" "))
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut file = files::open_to_append(&args.out)?;
    let text = String::from_utf8_lossy(&files::read(&args.out)?).into_owned();
    let kept = text.lines().map(|line| Puzzle::read(line).with_context(|| format!("'{line}' is not a puzzle")));
    let kept = kept.collect::<Result<Vec<_>>>()?;
    let mut miner =
        Miner { engine: Engine::new(Network::strongest()), args, seen: HashSet::new(), kinds: HashMap::new() };
    miner.engine.set_hash_mb(4)?;
    kept.iter().for_each(|puzzle| miner.note(puzzle));

    let mut games = Vec::new();
    games::visit_files(&args.files, |game| games.push(game))?;
    // After a kill, go on behind the game that gave the last puzzle.
    let is_known = |game: &SelfplayGame| positions(game).any(|(position, ..)| miner.seen.contains(&position.hash()));
    let done = games.iter().rposition(is_known).map_or(0, |last| last + 1);
    let progress = Progress::new(kept.len() as u64, Some(args.puzzles as u64));
    for (number, game) in games.iter().enumerate().skip(done) {
        let mut positions = positions(game);
        while miner.seen.len() < args.puzzles
            && let Some(puzzle) = positions.find_map(|(position, mv, score)| miner.mine(&position, mv, score))
        {
            file.write_all(puzzle.write(&mut miner.engine).as_bytes())?;
            miner.note(&puzzle);
            progress.advance(format!("puzzles from {number} games"));
            positions.nth(APART_PLIES);
        }
    }
    ensure!(miner.seen.len() >= args.puzzles, "the games gave only {} puzzles: play more", miner.seen.len());
    Ok(())
}

/// The position before a puzzle's mistake and that mistake, in each rule set that the puzzle is shown in.
pub fn mistakes(line: &str) -> Option<[(Position, Move); 2]> {
    let puzzle = Puzzle::read(line)?;
    let [first, second] = SHOWN_IN.map(|rules| Some((under(rules, &puzzle.before)?, puzzle.mistake)));
    Some([first?, second?])
}

/// A game's positions with no leap right or count, each with the move played and its score.
fn positions(game: &SelfplayGame) -> impl Iterator<Item = (Position, Move, i32)> {
    let mut position = Position::start(game.rules, Counting::Automatic);
    let scored = game.plies.iter().filter_map(move |&(mv, score)| {
        let plain = under(SHOWN_IN[0], &position);
        position.play(mv);
        Some((plain?, mv, i32::from(score?)))
    });
    scored.skip(SETTLING_PLIES)
}

fn under(rules: RuleSet, position: &Position) -> Option<Position> {
    Position::from_setup(rules, Counting::Declared, Setup::new(position.board().clone(), position.turn())).ok()
}

struct Miner<'a> {
    engine: Engine,
    args: &'a Args,
    seen: HashSet<u64>,
    kinds: HashMap<usize, usize>,
}

impl Miner<'_> {
    fn note(&mut self, puzzle: &Puzzle) {
        self.seen.insert(puzzle.before.hash());
        *self.kinds.entry(puzzle.kind()).or_default() += 1;
    }

    fn wants(&self, kind: usize) -> bool {
        100 * self.kinds.get(&kind).unwrap_or(&0) < MOST_PERCENT[kind] * self.args.puzzles
    }

    fn mine(&mut self, before: &Position, played: Move, score: i32) -> Option<Puzzle> {
        // Each side keeps two men besides its king, so that no count and no bare king is near.
        let has_men = Color::ALL.iter().all(|&color| before.board().side(color).len() >= 3);
        (has_men && !self.seen.contains(&before.hash())).then_some(())?;
        // An oversight does not put a piece where it is simply taken, but it may leave one there.
        let mut tries = before.legal_moves();
        tries.retain(|&mv| mv == played || exchange::wins_at_least(before, mv, 0));
        tries.sort_by_key(|&mv| (mv != played, Random(before.hash() ^ u64::from(mv.to_bits())).bits()));
        tries.into_iter().find_map(|mistake| self.try_mistake(before, mistake, score))
    }

    /// `score` is how the side that makes the mistake stood before it.
    fn try_mistake(&mut self, before: &Position, mistake: Move, score: i32) -> Option<Puzzle> {
        let start = before.after(mistake);
        let proof = if score < LOST {
            let length = (1..=4).find(|&length| sieve::mates_by_checks(&start, length))?;
            self.wants(length - 1).then(|| proof::only_mate(&start, length))??
        } else {
            OPEN.contains(&score).then_some(())?;
            let length = (1..=3).find(|&length| sieve::wins_material(&start, proof::goal(before), length))?;
            self.wants(length + 3).then(|| Proof::find(&mut self.engine, before, mistake, self.args.nodes / 30))??
        };
        let puzzle = Puzzle { before: before.clone(), mistake, proof };
        (self.wants(puzzle.kind()) && is_sound(&mut self.engine, &puzzle, self.args.nodes)).then_some(puzzle)
    }
}

fn is_sound(engine: &mut Engine, puzzle: &Puzzle, nodes: u64) -> bool {
    SHOWN_IN.into_iter().all(|rules| {
        under(rules, &puzzle.before).is_some_and(|before| puzzle.proof.holds(engine, &before, puzzle.mistake, nodes))
    })
}

#[cfg(test)]
mod tests {
    use mekong_engine::{Limits, Unobserved};
    use mekong_rules::Game;

    use super::*;

    fn shipped() -> impl Iterator<Item = (&'static str, Puzzle)> {
        include_str!("../../../../web/src/chess/puzzles/puzzles.txt")
            .lines()
            .map(|line| (line, Puzzle::read(line).unwrap()))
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
        for (line, puzzle) in shipped().filter(|(_, puzzle)| !puzzle.proof.is_mate).step_by(25) {
            let report =
                engine.search(&Game::new(puzzle.before.after(puzzle.mistake)), &Limits::nodes(60_000), &mut Unobserved);
            assert_eq!(report.best_move(), Some(puzzle.proof.moves[0]), "{line}");
        }
    }

    #[test]
    fn review_marks_the_mistake_behind_nearly_every_sampled_puzzle() {
        let marks = crate::reviews::of_puzzles(shipped().map(|(line, _)| line).step_by(32)).unwrap();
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
