use std::time::Duration;

use mekong_engine::{Cause, Engine, Limits, Motif, Network, Reviewer, Severity, Unobserved};
use mekong_rules::{Action, Color, Counting, Game, Position, Reason, Role, RuleSet};
use mekong_tables::{Ending, Tables};
use serde_json::Value;

fn game(rules: RuleSet, fen: &str, moves: &str) -> Game {
    let mut game = Game::new(Position::from_fen(rules, Counting::Declared, fen).unwrap());
    for text in moves.split_whitespace() {
        let action = text.parse().unwrap_or_else(|_| Action::Move(game.read_move(text).unwrap()));
        game.apply(action).unwrap();
    }
    game
}

#[test]
fn a_mistake_gets_its_plain_reason() {
    use RuleSet as R;
    for (rules, fen, played, cause) in [
        (R::MAKRUK, "r3k3/8/2p2p2/8/8/2P2P2/8/1R2K3 w", "Rb5", Some(Cause::LostPiece(Role::Rook))),
        (R::MAKRUK, "2s1k3/8/5ppp/8/1n6/2P2PPP/8/4KS2 w", "h4", Some(Cause::MissedPiece(Role::Knight))),
        (R::MAKRUK, "4k3/R7/7p/8/8/8/8/1R2K3 w", "Raa1", Some(Cause::MissedMate(1))),
        (R::MAKRUK, "1r2k3/8/7p/8/8/7P/r7/2N1K2R w", "Nxa2", None),
        (R::MAKRUK, "1r2k3/8/7p/8/8/2N4P/r7/4K2R w", "Nd5", Some(Cause::AllowedMate(1))),
        (R::MAKRUK, "r7/2m5/1s1p3r/1P2pk1P/pSP1N2R/P3M3/4K3/6R1 b", "Rh7", Some(Cause::AllowedMate(2))),
        (R::MAKRUK, "3k4/2m5/p1M~1KM2/P1pN4/2P5/8/8/8 b", "Mb8", Some(Cause::AllowedMate(2))),
        (R::MAKRUK, "4k3/8/8/8/8/8/R7/1R2K3 w - 16 13 1", "Ke2", Some(Cause::LetCountRun)),
        (R::MAKRUK, "8/8/8/4k3/R7/8/8/2S1K3 w - 32 9 1", "Rd4", Some(Cause::LostPiece(Role::Rook))),
        (R::OUK_CASUAL, "4k3/R7/7p/8/8/8/8/4K2R w", "Rxh6", Some(Cause::Drew(Reason::BareKing))),
        (R::MAKRUK, "k7/8/2K5/8/8/8/8/1R5R w", "Rh7", Some(Cause::Drew(Reason::Stalemate))),
        (R::KAR_OUK, "4k3/4s3/p1n5/8/4N3/P7/8/K7 b", "a5", Some(Cause::AllowedMate(1))),
        (R::KAR_OUK, "4k3/4s3/p7/8/1n2N3/P7/8/K7 w", "Ng3", Some(Cause::AllowedMate(1))),
        (R::KAR_OUK, "3rk3/4s3/p7/8/4N3/P7/1S6/KM6 w", "Nf2", Some(Cause::MissedMate(1))),
    ] {
        let game = game(rules, fen, "");
        let mv = game.read_move(played).unwrap();
        let mistake = Engine::new(Network::strongest()).judge(&game, mv, &Limits::nodes(20_000), &Unobserved);
        assert_eq!(mistake.map(|mistake| mistake.cause), cause, "{fen}");
    }
}

