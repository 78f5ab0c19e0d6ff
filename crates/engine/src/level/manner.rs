//! How a rung picks its move. Each move has an appeal before any thought: from the rung's style, from habit and from
//! whim. One short search then finds the move whose score and appeal are the most together.

use std::time::Duration;

use mekong_rules::{Game, Move, Role};

use super::choice::{TABLE_BYTES, is_time_to_finish};
use super::{Choice, Opponent, Style, opening};
use crate::eval::Evaluator;
use crate::random::{Random, scramble};
use crate::score::shifted;
use crate::search::{Tuning, exchange};
use crate::{Engine, Limits, Observer, Report, Score};

/// What even a rung with no whim gives up for its style. Those with some give up twice as much, and more with each whim.
const STYLE_APPEAL: i32 = 12;
/// What even a rung with no whim gives up for the next step of its formation.
const FORMATION_APPEAL: i32 = 30;
/// The least whim in the first moves, so that every seed gives another game.
const OPENING_WHIM: i32 = 12;
const OPENING_PLIES: usize = 16;
/// Keeps a score with its appeal well below any mate.
const MOST_WHIM: i32 = 5000;
const GIFT_APPEAL: i32 = 2000;
/// From this whim up a rung also misjudges the positions that it looks at, and so does not run from every mate.
const CARELESS_WHIM: i32 = 400;
const CARELESS_NOISE: i32 = 100;

/// How one rung plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Manner {
    /// What it likes.
    pub style: Style,
    /// The nodes of its search. One move ahead and the captures after it are always seen.
    pub nodes: u64,
    /// The most that it may lose by a whim, on an average move. Most moves allow less, and a few four times as much.
    pub whim: i32,
    /// How often it likes best of all to leave a piece to be taken, in percent.
    pub gifts: u32,
    /// The nodes with which it hunts a king that has almost nothing left. With none, it plays on as before.
    pub finishing_nodes: u64,
    /// Whether it searches as full strength does.
    pub is_sian: bool,
}

impl Manner {
    pub(super) fn choose(self, opponent: &Opponent, game: &Game) -> Option<Choice> {
        let (nodes, appeal, noise) = if self.finishing_nodes > 0 && is_time_to_finish(game.position()) {
            (self.nodes.max(self.finishing_nodes), Vec::new(), 0)
        } else {
            (self.nodes, self.appeal(game, opponent.seed), if self.whim >= CARELESS_WHIM { CARELESS_NOISE } else { 0 })
        };
        // A gift of the game is rarer than one of a piece.
        let limits = Limits {
            appeal,
            overlooks_checks: opponent.overlooks_checks(game, self.gifts / 2),
            ..Limits::nodes(nodes)
        };
        let evaluator = Evaluator::new(opponent.network.clone()).with_noise(noise, opponent.seed);
        let tuning = if self.is_sian { Tuning::STRONGEST } else { Tuning::LEVELS };
        let mut until_mate = UntilMate { is_sure: false };
        let report = Engine::with(evaluator, tuning, TABLE_BYTES).search(game, &limits, &mut until_mate);

        let line = report.lines.first()?;
        let mv = line.moves[0];
        Some(Choice { mv, standing: shifted(line.score.value(), -limits.appeal_of(mv)), nodes: report.nodes })
    }

    fn appeal(self, game: &Game, seed: u64) -> Vec<(Move, i32)> {
        let position = game.position();
        let mut random = Random(scramble(seed) ^ position.hash() ^ game.plies() as u64);
        let usual = if game.plies() < OPENING_PLIES { self.whim.max(OPENING_WHIM) } else { self.whim };
        let whim = (usual * (random.below(200) * random.below(200)) as i32 / 10_000).min(MOST_WHIM);
        let formation = opening::suggestion(game, seed, &mut random);
        let last = game.moves().last();
        let taken_on = last.filter(|(before, mv)| before.board().occupied().contains(mv.to())).map(|(_, mv)| mv.to());
        let is_giving = self.gifts > 0 && taken_on.is_none() && random.chance(self.gifts);

        let appeal_of = |mv: Move| {
            let style = (STYLE_APPEAL + self.whim.min(STYLE_APPEAL) + whim / 4) * self.style.liking(position, mv) / 100;
            let habit = if Some(mv) == formation {
                FORMATION_APPEAL + whim / 2
            } else if Some(mv.to()) == taken_on && exchange::wins_at_least(position, mv, 0) {
                whim
            } else {
                whim * naturalness(game, mv) / 8
            };
            let gift = if is_giving && exchange::hangs_a_piece(position, mv) { GIFT_APPEAL + whim } else { 0 };
            (mv, style + habit + gift + random.below(whim as u32 + 1) as i32)
        };
        position.legal_moves().into_iter().map(appeal_of).collect()
    }
}

/// People notice captures and moves forward. They overlook retreats, and leave the king at home on a full board.
fn naturalness(game: &Game, mv: Move) -> i32 {
    let (board, us) = (game.position().board(), game.position().turn());
    if board.occupied().contains(mv.to()) {
        1
    } else if board.role_at(mv.from()) == Some(Role::King) && board.occupied().len() > 16 {
        -2
    } else {
        -i32::from(mv.to().rank_for(us) <= mv.from().rank_for(us))
    }
}

/// Stops a search once it is deep enough to trust a mate that it has found.
struct UntilMate {
    is_sure: bool,
}

impl Observer for UntilMate {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn should_stop(&self) -> bool {
        self.is_sure
    }

    fn progress(&mut self, report: &Report) {
        let score = report.lines.first().map(|line| line.score);
        self.is_sure = matches!(score, Some(Score::Mate(moves)) if report.depth > 2 * moves.unsigned_abs());
    }
}
