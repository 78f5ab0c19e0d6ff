use crate::{Action, CountKind, Counting, IllegalMove, Move, Outcome, Position, ReadMoveError, Reason, Role};

/// Why a game refuses an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The game has already ended in this way.
    #[error("the game is over: {0}")]
    GameOver(Outcome),
    /// The move is not legal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// A count has already been started or stopped in this turn.
    #[error("a count can be started or stopped only once a turn")]
    CountAlreadyChanged,
    /// A count cannot start, because one runs.
    #[error("a count is already running")]
    CountRunning,
    /// The rule set, the material or automatic counting does not let this side start a board count.
    #[error("the board count is not open to this side here")]
    CountNotOpen,
    /// The side to move runs no declared board count.
    #[error("this side runs no board count that it could stop")]
    NoCountToStop,
}

/// A start and the actions since. Everything else is derived from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    actions: Vec<Action>,
    /// The position before each move, with that turn's count start or stop applied.
    past: Vec<Position>,
    position: Position,
    outcome: Option<Outcome>,
}

impl Game {
    /// The plies at which a game is drawn for its length.
    pub const MAX_PLIES: usize = 1000;

    /// A game with no action yet.
    pub fn new(start: Position) -> Game {
        Game { position: start.clone(), outcome: start.outcome(), start, actions: Vec::new(), past: Vec::new() }
    }

    /// Where it began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Its actions in order, with every promotion marked.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// Where it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How many moves the two sides have made.
    pub fn plies(&self) -> usize {
        self.past.len()
    }

    /// Each move, with the position in which it was played.
    pub fn moves(&self) -> impl Iterator<Item = (&Position, Move)> {
        let moves =
            self.actions.iter().filter_map(|action| if let Action::Move(mv) = action { Some(*mv) } else { None });
        self.past.iter().zip(moves)
    }

    /// Whether the side to move may start a board count.
    pub fn can_start_count(&self) -> bool {
        self.may_change_count() && self.position.declarable_count().is_some()
    }

    /// Whether the side to move may stop its board count.
    pub fn can_stop_count(&self) -> bool {
        self.may_change_count() && self.position.has_stoppable_count()
    }

    /// Whether the opponent's board count stands as a draw offer to the side to move.
    pub fn is_draw_offered(&self) -> bool {
        let position = &self.position;
        self.outcome.is_none()
            && position.counting() == Counting::Declared
            && position.count_kind() == Some(CountKind::Board)
            && position.count().is_some_and(|count| count.side() != position.turn())
    }

    /// As [`Position::read_move`], with what the history adds to a refusal.
    pub fn read_move(&self, text: &str) -> Result<Move, ReadMoveError> {
        self.position.read_move(text).map_err(|error| self.explain_reading(error))
    }

    /// Why a legal move would draw the game, if it does so by itself or after every reply.
    pub fn draw_after(&self, mv: Move) -> Option<Reason> {
        let drawn = |outcome: Outcome| outcome.winner.is_none().then_some(outcome.reason);
        let next = self.position.after(mv);
        if let Some(outcome) = self.judge(&[&self.position], &next) {
            return drawn(outcome);
        }
        let after = |&reply: &Move| drawn(self.judge(&[&self.position, &next], &next.after(reply))?);
        next.legal_moves().iter().map(after).try_fold(None, |first, reason| Some(first.or(Some(reason?))))?
    }

    /// Adds an action. A refusal changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), ActionError> {
        match self.outcome {
            Some(outcome) => Err(ActionError::GameOver(outcome)),
            None => self.perform(action),
        }
    }

    /// As [`Game::apply`], but goes on past a draw by rule, as real games do when nobody counts.
    pub fn apply_past_draws(&mut self, action: Action) -> Result<(), ActionError> {
        use Reason::{BareKing, Count, DeadPosition, Length, NoProgress, Repetition};
        match self.outcome.map(|outcome| outcome.reason) {
            Some(BareKing | DeadPosition | Count | Repetition | NoProgress | Length) => self.perform(action),
            _ => self.apply(action),
        }
    }

    /// Takes back the last action, and with a move that turn's count start or stop. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let kept = match self.actions[..] {
            [] => return false,
            [ref kept @ .., Action::StartCount | Action::StopCount, Action::Move(_)] | [ref kept @ .., _] => kept,
        };
        let mut game = Game::new(self.start.clone());
        for &action in kept {
            game.perform(action).expect("an action that was accepted once is accepted again");
        }
        *self = game;
        true
    }

    fn perform(&mut self, mut action: Action) -> Result<(), ActionError> {
        match action {
            Action::Move(mv) => {
                let mv = self.position.check_move(mv).map_err(|why| self.explain(why))?;
                action = Action::Move(mv);
                self.past.push(self.position.clone());
                self.position.play(mv);
                self.outcome = self.judge(&[], &self.position);
            }
            Action::StartCount | Action::StopCount if self.count_changed_this_turn() => {
                return Err(ActionError::CountAlreadyChanged);
            }
            Action::StartCount => self.position.declare_count()?,
            Action::StopCount => self.position.stop_count()?,
            Action::Resign(loser) => self.outcome = Some(Outcome { winner: Some(!loser), reason: Reason::Resignation }),
            Action::AgreeDraw => self.outcome = Some(Outcome::draw(Reason::Agreement)),
            Action::RunOutOfTime(late) => self.outcome = Some(self.position.outcome_on_time(late)),
        }
        self.actions.push(action);
        Ok(())
    }

    /// The outcome at `now`. `later` holds the positions between the game's past and that one.
    fn judge(&self, later: &[&Position], now: &Position) -> Option<Outcome> {
        // A game that has more quiet plies is drawn by its length anyway. With no bound, playing on would be quadratic.
        let reach = usize::from(now.quiet_plies()).min(Game::MAX_PLIES);
        let reversible = self.past.iter().chain(later.iter().copied()).rev().take(reach);
        let is_too_long = self.plies() + later.len() >= Game::MAX_PLIES;
        let is_third_time =
            reversible.filter(|earlier| earlier.repetition_hash() == now.repetition_hash()).nth(1).is_some();
        match now.outcome() {
            Some(outcome) if outcome.reason != Reason::NoProgress => Some(outcome),
            _ if is_third_time => Some(Outcome::draw(Reason::Repetition)),
            outcome => outcome.or(is_too_long.then_some(Outcome::draw(Reason::Length))),
        }
    }

    fn may_change_count(&self) -> bool {
        self.outcome.is_none() && !self.count_changed_this_turn()
    }

    fn count_changed_this_turn(&self) -> bool {
        matches!(self.actions.last(), Some(Action::StartCount | Action::StopCount))
    }

    pub(crate) fn explain_reading(&self, error: ReadMoveError) -> ReadMoveError {
        match error {
            ReadMoveError::Illegal(why) => self.explain(why).into(),
            other => other,
        }
    }

    /// A position knows that a king's leap is gone; only the history knows whether a rook took it.
    pub(crate) fn explain(&self, why: IllegalMove) -> IllegalMove {
        let us = self.position.turn();
        let last_with_right = self.past.iter().rfind(|earlier| earlier.leaps().has(Role::King.of(us)));
        let lost_on_their_move = last_with_right.is_some_and(|earlier| earlier.turn() != us);
        if why == IllegalMove::LeapLost(Role::King) && lost_on_their_move { IllegalMove::LeapLostToRook } else { why }
    }
}
