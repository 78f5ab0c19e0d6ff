//! Plays a draft through the rules, once it is settled which rules those are.

use super::draft::{Draft, DraftMove};
use super::error::excerpt;
use super::{Cause, Entry, FailedMove, GameResult, Note, ReadError, Record, Turn, tags};
use crate::notation::{Dialect, Notation};
use crate::{Action, Counting, FenError, Game, IllegalMove, Position, ReadMoveError, Role, RuleSet, Setup};

/// Tried in this order when nothing says which rule set a game has.
const LIKELY_RULES: [RuleSet; 3] = [RuleSet::MAKRUK, RuleSet::OUK, RuleSet::OUK_CASUAL];
const MAKRUK_SITES: [&str; 2] = ["playok", "schemingmind"];

/// An error, with how many moves were read before it. `None` if not even the start was.
type Failure = (Option<usize>, ReadError);

pub fn replay(mut draft: Draft, choice: Option<RuleSet>) -> Result<Entry, ReadError> {
    if let Some(fault) = draft.fault.take() {
        return Err(fault);
    }
    let in_tags = |cause| ReadError::new(draft.line, cause);
    let (mut record, rules_note) = match stated_rules(&draft, choice).map_err(in_tags)? {
        Some((rules, note)) => (play(&draft, rules).map_err(|(_, error)| error)?, note),
        None => infer(&draft).map(|(record, rules)| (record, Some(Note::RulesFromMoves(rules))))?,
    };
    record.result = result(&draft).map_err(in_tags)?;
    let last_board = || record.position(record.main_line().last()).board().to_string().replace('~', "");
    if draft.last_board.as_ref().is_some_and(|stated| stated.replace('~', "") != last_board()) {
        return Err(in_tags(Cause::Inconsistent("fen")));
    }
    let skipped = draft.remark_line.map(|line| Note::SkippedText { line });
    let joined = draft.joined_line.map(|line| Note::Joined { line });
    let null_move = draft.null_move_line.map(|line| Note::NullMove { line });
    let notes =
        [rules_note, draft.legacy.map(Note::Encoding), misnumbering(&draft, &record), joined, null_move, skipped];
    record.comment = draft.comment;
    record.tags = draft.tags.into_iter().filter(|(name, value)| !tags::is_derived(name, value)).collect();
    Ok(Entry { game: 0, title: draft.title, record, notes: notes.into_iter().flatten().collect() })
}

fn is_from(draft: &Draft, site: &str) -> bool {
    draft.tag("Site").is_some_and(|named| named.to_lowercase().contains(site))
}

/// The rule set that the record names, or else the user, or else the site.
fn stated_rules(draft: &Draft, choice: Option<RuleSet>) -> Result<Option<(RuleSet, Option<Note>)>, Cause> {
    let name = draft.tag("RuleSet").or(draft.tag("Variant"));
    Ok(match (name.and_then(tags::rules_named), choice, name) {
        (Some(named), ..) => Some((named, choice.filter(|&chosen| chosen != named).map(|_| Note::RulesFromTag(named)))),
        (None, Some(chosen), _) => Some((chosen, name.map(|_| Note::RulesFromChoice(chosen)))),
        (None, None, Some(name)) => return Err(Cause::UnknownVariant(excerpt(name))),
        (None, None, None) => (MAKRUK_SITES.iter().any(|site| is_from(draft, site)))
            .then_some((RuleSet::MAKRUK, Some(Note::RulesFromSite(RuleSet::MAKRUK)))),
    })
}

fn infer(draft: &Draft) -> Result<(Record, RuleSet), ReadError> {
    let mut furthest: Option<Failure> = None;
    for rules in LIKELY_RULES {
        match play(draft, rules) {
            Ok(record) => return Ok((record, rules)),
            Err(failure) if furthest.as_ref().is_none_or(|known| failure.0 > known.0) => furthest = Some(failure),
            Err(_) => {}
        }
    }
    Err(furthest.expect("some rule set was tried").1)
}

fn result(draft: &Draft) -> Result<GameResult, Cause> {
    let read = |text| GameResult::from_text(text).ok_or_else(|| Cause::BadResult(excerpt(text)));
    match (draft.tag("Result").map(read).transpose()?.unwrap_or_default(), draft.result.unwrap_or_default()) {
        (result, GameResult::Unknown) | (GameResult::Unknown, result) => Ok(result),
        (in_tag, at_end) if in_tag == at_end => Ok(in_tag),
        (in_tag, at_end) => Err(Cause::TwoResults(in_tag, at_end)),
    }
}

