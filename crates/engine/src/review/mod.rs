//! Going over a game: how it stood after each move, and which moves were mistakes.

mod cause;

use std::time::Duration;

use mekong_rules::{Action, ByColor, Color, Game, Move};

pub use cause::Cause;

use crate::{Engine, Limits, Line, Observer, Score, Unobserved};

/// The lead, in centipawns, that multiplies the odds of winning by e.
const ODDS_SCALE: f32 = 280.0;
/// How many times longer a suspected mistake is looked at.
const SECOND_LOOK: u32 = 2;
/// Nobody is blamed for missing a longer mate in a game that stays won.
const VISIBLE_MATE: i32 = 3;

/// How bad a mistake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// Worth a remark: `?!`.
    Inaccuracy,
    /// It gave much away: `?`.
    Mistake,
    /// It may well decide the game: `??`.
    Blunder,
}

/// A move that was clearly worse than another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub ply: usize,
    /// How bad it was.
    pub severity: Severity,
    /// Why.
    pub cause: Cause,
    /// What should have been played.
    pub better: Line,
    /// The move, with the play that punishes it.
    pub played: Line,
}

/// What the engine makes of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// The share of the point that White can expect, from 0 to 1, at the start and after each move.
    pub chances: Vec<f32>,
    /// From 0 to 100, by how much of its chances a side's moves gave away. None for a side that made no move.
    pub accuracy: ByColor<Option<u8>>,
    /// The mistakes of both sides, in the order of the game.
    pub mistakes: Vec<Mistake>,
}

impl Score {
    /// The share of the point that the side to move can expect, from 0 to 1.
    pub fn chance(self) -> f32 {
        1.0 / (1.0 + (-self.value() as f32 / ODDS_SCALE).exp())
    }
}

impl Engine {
    /// Reviews a game, searching each position within `limits`. `clock` tells the time, and `progress` is told how many
    /// positions are done.
    pub fn review(
        &mut self,
        game: &Game,
        limits: &Limits,
        clock: &dyn Observer,
        mut progress: impl FnMut(usize),
    ) -> Review {
        let mut game = game.clone();
        while game.actions().last().is_some_and(|action| !matches!(action, Action::Move(_))) {
            game.undo();
        }
        let for_white = |game: &Game, chance: f32| game.position().turn().pick(chance, 1.0 - chance);
        let mut after = match game.outcome() {
            Some(outcome) => outcome.winner.map_or(Score::Centipawns(0), |_| Score::Mate(0)),
            None => self.best_line(&game, limits, clock).map_or(Score::Centipawns(0), |line| line.score),
        };
        let mut chances = vec![for_white(&game, after.chance())];
        let (mut losses, mut mistakes) = (ByColor::<Vec<f32>>::default(), Vec::new());

        // Backwards, so that the hash table already knows what each move led to.
        while let Some(&Action::Move(mv)) = game.actions().last() {
            game.undo();
            let best = self.best_line(&game, limits, clock).expect("a move was made here");
            let played = after.a_ply_earlier();
            let is_suspect = best.moves[0] != mv && severity(best.score, played).is_some();
            let mistake = is_suspect.then(|| self.judge(&game, mv, limits, clock)).flatten();
            let loss = match &mistake {
                Some(mistake) => mistake.better.score.chance() - mistake.played.score.chance(),
                None if is_suspect || best.moves[0] == mv => 0.0,
                None => best.score.chance() - played.chance(),
            };
            losses[game.position().turn()].push(loss.max(0.0));
            after = mistake.as_ref().map_or(best.score, |mistake| mistake.better.score);
            chances.push(for_white(&game, after.chance()));
            mistakes.extend(mistake);
            progress(chances.len());
        }
        chances.reverse();
        mistakes.reverse();
        Review { chances, accuracy: ByColor(Color::ALL.map(|color| accuracy(&losses[color]))), mistakes }
    }

    /// What is wrong with playing `mv` now, if anything. It searches longer than `limits` says.
    pub fn judge(&mut self, game: &Game, mv: Move, limits: &Limits, clock: &dyn Observer) -> Option<Mistake> {
        let longer = Limits {
            nodes: limits.nodes.map(|nodes| nodes.saturating_mul(SECOND_LOOK.into())),
            move_time: limits.move_time.map(|time| time.saturating_mul(SECOND_LOOK)),
            ..limits.clone()
        };
        let better = self.best_line(game, &longer, clock).filter(|line| line.moves[0] != mv)?;
        let played = self.best_line(game, &Limits { moves: vec![mv], ..longer }, clock)?;
        let severity = severity(better.score, played.score)?;
        let [better, played] = [better, played].map(|line| self.prolonged(game, line));
        Some(Mistake { ply: game.plies(), severity, cause: Cause::of(game, &better, &played), better, played })
    }

    /// A search that is cut short may leave a line of one move, which shows nothing of what is won or lost.
    fn prolonged(&mut self, game: &Game, mut line: Line) -> Line {
        while line.moves.len() <= cause::HORIZON {
            let end = line.moves.iter().fold(game.position().clone(), |position, &mv| position.after(mv));
            let Some(rest) = self.best_line(&Game::new(end), &Limits::depth(5), &Unobserved) else { break };
            line.moves.extend(rest.moves);
        }
        line
    }

    fn best_line(&mut self, game: &Game, limits: &Limits, clock: &dyn Observer) -> Option<Line> {
        self.search(game, limits, &mut Lap { clock, began: clock.elapsed() }).lines.into_iter().next()
    }
}

fn severity(best: Score, played: Score) -> Option<Severity> {
    let by_loss = match best.chance() - played.chance() {
        0.24.. => Some(Severity::Blunder),
        0.14.. => Some(Severity::Mistake),
        0.08.. => Some(Severity::Inaccuracy),
        _ => None,
    };
    let by_mate = match (best, played) {
        (Score::Mate(1..=VISIBLE_MATE), Score::Centipawns(_)) => Some(Severity::Mistake),
        (Score::Mate(1), Score::Mate(2..)) | (Score::Centipawns(_), Score::Mate(-1)) => Some(Severity::Inaccuracy),
        _ => None,
    };
    by_loss.max(by_mate)
}

/// The root of the mean square, so that many quiet moves do not hide a blunder.
fn accuracy(losses: &[f32]) -> Option<u8> {
    let typical = (losses.iter().map(|loss| loss * loss).sum::<f32>() / losses.len() as f32).sqrt();
    (!losses.is_empty()).then(|| (100.0 * (-4.5 * typical).exp()).round() as u8)
}

/// The time of one search among many.
struct Lap<'a> {
    clock: &'a dyn Observer,
    began: Duration,
}

impl Observer for Lap<'_> {
    fn elapsed(&self) -> Duration {
        self.clock.elapsed().saturating_sub(self.began)
    }
}
