//! The verdict on one move, and on each move of a game.

use mekong_rules::{Action, ByColor, Color, Game, Move, Role};

use super::look::{Looker, after, final_score, line_through, toughest_moves};
use super::{Cause, Mistake, Review, Severity, Tactic, cause};
use crate::{Limits, Line, Score};

/// How many times longer the search is that finds what should replace a suspect move.
const SECOND_LOOK: u32 = 2;
/// The centipawns that a move must cost to be warned of, and the longest mate that is.
const WARNED_LOSS: i32 = 120;
const WARNED_MATE: u32 = 2;

pub struct Judge<'a> {
    looker: Looker<'a>,
    usual: Limits,
    longer: Limits,
}

struct Verdict {
    best: Line,
    /// The share of the point that the move gave away.
    loss: f32,
    mistake: Option<Mistake>,
}

impl<'a> Judge<'a> {
    pub fn new(looker: Looker<'a>, limits: &Limits) -> Judge<'a> {
        let usual = Limits { lines: 1, moves: Vec::new(), ..limits.clone() };
        let longer = Limits {
            nodes: usual.nodes.map(|nodes| nodes.saturating_mul(SECOND_LOOK.into())),
            move_time: usual.move_time.map(|time| time.saturating_mul(SECOND_LOOK)),
            ..usual.clone()
        };
        Judge { looker, usual, longer }
    }

    pub fn review(&mut self, whole: &Game, mut progress: impl FnMut(usize)) -> Review {
        let for_white = |game: &Game, chance: f32| game.position().turn().pick(chance, 1.0 - chance);
        let (mut chances, mut best_moves, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
        let mut losses = ByColor::<Vec<f32>>::default();
        let mut game = Game::new(whole.start().clone());
        let mut best = self.looker.best_line(&game, &self.usual);
        progress(1);

        for &action in whole.actions() {
            let Action::Move(mv) = action else {
                if matches!(action, Action::StartCount | Action::StopCount) {
                    game.apply_past_draws(action).expect("the game holds it");
                }
                continue;
            };
            // The search after one move is also the search before the next.
            let next = after(&game, mv).expect("the game holds it");
            let reply = self.looker.best_line(&next, &self.usual);
            let played = line_through(&game, mv, &next, reply.as_ref());
            let verdict = self.verdict(&game, best.expect("a move was made here"), played);
            chances.push(for_white(&game, verdict.best.score.chance()));
            best_moves.push(verdict.best.moves[0]);
            losses[game.position().turn()].push(verdict.loss);
            mistakes.extend(verdict.mistake);
            (game, best) = (next, reply);
            progress(game.plies() + 1);
        }
        let last = best.filter(|_| game.outcome().is_none()).map_or_else(|| final_score(&game), |line| line.score);
        chances.push(for_white(&game, last.chance()));
        Review { chances, best_moves, accuracy: ByColor(Color::ALL.map(|color| accuracy(&losses[color]))), mistakes }
    }

    pub fn mistake(&mut self, game: &Game, mv: Move) -> Option<Mistake> {
        let played = self.line_of(game, game.position().check_move(mv).ok()?)?;
        let best = self.looker.best_line(game, &self.usual)?;
        self.verdict(game, best, played).mistake
    }

    pub fn warning(&mut self, game: &Game, mv: Move) -> Option<Mistake> {
        let played = self.line_of(game, game.position().check_move(mv).ok()?)?;
        let is_much_better = |line: &Line| match (line.score, played.score) {
            // Nobody is helped by putting off a mate that is as good as there.
            (Score::Mate(..0), _) | (_, Score::Mate(1..)) => false,
            (best, played) => best.value() - played.value() >= WARNED_LOSS,
        };
        self.looker.best_line(game, &self.usual).filter(is_much_better)?;
        let best = self.rival(game, &played).filter(is_much_better)?;
        let mut mistake = self.explain(game, Severity::Blunder, &best, &played);
        // A coach gives no mate away, but still speaks of the piece.
        if let Cause::MissedMate(_) = mistake.cause
            && let Some(Cause::LostPiece(role)) = Cause::by_material(game.position(), &mistake.better, &mistake.played)
        {
            mistake.cause = Cause::LostPiece(role);
            mistake.tactic = tactic_behind(mistake.cause, game, &mistake.better, &mistake.played);
        }
        match mistake.cause {
            Cause::AllowedMate(moves) => moves <= WARNED_MATE,
            Cause::LostPiece(role) => role != Role::Pawn,
            _ => false,
        }
        .then_some(mistake)
    }

    fn explain(&mut self, game: &Game, severity: Severity, best: &Line, played: &Line) -> Mistake {
        let [better, played] = [best, played].map(|line| self.prolonged(game, line.clone()));
        let cause = Cause::of(game, &better, &played);
        let tactic = tactic_behind(cause, game, &better, &played);
        Mistake { ply: game.plies(), severity, cause, tactic, better, played }
    }

    /// `best` and `played` are the usual searches from before and after the move.
    fn verdict(&mut self, game: &Game, best: Line, played: Line) -> Verdict {
        let loss = |best: &Line| match best.moves[0] == played.moves[0] {
            true => 0.0,
            false => (best.score.chance() - played.score.chance()).max(0.0),
        };
        if Severity::of(best.score, played.score).is_none() {
            return Verdict { loss: loss(&best), best, mistake: None };
        }

        // The position may only have been worse than it looked. So the two moves are compared after equal searches.
        let rival = self.rival(game, &played);
        let best = rival.filter(|rival| rival.score.value() > played.score.value()).unwrap_or_else(|| played.clone());
        let mistake =
            Severity::of(best.score, played.score).map(|severity| self.explain(game, severity, &best, &played));
        Verdict { loss: loss(&best), best, mistake }
    }

    /// The best move of a longer search, with the usual search after it.
    fn rival(&mut self, game: &Game, played: &Line) -> Option<Line> {
        let mut among = |moves| {
            let mv = self.looker.best_line(game, &Limits { moves, ..self.longer.clone() })?.moves[0];
            if mv == played.moves[0] { Some(played.clone()) } else { self.line_of(game, mv) }
        };
        let first = among(Vec::new())?;
        // The search may have overlooked that mate, so it is asked again among the moves that hold out longest.
        if matches!(first.score, Score::Mate(..0)) { among(toughest_moves(game)) } else { Some(first) }
    }

    fn line_of(&mut self, game: &Game, mv: Move) -> Option<Line> {
        let next = after(game, mv)?;
        Some(line_through(game, mv, &next, self.looker.best_line(&next, &self.usual).as_ref()))
    }

    /// A search that is cut short may leave a line of one move, which shows nothing of what is won or lost.
    fn prolonged(&mut self, game: &Game, mut line: Line) -> Line {
        while line.moves.len() <= cause::HORIZON {
            let end = line.moves.iter().try_fold(game.clone(), |game, &mv| after(&game, mv));
            let going = end.filter(|end| end.outcome().is_none() || game.outcome().is_some());
            let Some(rest) = going.and_then(|end| self.looker.best_line(&end, &Limits::depth(5))) else { break };
            line.moves.extend(rest.moves);
        }
        line
    }
}

fn tactic_behind(cause: Cause, game: &Game, better: &Line, played: &Line) -> Option<Tactic> {
    match cause {
        Cause::LostPiece(role) => Tactic::find(game.position(), &played.moves, 1, role),
        Cause::MissedPiece(role) => Tactic::find(game.position(), &better.moves, 0, role),
        _ => None,
    }
}

/// The root of the mean square, so that many quiet moves do not hide a blunder.
fn accuracy(losses: &[f32]) -> Option<u8> {
    let typical = (losses.iter().map(|loss| loss * loss).sum::<f32>() / losses.len() as f32).sqrt();
    (!losses.is_empty()).then(|| (100.0 * libm::expf(-6.0 * typical)).round() as u8)
}
