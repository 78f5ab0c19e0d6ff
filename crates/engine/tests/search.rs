use std::time::Duration;

use mekong_engine::{Clock, Engine, Limits, Network, NetworkError, Report, Score, Unobserved};
use mekong_rules::{Action, Counting, Game, Position, Reason, RuleSet};

fn game(variant: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(variant.parse().unwrap(), Counting::Automatic, fen).unwrap());
    moves.split_whitespace().for_each(|mv| game.apply(mv.parse().unwrap()).unwrap());
    game
}

fn search(game: &Game, limits: &Limits) -> Report {
    Engine::new(Network::strongest()).search(game, limits, &mut Unobserved)
}

fn best(variant: &str, fen: &str, moves: &str) -> (String, Score) {
    let line = search(&game(variant, fen, moves), &Limits::depth(10)).lines.remove(0);
    (line.moves[0].to_string(), line.score)
}

#[test]
fn a_mate_counts_only_if_it_fits_the_count() {
    assert_eq!(best("makruk", "4k3/8/8/8/8/8/R7/1R2K3 w - 16 13 9", "").1, Score::Mate(2));
    assert_eq!(best("makruk", "4k3/8/8/8/8/8/R7/1R2K3 w - 16 15 9", "").1, Score::Centipawns(0));
}

#[test]
fn it_plays_on_properly_past_a_draw_that_nobody_claimed() {
    assert_eq!(best("makruk", "3rk3/8/8/8/8/8/r7/R3K2M w - 128 131 70", "").0, "a1a2");
    assert_eq!(best("makruk-school", "3rk3/8/8/8/8/8/8/R3K2R w - - 140 90", "").1.value().signum(), 1);
}

#[test]
fn it_leaves_a_last_piece_whose_capture_would_draw() {
    for (variant, fen) in [("ouk-casual", "8/8/4k3/8/m7/8/8/RR2K3 w"), ("makruk", "8/8/4k3/8/m7/8/8/RRNNKSSM w")] {
        let (mv, score) = best(variant, fen, "");
        assert!(mv != "a1a4" && score.value() > 300, "{variant}: {mv} {score}");
    }
}

#[test]
fn it_knows_that_queens_on_one_colour_cannot_mate() {
    assert!(best("makruk", "8/8/8/3P4/8/1KM~5/3M4/6k1 w", "").1.value() < 100);
    assert!(best("makruk", "8/8/8/4P3/8/1KM~5/3M4/6k1 w", "").1.value() > 500);
}

#[test]
fn it_knows_that_a_makpong_king_cannot_run() {
    let fen = "4k3/8/p7/8/8/8/8/3K3R w";
    assert_eq!(best("makpong", fen, "").1, Score::Mate(1));
    assert_ne!(best("makruk", fen, "").1, Score::Mate(1));
}

#[test]
fn in_kar_ouk_it_gives_a_check_that_loses_the_piece_and_parries_one() {
    assert_eq!(best("kar-ouk", "4k3/4s3/p7/8/4N3/P7/8/3K4 w", "").1, Score::Mate(1));
    let game = game("kar-ouk", "4k3/4s3/p7/8/4N3/P7/8/3K4 b", "");
    let next = game.position().after(search(&game, &Limits::depth(4)).best_move().unwrap());
    assert!(next.legal_moves().iter().all(|&mv| !next.after(mv).is_check()));
}

#[test]
fn it_sees_the_repetition_of_competitions() {
    let (start, moves) = ("4k3/8/p7/8/8/P7/8/R3K3 w", "e1d1 e8d8 d1d2 d8e8 d2e1 e8d8 e1d1 d8e8");
    let mut limits = Limits::depth(4);
    limits.moves = vec!["d1e1".parse().unwrap()];
    let value = |variant| search(&game(variant, start, moves), &limits).lines[0].score.value();
    assert!(value("makruk") > 200);
    assert_eq!(value("makruk-competition"), 0);
}

#[test]
fn it_sees_that_a_queens_leap_can_block_a_mate() {
    let mut limits = Limits::depth(4);
    limits.moves = vec!["a5a3".parse().unwrap()];
    let mates_at_once = |rights| {
        search(&game("ouk", &format!("4k3/8/8/r5ss/8/7K/2r5/4M3 b {rights}"), ""), &limits).lines[0].score
            == Score::Mate(1)
    };
    assert!(mates_at_once("-") && !mates_at_once("E"));
}

