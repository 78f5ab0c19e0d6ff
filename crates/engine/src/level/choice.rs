//! How a level picks its move: a short, slightly mistaken search, and now and then a move that it knows is not best.

use mekong_rules::{Game, Move, Position, Role};

use super::strength::{Profile, Strength};
use super::{Choice, Opponent, opening};
use crate::eval::Evaluator;
use crate::random::{Random, scramble};
use crate::search::{Tuning, exchange};
use crate::{Engine, Limits, Line, Report, Score, Unobserved};

pub const TABLE_BYTES: usize = 512 << 10;
const FINISHING_NODES: u64 = 40_000;
/// How much worse than the best move a formation's next step may look.
const OPENING_TOLERANCE: i32 = 50;
/// At most how much worse than the best move an obvious capture may look and still be made.
const CAPTURE_TOLERANCE: i32 = 320;
const COMBINATION_GAIN: i32 = 70;

pub fn choose(opponent: &Opponent, strength: Strength, game: &Game) -> Option<Choice> {
    let position = game.position();
    let profile = adapt(strength.profile(), position);
    let mut random = Random(scramble(opponent.seed) ^ position.hash() ^ game.plies() as u64);
    let evaluator = Evaluator::new(opponent.network.clone()).with_noise(profile.noise, opponent.seed);
    let engine = Engine::with(evaluator, Tuning::LEVELS, TABLE_BYTES);
    // Such a slip ends the game, so it is rarer than the others.
    let overlooks_checks = !profile.is_careful() && opponent.overlooks_checks(game, profile.slips / 4);
    let mut thinker = Thinker { engine, game, profile, overlooks_checks, nodes: 0 };

    let best = thinker.think(Vec::new(), 1).lines.into_iter().next()?;
    let standing = best.score.value();
    let mv = if matches!(best.score, Score::Mate(_)) {
        best.moves[0]
    } else {
        thinker.combination(&best).unwrap_or_else(|| thinker.ordinary_move(&best, opponent.seed, &mut random))
    };
    Some(Choice { mv, standing, nodes: thinker.nodes })
}

/// Whether the other king is nearly alone, against more.
pub fn is_time_to_finish(position: &Position) -> bool {
    let board = position.board();
    let force = |color| board.side(color).filter_map(|square| board.role_at(square)).map(exchange::value).sum::<i32>();
    let (ours, theirs) = (force(position.turn()), force(!position.turn()));
    theirs <= exchange::value(Role::Rook) && ours >= theirs + exchange::value(Role::Bishop)
}

/// Even a weak player concentrates when the other king is nearly alone.
fn adapt(profile: Profile, position: &Position) -> Profile {
    if is_time_to_finish(position) {
        Profile {
            depth: profile.finishing_depth,
            nodes: profile.nodes.max(FINISHING_NODES),
            noise: 0,
            slips: 0,
            ..profile
        }
    } else {
        profile
    }
}

/// Recaptures, and for a careful level any capture that wins a piece.
fn obvious_captures(game: &Game, profile: Profile) -> Vec<Move> {
    let position = game.position();
    let last_capture = game.moves().last().filter(|(before, mv)| before.board().occupied().contains(mv.to()));
    let is_obvious = |&mv: &Move| {
        let recaptures = last_capture.is_some_and(|(_, last)| last.to() == mv.to());
        recaptures && exchange::wins_at_least(position, mv, 0)
            || profile.is_careful() && exchange::wins_at_least(position, mv, exchange::PIECE)
    };
    let is_safe = |&mv: &Move| !profile.is_careful() || !exchange::hangs_a_piece(position, mv);
    let theirs = position.board().side(!position.turn());
    position.legal_moves_to(theirs, theirs).into_iter().filter(is_obvious).filter(is_safe).collect()
}

fn careful_moves(position: &Position, profile: Profile) -> Vec<Move> {
    position
        .legal_moves()
        .into_iter()
        .filter(|&mv| profile.is_careful() && !exchange::hangs_a_piece(position, mv))
        .collect()
}