/// The problems of the lessons, each written to show one idea. A move that passes must be told which it missed.
#[test]
fn a_missed_tactic_is_named_as_its_lesson_names_it() {
    let misnamed = [
        ("r5k1/4s3/3n1pp1/8/1s1R1P2/6P1/5SK1/5N2 w", "d4d2", Motif::Loose, "d4b4"),
        ("2r3k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/8 w", "a3a4", Motif::Fork, "d5e7"),
        ("8/3r1s2/pp2p1k1/7p/2N4P/PP2PP2/4SK2/8 w", "a3a4", Motif::Fork, "c4e5"),
        ("8/5s2/p4pp1/2r1k3/8/P1PP2P1/3SK3/7R w", "a3a4", Motif::Fork, "d3d4"),
        ("8/8/p1r1k1p1/7p/3SP2P/P3K1P1/8/8 w", "a3a4", Motif::Fork, "d4d5"),
        ("8/1n4k1/r4pp1/p7/8/P4PP1/5SK1/3R4 w", "a3a4", Motif::Fork, "d1d7"),
        ("4k3/1s6/pp4p1/8/4n3/PP4P1/6K1/R7 w", "a3a4", Motif::Pin, "a1e1"),
        ("r3k3/8/p2p2p1/4n3/8/P4PP1/5SK1/4R3 w", "e1a1", Motif::Pin, "f3f4"),
        ("r3k3/4s3/p2n2p1/8/2N5/P5P1/5SK1/4R3 w", "c4d2", Motif::Pin, "c4d6"),
        ("8/4k2r/p4pp1/8/8/P4PP1/6K1/1R6 w", "a3a4", Motif::Skewer, "b1b7"),
        ("3r4/8/p5p1/3k4/8/P5P1/5K2/7R w", "a3a4", Motif::Skewer, "h1d1"),
        ("4k3/6s1/r5pp/8/4N3/6PP/6K1/4R3 w", "h3h4", Motif::Discovery, "e4c5"),
    ]
    .map(|(fen, pass, motif, key)| {
        let game = game(RuleSet::MAKRUK, fen, "");
        let mistake = Reviewer::new(Network::strongest()).judge(&game, pass.parse().unwrap());
        let named = mistake.as_ref().and_then(|mistake| {
            mistake.tactic.map(|tactic| (tactic.motif, mistake.better.moves[tactic.at].to_string()))
        });
        (named != Some((motif, key.to_owned()))).then(|| format!("{fen}: {mistake:?}"))
    });
    assert_eq!(misnamed.into_iter().flatten().collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_coach_warns_of_what_is_lost_and_of_nothing_else() {
    let lost = |role, motif| Some((Cause::LostPiece(role), Some(motif)));
    for (fen, played, expected) in [
        ("r3k3/8/2p2p2/8/8/2P2P2/8/1R2K3 w", "Rb5", lost(Role::Rook, Motif::Loose)),
        ("r3k3/8/2p2p2/8/8/2P2P2/8/1R2K3 w", "Rb2", None),
        ("r5k1/6s1/p4pp1/3N4/8/P4PP1/5SK1/8 b", "Rc8", lost(Role::Rook, Motif::Fork)),
        ("1r2k3/8/7p/8/8/2N4P/r7/4K2R w", "Nd5", Some((Cause::AllowedMate(1), None))),
        // There was a mate, and the rook is lost besides.
        ("4k3/R7/2p5/7p/8/8/8/1R2K3 w", "Rb5", lost(Role::Rook, Motif::Loose)),
        // A missed win is no blunder, and nor is an even trade.
        ("2s1k3/8/5ppp/8/1n6/2P2PPP/8/4KS2 w", "h4", None),
        ("3rk3/8/2p2p2/8/8/2P2P2/8/3RK3 w", "Rxd8", None),
        // The game is as good as lost, and the knight is still worth a word.
        ("rnsmksnr/8/pppppppp/8/8/PPPPPPPP/3N4/2SKMS2 w", "Ne4", None),
        ("rnsmksnr/8/ppp1pppp/3p4/8/PPPPPPPP/3N4/2SKMS2 w", "Ne4", lost(Role::Knight, Motif::Loose)),
    ] {
        let game = game(RuleSet::MAKRUK, fen, "");
        let warning = Reviewer::new(Network::strongest()).warning(&game, game.read_move(played).unwrap());
        let said = warning.map(|warning| (warning.cause, warning.tactic.map(|tactic| tactic.motif)));
        assert_eq!(said, expected, "{fen} {played}");
    }
}

#[test]
fn a_review_finds_the_blunder_and_blames_its_maker() {
    let start = Position::start(RuleSet::MAKRUK, Counting::Declared).to_string();
    let game = game(RuleSet::MAKRUK, &start, "e4 c5 Nd2 Nc6 Ne2 d5 Nc4 dxc4 resign-white");
    let mut done = 0;
    let review = Engine::new(Network::strongest()).review(&game, &Limits::nodes(20_000), &Unobserved, |now| done = now);

    assert_eq!((review.chances.len(), done), (9, 9));
    assert!((0.35..0.65).contains(&review.chances[0]) && review.chances[8] < 0.35, "{:?}", review.chances);
    let worst = review.mistakes.iter().max_by_key(|mistake| mistake.severity).unwrap();
    assert_eq!((worst.ply, worst.cause), (6, Cause::LostPiece(Role::Knight)));
    assert!(worst.severity >= Severity::Mistake);
    assert!(review.accuracy[Color::White].unwrap() + 15 < review.accuracy[Color::Black].unwrap());
}

#[test]
fn the_reason_does_not_depend_on_where_the_search_stops() {
    let start = Position::start(RuleSet::MAKRUK, Counting::Declared).to_string();
    let game = game(RuleSet::MAKRUK, &start, "e4 c5 Nd2 Nc6 Ne2 d5");
    let mut engine = Engine::new(Network::strongest());
    for nodes in (2000..12_000).step_by(250) {
        let mistake = engine.judge(&game, "d2c4".parse().unwrap(), &Limits::nodes(nodes), &Unobserved);
        assert_eq!(mistake.unwrap().cause, Cause::LostPiece(Role::Knight), "{nodes}");
    }
}

#[test]
fn a_game_with_no_move_has_no_accuracy_and_a_mate_ends_the_graph() {
    let review = |moves| {
        let game = game(RuleSet::MAKRUK, "4k3/R7/7p/8/8/8/8/1R2K3 w", moves);
        Engine::new(Network::strongest()).review(&game, &Limits::nodes(5000), &Unobserved, |_| {})
    };
    assert_eq!(review("draw").accuracy.0, [None, None]);
    let mate = review("Rb8");
    assert_eq!((mate.chances, mate.accuracy.0, mate.mistakes), (vec![1.0, 1.0], [Some(100), None], vec![]));
}

#[test]
fn a_promotion_is_no_lost_queen_and_a_repetition_is_named() {
    let cause = |fen: &str, moves, played| {
        let game = game(RuleSet::MAKRUK, fen, moves);
        let mv = game.read_move(played).unwrap();
        Engine::new(Network::strongest()).judge(&game, mv, &Limits::nodes(20_000), &Unobserved).unwrap().cause
    };
    let start = Position::start(RuleSet::MAKRUK, Counting::Declared).to_string();
    assert_eq!(cause(&start, "e4 d5 Nd2 dxe4", "Rh2"), Cause::LostPiece(Role::Pawn));
    let repeated = cause("r3k3/8/7p/7P/8/8/8/1K6 w", "Kb2 Ra7 Kb1 Ra8 Kb2 Ra7 Kb1", "Ra8");
    assert_eq!(repeated, Cause::Drew(Reason::Repetition));
}

#[test]
fn blunders_that_another_engine_found_in_real_games_are_marked() {
    for line in include_str!("blunders.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let [variant, fen, mv] = ["variant", "fen", "move"].map(|field| case[field].as_str().unwrap());
        let game = game(variant.parse().unwrap(), fen, "");
        let mistake = Reviewer::new(Network::strongest()).judge(&game, mv.parse().unwrap());
        assert!(mistake.as_ref().is_some_and(|mistake| mistake.severity >= Severity::Mistake), "{line}: {mistake:?}");
    }
}

#[test]
fn a_time_limit_hides_no_mate() {
    let game = game(RuleSet::MAKRUK, "4k3/4mr2/6R1/1PK4R/7p/8/8/7r b", "Kf8 Rh8");
    let mut limits = Limits::move_time(Duration::from_millis(60));
    limits.nodes = Some(20_000);
    let mistakes = Engine::new(Network::strongest()).review(&game, &limits, &Unobserved, |_| {}).mistakes;
    assert_eq!(mistakes.iter().map(|mistake| mistake.cause).collect::<Vec<_>>(), [Cause::AllowedMate(1)]);
}

#[test]
fn a_move_gets_the_same_verdict_alone_as_in_a_review_and_whatever_tables_are_at_hand() {
    // From a declared count with five men, through a capture into an ending that has tables, to a rook thrown away.
    let played = game(RuleSet::MAKRUK, "6k1/8/8/8/m7/8/8/RN2K3 b", "count-start Kf7 Rxa4 Ke6 Ke2 Kd5 Rd4");
    let review = Reviewer::new(Network::strongest()).review(&played, |_| {});
    assert_eq!(review.mistakes.last().map(|last| (last.ply, last.severity)), Some((5, Severity::Blunder)));

    let mut tables = Tables::default();
    for ending in Ending::with_needs(["KRNvK", "KRvKM"].map(|name| Ending::named(name, RuleSet::MAKRUK).unwrap())) {
        tables.insert(tables.solve(&ending, |_| {}).unwrap());
    }
    let mut reviewer = Reviewer::new(Network::strongest()).with_tables(tables);
    let mut before = played.clone();
    while let Some(&Action::Move(mv)) = before.actions().last() {
        before.undo();
        let in_review = review.mistakes.iter().find(|mistake| mistake.ply == before.plies());
        assert_eq!(reviewer.judge(&before, mv).as_ref(), in_review);
        if let Some(mistake) = in_review {
            assert_eq!(reviewer.judge(&before, mistake.better.moves[0]), None);
        }
    }
    assert_eq!(reviewer.review(&played, |_| {}), review);
}

#[test]
fn in_a_small_ending_the_count_is_judged_exactly() {
    // The quickest mate takes all the 14 moves that are left, which no search of review's length could see.
    let game = game(RuleSet::MAKRUK, "8/8/8/4k3/8/7R/8/5K2 w - 32 5 1", "");
    let mistake = Reviewer::new(Network::strongest()).judge(&game, game.read_move("Kg1").unwrap()).unwrap();
    assert_eq!((mistake.severity, mistake.cause), (Severity::Blunder, Cause::LetCountRun));
}

#[test]
fn an_engine_reviews_with_the_tables_that_it_was_given() {
    // Taking the pawn leads into a table. With a pawn on the board, review makes none by itself.
    let game = game(RuleSet::MAKRUK, "8/4k3/8/4K3/p7/8/8/R7 w", "");
    let is_proved = |engine: &mut Engine| engine.review(&game, &Limits::depth(3), &Unobserved, |_| {}).chances == [1.0];
    let (mut engine, mut tables) = (Engine::new(Network::strongest()), Tables::default());
    assert!(!is_proved(&mut engine));
    tables.insert(tables.solve(&Ending::named("KRvK", RuleSet::MAKRUK).unwrap(), |_| {}).unwrap());
    engine.set_tables(tables);
    assert!(is_proved(&mut engine));
}