#[test]
fn the_side_that_is_lost_takes_a_third_repetition() {
    let (mv, score) = best("makruk", "4k3/8/p7/8/8/P7/8/RN2K2R w", "a1a2 e8d8 a2a1 d8e8 a1a2 e8d8 a2a1");
    assert_eq!((mv.as_str(), score), ("d8e8", Score::Centipawns(0)));
}

#[test]
fn it_makes_progress_and_mates_under_every_rule_set() {
    for rules in RuleSet::all() {
        let mut game = game(rules.id(), "4k3/3s4/p6p/8/8/P6P/8/RNS1KS1R w", "");
        let mut engine = Engine::new(Network::strongest());
        while game.outcome().is_none() {
            let mv = engine.search(&game, &Limits::nodes(30_000), &mut Unobserved).best_move().unwrap();
            game.apply(Action::Move(mv)).unwrap();
        }
        assert_eq!(game.outcome().unwrap().reason, Reason::of_win(rules), "{rules}");
        assert!(game.plies() < 80, "{rules}: {} plies", game.plies());
    }
}

#[test]
fn several_lines_are_different_legal_and_in_order_on_any_number_of_threads() {
    let game = Game::new(Position::start(RuleSet::OUK, Counting::Automatic));
    let mut limits = Limits::depth(8);
    limits.lines = 4;
    for threads in [1, 3] {
        let mut engine = Engine::new(Network::strongest());
        engine.set_threads(threads);
        let lines = engine.search(&game, &limits, &mut Unobserved).lines;
        assert!(lines.is_sorted_by_key(|line| -line.score.value()));
        assert_eq!(lines.iter().map(|line| line.moves[0]).collect::<std::collections::HashSet<_>>().len(), 4);
        for line in lines {
            let mut played = game.clone();
            line.moves.iter().for_each(|&mv| played.apply(Action::Move(mv)).unwrap());
        }
    }
}

#[test]
fn limits_are_kept() {
    let game = Game::new(Position::start(RuleSet::MAKRUK, Counting::Automatic));
    assert_eq!(search(&game, &Limits::nodes(12_345)).nodes, 12_345);
    assert!(search(&game, &Limits::nodes(0)).best_move().is_some());

    let mut limits = Limits::depth(5);
    limits.moves = vec!["a1a2".parse().unwrap()];
    let report = search(&game, &limits);
    assert_eq!((report.depth, report.best_move()), (5, Some(limits.moves[0])));
}

#[test]
fn one_root_move_is_searched_properly_under_a_time_limit() {
    let mut on_clock = Limits::depth(10);
    on_clock.clock = Some(Clock::new(Duration::from_secs(60), Duration::ZERO));
    let mut timed = Limits::move_time(Duration::from_millis(200));
    timed.depth = Some(10);

    let forced = game("makruk", "r6k/8/7p/8/8/7P/6r1/K6R w", "");
    assert_eq!(forced.position().legal_move_count(), 1);
    assert_eq!([&on_clock, &timed].map(|limits| search(&forced, limits).depth), [8, 10]);

    for mut limits in [on_clock, timed] {
        limits.moves = vec!["e8f8".parse().unwrap()];
        let report = search(&game("makruk", "4k3/4mr2/6R1/1PK4R/7p/8/8/7r b", ""), &limits);
        assert_eq!((report.depth, report.lines[0].score), (10, Score::Mate(-1)));
    }
}

#[test]
fn a_bad_network_file_is_refused() {
    let good = include_bytes!("../networks/levels.mknn");
    let error = |bytes: &[u8]| Network::from_bytes(bytes).err();
    assert_eq!(error(b"<html>"), Some(NetworkError::NotANetwork));
    assert_eq!(error(b"MKNN\x03\x00\x20\x00"), Some(NetworkError::UnknownFormat(3)));
    assert_eq!(error(b"MKNN\x02\x00\x20\x00"), Some(NetworkError::Damaged));
    assert_eq!(error(&good[..good.len() - 1]), Some(NetworkError::Damaged));
    assert_eq!(error(good), None);
}

#[test]
fn a_known_mate_does_not_hide_a_quicker_one() {
    let position = Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, "8/8/p7/6k1/P7/8/2K1R3/5R2 w").unwrap();
    let mut limits = Limits::depth(8);
    limits.lines = 4;
    let report = Engine::new(Network::strongest()).search(&Game::new(position), &limits, &mut Unobserved);
    assert_eq!(report.lines[0].score, Score::Mate(2));
}