/// The searches of one turn, which share one budget of nodes.
struct Thinker<'a> {
    engine: Engine,
    game: &'a Game,
    profile: Profile,
    overlooks_checks: bool,
    nodes: u64,
}

impl Thinker<'_> {
    fn think(&mut self, moves: Vec<Move>, lines: usize) -> Report {
        let nodes = Some(self.profile.nodes.saturating_sub(self.nodes));
        let limits = Limits {
            nodes,
            lines,
            moves,
            overlooks_checks: self.overlooks_checks,
            ..Limits::depth(self.profile.depth)
        };
        let report = self.engine.search(self.game, &limits, &mut Unobserved);
        self.nodes += report.nodes;
        report
    }

    /// A deeper look, used only if it finds much more than the first. It makes a level sharp without making it a
    /// better defender or planner, so that a strong player can still outplay it.
    fn combination(&mut self, best: &Line) -> Option<Move> {
        let depth = self.profile.tactics_depth.filter(|&depth| depth > self.profile.depth)?;
        let nodes = self.profile.nodes.checked_sub(self.nodes)? * 3 / 4;
        let report =
            self.engine.search(self.game, &Limits { nodes: Some(nodes), ..Limits::depth(depth) }, &mut Unobserved);
        self.nodes += report.nodes;
        let line = report.lines.first().filter(|_| report.depth > self.profile.depth)?;
        (line.score.value() >= best.score.value() + COMBINATION_GAIN).then_some(line.moves[0])
    }

    fn ordinary_move(&mut self, best: &Line, seed: u64, random: &mut Random) -> Move {
        let (game, position, profile) = (self.game, self.game.position(), self.profile);
        let formation = opening::suggestion(game, seed, random).into_iter().collect();
        // The less sure its judgement, the more it trusts what is obvious.
        self.nearly_as_good(
            best,
            obvious_captures(game, profile),
            CAPTURE_TOLERANCE.min(profile.noise * profile.noise / 20),
        )
        .or_else(|| self.nearly_as_good(best, formation, OPENING_TOLERANCE + profile.noise / 2))
        .or_else(|| self.slip(random))
        .filter(|&mv| !profile.is_careful() || !exchange::hangs_a_piece(position, mv))
        // A sacrifice must look better than noise could make it look.
        .or_else(|| self.nearly_as_good(best, careful_moves(position, profile), 2 * profile.noise))
        .unwrap_or(best.moves[0])
    }

    /// A second search, unless the budget cuts it too short to compare with the first.
    fn think_again(&mut self, moves: Vec<Move>, lines: usize) -> Option<Vec<Line>> {
        (self.nodes < self.profile.nodes).then_some(())?;
        Some(self.think(moves, lines))
            .filter(|report| report.depth + 1 >= self.profile.depth)
            .map(|report| report.lines)
    }

    /// The best of `moves`, if it is within `tolerance` of the best of all.
    fn nearly_as_good(&mut self, best: &Line, moves: Vec<Move>, tolerance: i32) -> Option<Move> {
        if moves.is_empty() || moves.contains(&best.moves[0]) {
            return (!moves.is_empty()).then_some(best.moves[0]);
        }
        let line = self.think_again(moves, 1)?.into_iter().next()?;
        (line.score.value() >= best.score.value() - tolerance).then_some(line.moves[0])
    }

    /// Now and then, the worst move that loses no more than an amount drawn at random.
    fn slip(&mut self, random: &mut Random) -> Option<Move> {
        random.chance(self.profile.slips).then_some(())?;
        let allowed = random.below(self.profile.worst_slip + 1) as i32;
        let lines = self.think_again(Vec::new(), if self.profile.depth <= 2 { usize::MAX } else { 4 })?;
        let floor = lines.first()?.score.value() - allowed;
        lines.iter().rfind(|line| line.score.value() >= floor).map(|line| line.moves[0])
    }
}
