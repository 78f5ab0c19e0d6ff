//! A game knows which moves would draw it.

use mekong_rules::{Action, Counting, Game, Move, Position, Reason, RuleSet};

/// The same answer, found by playing the move and every reply.
fn by_playing(game: &Game, mv: Move) -> Option<Reason> {
    let after = |game: &Game, mv| {
        let mut next = game.clone();
        next.apply(Action::Move(mv)).unwrap();
        next
    };
    let drawn = |game: &Game| game.outcome().filter(|outcome| outcome.winner.is_none()).map(|outcome| outcome.reason);
    let next = after(game, mv);
    if next.outcome().is_some() {
        return drawn(&next);
    }
    let reasons: Option<Vec<_>> =
        next.position().legal_moves().iter().map(|&reply| drawn(&after(&next, reply))).collect();
    reasons?.first().copied()
}

#[test]
fn a_count_that_leaves_no_move_draws_after_any_reply() {
    for (fen, text) in [("4k3/8/8/3n4/8/2N5/8/R1SKMS1R w", "Nxd5"), ("4k3/8/8/P7/8/2N5/8/R1SKM2R w", "a6")] {
        let game = Game::new(Position::from_fen(RuleSet::MAKRUK, Counting::Declared, fen).unwrap());
        let drawing: Vec<_> =
            game.position().legal_moves().iter().filter_map(|&mv| Some((mv, game.draw_after(mv)?))).collect();
        assert_eq!(drawing, [(game.read_move(text).unwrap(), Reason::Count)]);
    }
}

#[test]
fn it_agrees_with_playing_on_at_the_end_of_the_vectors_games() {
    let mut reasons = std::collections::BTreeSet::new();
    for line in include_str!("vectors/games.jsonl").lines() {
        let vector: serde_json::Value = serde_json::from_str(line).unwrap();
        let rules = vector["variant"].as_str().unwrap().parse().unwrap();
        let mut game = Game::new(Position::start(rules, Counting::Automatic));
        let moves: Vec<_> = vector["moves"].as_str().unwrap().split(' ').collect();
        for (ply, played) in moves.iter().enumerate() {
            if ply + 2 >= moves.len() {
                for &mv in game.position().legal_moves().iter() {
                    assert_eq!(game.draw_after(mv), by_playing(&game, mv), "{mv} in {}", game.position());
                    reasons.extend(game.draw_after(mv).map(Reason::id));
                }
            }
            game.apply(played.parse().unwrap()).unwrap();
        }
    }
    for reason in ["stalemate", "bare-king", "dead-position", "count", "repetition"] {
        assert!(reasons.contains(reason), "{reason} is not among {reasons:?}");
    }
}
