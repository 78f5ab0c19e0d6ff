use super::{Cause, GameResult, MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_TAGS, tags};
use crate::{Move, Position};

/// What a player does to the board count before moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountChange {
    /// As [`Action::StartCount`](crate::Action::StartCount).
    Start,
    /// As [`Action::StopCount`](crate::Action::StopCount).
    Stop,
}

impl CountChange {
    /// `count-start` or `count-stop`.
    pub const fn id(self) -> &'static str {
        match self {
            CountChange::Start => "count-start",
            CountChange::Stop => "count-stop",
        }
    }

    /// The change with this id.
    pub fn from_id(id: &str) -> Option<CountChange> {
        [CountChange::Start, CountChange::Stop].into_iter().find(|change| change.id() == id)
    }
}

/// One side's move in a record, with what is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The index of the turn before it, or `None` at the start. Of the turns with one parent, the first is the main
    /// line and the others are variations.
    pub parent: Option<usize>,
    /// The move.
    pub mv: Move,
    /// The count start or stop that came before the move.
    pub count: Option<CountChange>,
    /// The comment after the move. Empty if there is none.
    pub comment: String,
    /// The comment that leads up to the move, as at the start of a variation. Empty if there is none.
    pub comment_before: String,
    /// PGN's numeric annotation glyphs: 1 is `!`, 2 is `?`, and so on.
    pub marks: Vec<u8>,
}

impl Turn {
    /// A move with nothing said about it.
    pub fn new(parent: Option<usize>, mv: Move) -> Turn {
        Turn { parent, mv, count: None, comment: String::new(), comment_before: String::new(), marks: Vec::new() }
    }
}

/// A game with its tags, comments and variations. Every move is legal, but it may go on past a draw by rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The tags, without those that state the rule set, the start or the result.
    pub tags: Vec<(String, String)>,
    /// The result.
    pub result: GameResult,
    /// The comment before the first move, or nothing.
    pub comment: String,
    turns: Vec<Turn>,
    /// The start, then the place after each turn.
    places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    position: Position,
    /// How many variations deep it lies.
    depth: usize,
    /// The first and the last of the turns played from here.
    replies: Option<(usize, usize)>,
    /// The next turn played instead of the one that led here.
    alternative: Option<usize>,
}

impl Place {
    fn new(position: Position, depth: usize) -> Place {
        Place { position, depth, replies: None, alternative: None }
    }
}

fn place_after(turn: Option<usize>) -> usize {
    turn.map_or(0, |index| index + 1)
}

impl Record {
    /// A record with no move yet.
    pub fn new(start: Position) -> Record {
        let places = vec![Place::new(start, 0)];
        Record { tags: Vec::new(), result: GameResult::Unknown, comment: String::new(), turns: Vec::new(), places }
    }

    /// Where it begins, under which rules and which way of counting.
    pub fn start(&self) -> &Position {
        &self.places[0].position
    }

    /// Whether it begins anywhere but at the usual start.
    pub fn is_set_up(&self) -> bool {
        *self.start() != Position::start(self.start().rules(), self.start().counting())
    }

    /// Every turn, each after its parent.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position after the turn with this index, or the start for `None`.
    ///
    /// # Panics
    /// If there is no such turn.
    pub fn position(&self, after: Option<usize>) -> &Position {
        &self.places[place_after(after)].position
    }

    /// The indices of the main line's turns.
    pub fn main_line(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(self.replies(None).next(), |&index| self.replies(Some(index)).next())
    }

    /// The indices of the turns played after this one: the main one, then its alternatives.
    pub(super) fn replies(&self, after: Option<usize>) -> impl Iterator<Item = usize> {
        let first = self.places[place_after(after)].replies.map(|(first, _)| first);
        std::iter::successors(first, |&index| self.places[index + 1].alternative)
    }

    /// Refuses a record that a [`Reader`](super::Reader) would, for passing [`MAX_TAGS`] or [`MAX_BYTES`].
    /// [`push`](Record::push) keeps to the other limits.
    pub fn check_limits(&self) -> Result<(), Cause> {
        let in_tags = self.tags.iter().map(|(name, value)| name.len() + value.len());
        // A move or a mark is written in two bytes at least, but for a move's first mark.
        let in_turns =
            self.turns.iter().map(|it| it.comment.len() + it.comment_before.len() + 2 * it.marks.len().max(1));
        if self.tags.iter().filter(|(name, value)| !tags::is_derived(name, value)).count() > MAX_TAGS {
            Err(Cause::TooManyTags)
        } else if self.comment.len() + in_tags.chain(in_turns).sum::<usize>() > MAX_BYTES {
            Err(Cause::TooLarge)
        } else {
            Ok(())
        }
    }

    pub(super) fn reserve(&mut self, turns: usize) {
        self.turns.reserve(turns);
        self.places.reserve(turns);
    }

    /// Adds a turn and returns its index. It is refused if its parent is not here, if its move or its count change is
    /// not legal, or if it passes [`MAX_MOVES`] or [`MAX_DEPTH`]. A refusal changes nothing.
    pub fn push(&mut self, mut turn: Turn) -> Result<usize, Cause> {
        let (index, from) = (self.turns.len(), place_after(turn.parent.map(|parent| parent.min(MAX_MOVES))));
        let before = self.places.get(from).ok_or(Cause::NoParent)?;
        let (replies, mut position) = (before.replies, before.position.clone());
        let depth = before.depth + usize::from(replies.is_some());
        if index == MAX_MOVES {
            return Err(Cause::TooManyMoves);
        } else if depth > MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        match turn.count {
            Some(CountChange::Start) => position.declare_count().map_err(Cause::Count)?,
            Some(CountChange::Stop) => position.stop_count().map_err(Cause::Count)?,
            None => {}
        }
        turn.mv = position.check_move(turn.mv).map_err(|why| Cause::Move(why.into()))?;
        position.play(turn.mv);

        if let Some((_, last)) = replies {
            self.places[last + 1].alternative = Some(index);
        }
        self.places[from].replies = Some((replies.map_or(index, |(first, _)| first), index));
        self.places.push(Place::new(position, depth));
        self.turns.push(turn);
        Ok(index)
    }
}