fn play(draft: &Draft, rules: RuleSet) -> Result<Record, Failure> {
    let is_automatic = draft.tags.iter().any(|(name, value)| tags::is_automatic(name, value));
    let counting = if is_automatic { Counting::Automatic } else { Counting::Declared };
    let start = match (draft.tag("FEN"), draft.moves.first()) {
        (Some(fen), _) => set_up(fen, draft.tag("PromotedPawns"), rules, counting).map_err(Cause::Fen),
        (None, Some(&DraftMove { number: Some(number @ 2..), .. })) => Err(Cause::MissingStart(number)),
        (None, _) => Ok(Position::start(rules, counting)),
    };
    let mut record = Record::new(start.map_err(|cause| (None, ReadError::new(draft.line, cause)))?);
    record.reserve(draft.moves.len());

    let any_move = |test: fn(&Notation) -> bool| draft.moves.iter().filter_map(|mv| mv.notation.as_ref()).any(test);
    let p_is_promoted =
        is_from(draft, "playok") || any_move(Notation::has_p) && any_move(Notation::rules_out_p_for_pawn);
    let dialect = Dialect { p_is_promoted, is_set_up: record.is_set_up() };
    for (index, written) in draft.moves.iter().enumerate() {
        if let Err(cause) = add(&mut record, written, dialect) {
            return Err((Some(index), explain(&record, written, cause)));
        }
    }
    Ok(record)
}

fn set_up(fen: &str, promoted: Option<&str>, rules: RuleSet, counting: Counting) -> Result<Position, FenError> {
    // That is how XBoard writes the start: with no room for the leaps.
    let start = Position::start(rules, counting);
    if fen == format!("{} w 0 1", start.board()) {
        return Ok(start);
    }
    let mut setup: Setup = fen.parse().map_err(FenError::Malformed)?;
    // They move as queens, so a square that holds none changes nothing about the game.
    for square in promoted.unwrap_or_default().split_whitespace().filter_map(|name| name.parse().ok()) {
        if let Some(queen) = setup.board.piece_at(square).filter(|piece| piece.role == Role::Queen) {
            setup.board.put_promoted(square, queen.color);
        }
    }
    Position::from_setup(rules, counting, setup).map_err(FenError::Impossible)
}

fn add(record: &mut Record, written: &DraftMove, dialect: Dialect) -> Result<usize, Cause> {
    let notation = written.notation.as_ref().ok_or(Cause::Move(ReadMoveError::Malformed))?;
    let mv = notation.resolve(record.position(written.parent), dialect).map_err(|error| match error {
        ReadMoveError::TwoReadings(one, other) => Cause::TwoReadings(one, other),
        other => Cause::Move(other),
    })?;
    let (comment, comment_before, marks) =
        (written.comment.clone(), written.comment_before.clone(), written.marks.clone());
    record.push(Turn { count: written.count, comment, comment_before, marks, ..Turn::new(written.parent, mv) })
}

/// The error for a refused move, with what the game so far adds to its cause.
fn explain(record: &Record, written: &DraftMove, cause: Cause) -> ReadError {
    let position = record.position(written.parent);
    let cause = match cause {
        Cause::Move(_) if written.notation.is_some() && position.legal_move_count() == 0 => Cause::GameOver,
        Cause::Move(ReadMoveError::Illegal(why @ IllegalMove::LeapLost(_))) => {
            Cause::Move(game_up_to(record, written.parent).explain(why).into())
        }
        other => other,
    };
    let (number, color, rules) = (position.move_number(), position.turn(), position.rules());
    let at = Some(FailedMove { number, color, text: excerpt(&written.text), rules });
    ReadError { at, ..ReadError::new(written.line, cause) }
}

fn game_up_to(record: &Record, last: Option<usize>) -> Game {
    let path: Vec<usize> = std::iter::successors(last, |&index| record.turns()[index].parent).collect();
    let mut game = Game::new(record.start().clone());
    for &index in path.iter().rev() {
        game.apply_past_draws(Action::Move(record.turns()[index].mv)).expect("a record's moves are legal");
    }
    game
}

/// The first number that is out of step. After a set-up the numbers may begin anywhere.
fn misnumbering(draft: &Draft, record: &Record) -> Option<Note> {
    let due = |written: &DraftMove| u32::from(record.position(written.parent).move_number());
    let numbered = || draft.moves.iter().filter_map(|written| Some((written.number?, due(written))));
    let (first_written, first_due) = numbered().next().filter(|_| record.is_set_up()).unwrap_or((1, 1));
    numbered()
        .map(|(written, due)| (written, first_written.saturating_add(due).saturating_sub(first_due)))
        .find(|(written, expected)| written != expected)
        .map(|(written, expected)| Note::Misnumbered { written, expected })
}
