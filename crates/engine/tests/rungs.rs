use std::collections::HashSet;

use mekong_engine::{Level, Network, Opponent, Rung, Strength, Turn};
use mekong_rules::{Action, Counting, Game, Position, RuleSet};

fn turn(rung: Rung, game: &Game, seed: u64) -> Turn {
    Opponent::on_rung(rung.network(), rung, seed).turn(game).unwrap()
}

fn game(fen: &str) -> Game {
    Game::new(Position::from_fen(RuleSet::MAKRUK, Counting::Declared, fen).unwrap())
}

fn opening(rules: RuleSet, plies: usize, mut turn: impl FnMut(&Game) -> Turn) -> Game {
    let mut game = Game::new(Position::start(rules, Counting::Declared));
    while game.plies() < plies && game.outcome().is_none() {
        turn(&game).actions().for_each(|action| game.apply(action).unwrap());
    }
    game
}

#[test]
fn ratings_rise_and_each_finds_its_own_rung() {
    assert!(Rung::all().map(Rung::rating).is_sorted_by(|lower, higher| lower + 60 < *higher));
    assert!(Rung::all().all(|rung| [rung.rating() - 30, rung.rating() + 30].map(Rung::nearest) == [rung; 2]));
    assert_eq!([0, u16::MAX].map(|rating| Rung::nearest(rating).number()), [1, Rung::COUNT]);
    assert_eq!([0, Rung::COUNT + 1].map(Rung::new), [None; 2]);
}

#[test]
fn a_ranked_level_plays_the_same_on_its_rung() {
    for &level in Level::ALL {
        let as_level = Opponent::new(Network::levels(), level, 3);
        assert_eq!(
            opening(RuleSet::OUK_CASUAL, 20, |game| turn(level.into(), game, 3)),
            opening(RuleSet::OUK_CASUAL, 20, |game| as_level.turn(game).unwrap())
        );
        assert_eq!(Rung::from(Strength::from(level)), Rung::from(level));
    }
}

#[test]
fn a_turn_depends_on_the_record_and_the_seed_alone() {
    for (rung, rules) in Rung::all().zip(RuleSet::all().collect::<Vec<_>>().into_iter().cycle()) {
        let opponent = Opponent::on_rung(rung.network(), rung, 1);
        let games = [1, 2, 3].map(|seed| opening(rules, 12, |game| turn(rung, game, seed)));
        assert_eq!(opening(rules, 12, |game| opponent.turn(game).unwrap()), games[0]);
        assert_eq!(games.iter().map(Game::actions).collect::<HashSet<_>>().len(), 3, "{rung:?}");
    }
}

#[test]
fn every_rung_mates_in_one_and_counts_when_worse() {
    for (rung, seed) in Rung::all().zip(0..) {
        assert_eq!(turn(rung, &game("4k3/R7/7p/1n5r/7r/8/8/2R1K3 w"), seed).mv.to_string(), "c1c8", "{rung:?}");
        assert_eq!(turn(rung, &game("8/8/3sk3/8/8/8/8/RN2KS1R b"), seed).count, Some(Action::StartCount), "{rung:?}");
    }
}

#[test]
fn every_rung_above_easy_takes_back_a_rook() {
    let mut game = game("r2sks1r/3n4/1pppp3/8/8/1PPPP3/1S6/R2K1SNR b");
    game.apply("a8a1".parse().unwrap()).unwrap();
    for rung in Rung::all().filter(|&rung| rung > Level::Easy.into()) {
        assert!((0..5).all(|seed| turn(rung, &game, seed).mv.to_string() == "b2a1"), "{rung:?}");
    }
}

#[test]
fn in_kar_ouk_only_the_low_rungs_fall_for_the_knight_that_threatens_two_checks() {
    let fen = "rnsmksnr/8/2pppppp/pp6/4N3/PPPPPPPP/8/R1SKMSNR b - - 0 2";
    let game = Game::new(Position::from_fen(RuleSet::KAR_OUK, Counting::Declared, fen).unwrap());
    let falls = |number: u8| {
        let rung = Rung::new(number).unwrap();
        let replies = (0..20).map(|seed| Opponent::on_rung(rung.network(), rung, seed).turn(&game).unwrap().mv);
        let after = replies.map(|mv| game.position().after(mv));
        after.filter(|next| next.legal_moves().iter().any(|&mv| next.after(mv).is_check())).count()
    };
    assert!(falls(1) >= 5 && falls(5) <= 8, "{} and {}", falls(1), falls(5));
    assert_eq!((10..=17).map(falls).sum::<usize>(), 0);
}
