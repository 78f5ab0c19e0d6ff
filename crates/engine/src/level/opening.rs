//! The formations that the levels aim for. The two walls do not touch at first, so each side builds its own.

use mekong_rules::{Game, Leaps, Move};

use crate::random::Random;

/// The moves that are looked for a formation in.
const OPENING_PLIES: usize = 24;

/// White's moves in their usual order. Black's are the same, turned half round.
const FORMATIONS: [&str; 5] = [
    // The classical Thai opening, twice, since it is the one that people play most.
    "e3e4 f3f4 b1d2 g1f3 e1f2 f2e3 c1c2 f1e2",
    "e3e4 b1d2 f3f4 e1f2 g1f3 f2e3 f1e2 c1c2",
    // Both knights behind the centre pawns.
    "d3d4 e3e4 g1e2 b1d2 e1f2 f2e3 c1c2 c2d3 d1c2",
    // A queen's knight on c3 and a bishop beside the king.
    "c3c4 e3e4 b1c3 g1e2 e1f2 f2e3 c1c2 f1f2 d1d2",
    // Room on the queen's wing first.
    "f3f4 g3g4 e1f2 f2g3 g1f3 b1d2 e3e4 f1e2 c1c2",
];

const FORMATIONS_WITH_LEAPS: [&str; 4] = [
    "e3e4 e1e3 f3f4 g1f3 b1d2 d1b2 c1c2 f1e2",
    "e3e4 e1e3 d1f2 g1e2 b1d2 d3d4 c1c2 f1g2",
    "d1b2 e3e4 e1e3 c1c2 g1e2 b1d2 d3d4 f1f2",
    FORMATIONS[0],
];

/// One of the next two steps of this game's formation that can be played now.
pub fn suggestion(game: &Game, seed: u64, random: &mut Random) -> Option<Move> {
    let position = game.position();
    if game.plies() >= OPENING_PLIES || usize::from(position.move_number()) > OPENING_PLIES / 2 {
        return None;
    }
    let formations = if position.rules().leaps() == Leaps::None { &FORMATIONS[..] } else { &FORMATIONS_WITH_LEAPS };
    let steps = Random(seed).pick(formations)?.split(' ').filter_map(|step| step.parse::<Move>().ok());
    let us = position.turn();
    let next: Vec<Move> = steps
        .map(|step| Move::new(step.from().rotated_for(us), step.to().rotated_for(us)))
        .filter(|&step| position.is_legal(step) && game.moves().all(|(_, played)| played != step))
        .take(2)
        .collect();
    random.pick(&next)
}
