//! What holds in every game, tried on seeded random ones.

use mekong_rules::{Action, Counting, Game, Move, Position, RuleSet, Square, perft};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Half of the moves capture if they can, so that games reach the endings and their counts.
fn play_turn(game: &mut Game, choice: u16) {
    if choice.is_multiple_of(7) && game.can_start_count() {
        game.apply(Action::StartCount).unwrap();
    } else if choice.is_multiple_of(31) && game.can_stop_count() {
        game.apply(Action::StopCount).unwrap();
    }
    let occupied = game.position().board().occupied();
    let captures = game.position().legal_moves_to(occupied, occupied);
    let moves = if choice & 1 == 0 && !captures.is_empty() { captures } else { game.position().legal_moves() };
    game.apply(Action::Move(moves[usize::from(choice / 2) % moves.len()])).unwrap();
}

fn games() -> impl Strategy<Value = Game> {
    let rules = proptest::sample::select(RuleSet::all().collect::<Vec<_>>());
    let counting = prop_oneof![Just(Counting::Declared), Just(Counting::Automatic)];
    (rules, counting, proptest::collection::vec(any::<u16>(), 0..400)).prop_map(|(rules, counting, choices)| {
        let mut game = Game::new(Position::start(rules, counting));
        for choice in choices {
            if game.outcome().is_none() {
                play_turn(&mut game, choice);
            }
        }
        game
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_legal_move_could_have_been_a_premove(game in games()) {
        for ((before, _), (position, _)) in game.moves().zip(game.moves().skip(1)) {
            for mv in position.legal_moves() {
                prop_assert!(before.premove_targets(mv.from()).contains(mv.to()), "{} after {}", mv, before);
            }
        }
    }

    #[test]
    fn fen_round_trips_and_a_fresh_hash_equals_the_incremental_one(game in games()) {
        for (position, mv) in game.moves() {
            let fresh = Position::from_fen(position.rules(), position.counting(), &position.to_string()).unwrap();
            prop_assert_eq!(fresh.to_string(), position.to_string());
            prop_assert_eq!(fresh.hash(), position.hash());
            prop_assert_eq!(fresh.legal_moves(), position.legal_moves());
            prop_assert_eq!(fresh.count_kind(), position.count_kind());
            prop_assert_eq!(fresh.count().map(|c| c.side()), position.count().map(|c| c.side()));
            prop_assert_eq!(fresh.after(mv).to_string(), position.after(mv).to_string());
        }
    }

    #[test]
    fn san_and_uci_round_trip(game in games()) {
        for (position, _) in game.moves().step_by(5) {
            for mv in position.legal_moves() {
                prop_assert_eq!(position.read_move(&position.san(mv)), Ok(mv));
                prop_assert_eq!(position.read_move(&mv.to_string()), Ok(mv));
                prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            }
        }
    }

    #[test]
    fn undo_restores_the_game(game in games(), choice in any::<u16>()) {
        let mut changed = game.clone();
        match game.outcome() {
            None => play_turn(&mut changed, choice),
            Some(_) => return Ok(()),
        }
        prop_assert!(changed.undo());
        prop_assert_eq!(changed, game);
    }

    #[test]
    fn checking_one_move_agrees_with_listing_them_all(game in games()) {
        let position = game.position();
        let legal = position.legal_moves();
        prop_assert_eq!(position.legal_move_count() as usize, legal.len());
        for (from, to) in Square::all().flat_map(|from| Square::all().map(move |to| (from, to))) {
            let (plain, promoting) = (Move::new(from, to), Move::promoting(from, to));
            prop_assert_eq!(position.is_legal(plain), legal.contains(&plain));
            prop_assert_eq!(position.is_legal(promoting), legal.contains(&promoting));
            let listed = legal.iter().copied().find(|mv| (mv.from(), mv.to()) == (from, to));
            prop_assert_eq!(position.check_move(plain).ok(), listed);
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_playable(game in games(), place in any::<usize>(), damage in "[0-9a-zA-Z/~ ក-]{0,2}") {
        let position = game.position();
        let mut fen = position.to_string();
        let place = place % fen.len();
        fen.replace_range(place..=place, &damage);
        if let Ok(read) = Position::from_fen(position.rules(), position.counting(), &fen) {
            prop_assert_eq!(perft(&read, 1), read.legal_moves().len() as u64);
            for mv in read.legal_moves() {
                let next = read.after(mv).to_string();
                prop_assert!(Position::from_fen(read.rules(), read.counting(), &next).is_ok(), "{}", next);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn any_text_is_refused_or_a_legal_move(text in "[a-hKMSNRPmx=+1-8 ม-]{0,7}|\\PC{0,6}") {
        let position = Position::start(RuleSet::OUK, Counting::Declared);
        for mv in position.read_move(&text).into_iter().chain(text.parse().ok().and_then(|mv| position.check_move(mv).ok())) {
            prop_assert!(position.legal_moves().contains(&mv));
        }
    }
}
