//! The deadline for a mate: the count, or where none runs, the draw for lack of progress.

use mekong_rules::{Color, CountBasis, Draws, LongGame, Position, Role, RuleSet};

use crate::material::Material;

/// What a capture or a pawn move does to the deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deadline {
    /// It stays as it was, if there is one.
    RunsOn,
    /// A new one leaves this many plies.
    Fresh(u16),
}

impl Deadline {
    /// `by_chaser` is whether the side that moved has anything besides its king.
    pub fn after(rules: RuleSet, before: &Material, after: &Material, by_chaser: bool) -> Deadline {
        let limit = |basis: CountBasis| basis.limit_in_plies(rules).unwrap_or(0);
        match rules.long_game() {
            LongGame::BareKingDraws if after.is_chase() => Deadline::Fresh(0),
            LongGame::BareKingDraws => Deadline::Fresh(Position::NO_PROGRESS_PLIES),
            LongGame::SimpleCount => match simple_chaser(after) {
                Some(_) if simple_chaser(before).is_some() => Deadline::RunsOn,
                Some(chaser) => Deadline::Fresh(limit(CountBasis::of(&after.board(), chaser)) + 1),
                None => Deadline::Fresh(Position::NO_PROGRESS_PLIES),
            },
            _ if after.is_pawnless_chase() && !before.is_pawnless_chase() => {
                // A bare king that takes the last pawn has made the move that it counts from, or its first number.
                let counted = 2 * (after.men().len() as u16 + 2);
                let counted = match (by_chaser, rules.draws()) {
                    (true, _) => counted,
                    (false, Draws::Competition) => counted + 1,
                    (false, _) => counted - 1,
                };
                Deadline::Fresh(limit(CountBasis::of(&after.board(), Color::White)) + 1 - counted)
            }
            LongGame::ThaiCount if before.has_pawn() && !after.has_pawn() => {
                Deadline::Fresh(limit(CountBasis::Board) + 1)
            }
            _ => Deadline::RunsOn,
        }
    }
}

/// The side that the simple count is against: the only one with a rook, bishop or knight.
pub fn simple_chaser(material: &Material) -> Option<Color> {
    let has_officer = |color| material.count(|piece| piece.color == color && piece.role > Role::Queen) > 0;
    Color::ALL.into_iter().find(|&color| has_officer(color) && !has_officer(!color))
}

/// How many more plies can be played, if there is a limit. A count that is due has started.
pub fn plies_left(position: &Position, material: &Material) -> Option<u16> {
    let (rules, mut position) = (position.rules(), position.clone());
    position.start_due_count();
    if let Some(count) = position.count() {
        return Some(count.plies_left());
    }
    match rules.long_game() {
        LongGame::BareKingDraws if material.is_chase() => Some(0),
        LongGame::BareKingDraws | LongGame::SimpleCount => {
            Some(Position::NO_PROGRESS_PLIES.saturating_sub(position.quiet_plies()))
        }
        LongGame::ThaiCount if material.has_pawn() => None,
        _ if material.is_chase() => None,
        // The board count starts after the next move.
        _ => CountBasis::Board.limit_in_plies(rules).map(|limit| limit + 2),
    }
}
