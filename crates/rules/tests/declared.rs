//! The declared count and the other things that players do, which the vectors do not cover.

use mekong_rules::{ActionError, Color, CountBasis, CountKind, Counting, Game, Position, Reason};

fn game(variant: &str, fen: &str, actions: &str) -> Game {
    let mut start = Position::from_fen(variant.parse().unwrap(), Counting::Declared, fen).unwrap();
    start.start_due_count();
    let mut game = Game::new(start);
    for action in actions.split_whitespace() {
        game.apply(action.parse().unwrap()).unwrap_or_else(|error| panic!("{action}: {error}"));
    }
    game
}

fn refusal(game: &Game, action: &str) -> ActionError {
    game.clone().apply(action.parse().unwrap()).unwrap_err()
}

/// The FEN's limit and clock.
fn count_fields(game: &Game) -> String {
    game.position().to_string().split(' ').skip(3).take(2).collect::<Vec<_>>().join(" ")
}

const PAWNLESS: &str = "4k3/4m3/8/8/8/8/8/R3K3 b - - 10 40";

#[test]
fn a_board_count_waits_to_be_declared() {
    assert_eq!(count_fields(&game("makruk", PAWNLESS, "e8d8 a1a2")), "- 12");
    assert_eq!(count_fields(&game("makruk", PAWNLESS, "count-start")), "128 0");
    assert_eq!(count_fields(&game("ouk", PAWNLESS, "count-start")), "126 0");

    let count = game("ouk", PAWNLESS, "count-start e8d8").position().count().unwrap();
    assert_eq!((count.side(), count.number(), count.moves_left()), (Color::Black, 1, 63));
    assert_eq!(count.last_number("ouk".parse().unwrap()), 64);
}

#[test]
fn stopping_restores_the_clock() {
    assert_eq!(count_fields(&game("makruk", PAWNLESS, "count-start e8d8 a1a2 count-stop")), "- 12");
}

#[test]
fn only_the_counting_side_stops_and_only_once_a_turn() {
    let started = game("makruk", PAWNLESS, "count-start");
    assert_eq!(refusal(&started, "count-stop"), ActionError::CountAlreadyChanged);
    assert!(!started.can_stop_count() && !started.is_draw_offered());

    let chaser_to_move = game("makruk", PAWNLESS, "count-start e8d8");
    assert_eq!(refusal(&chaser_to_move, "count-stop"), ActionError::NoCountToStop);
    assert_eq!(refusal(&chaser_to_move, "count-start"), ActionError::CountRunning);
    assert!(chaser_to_move.is_draw_offered());
}

#[test]
fn who_may_declare() {
    for (variant, fen, is_open) in [
        ("makruk", "4k3/4m3/8/8/8/P7/8/R3K3 b", false),
        ("makruk", "rn2k3/4m3/8/8/8/8/8/R3K3 b", true),
        ("ouk", "r3k3/4m3/8/8/8/P7/8/R3K3 b", true),
        ("ouk", "rn2k3/4m3/8/8/8/8/8/R3K3 b", false),
        ("ouk", "4k3/8/8/8/8/P7/8/R3K3 b", true),
        ("ouk", "4k3/8/8/8/8/P7/8/R3K3 w", false),
        ("ouk-casual", PAWNLESS, false),
        ("makruk-school", "r3k3/8/8/8/8/8/8/R3K3 b", false),
    ] {
        assert_eq!(game(variant, fen, "").can_start_count(), is_open, "{variant} {fen}");
    }
}

#[test]
fn a_thai_piece_count_replaces_a_board_count() {
    let game = game("makruk", "4k3/m7/8/8/8/8/8/R3K3 w - 128 125 90", "a1a7");
    assert_eq!(count_fields(&game), "32 6");
    assert_eq!(game.position().count().unwrap().basis(), CountBasis::OneRook);
    assert_eq!(refusal(&game, "count-stop"), ActionError::NoCountToStop);
}

#[test]
fn a_khmer_king_keeps_the_shorter_count_and_cannot_stop_it() {
    for (fen, mv, expected) in [
        ("4k3/8/8/7P/8/8/8/R3K3 w - 126 119 90", "h5h6", "126 120"),
        ("4k3/8/8/7P/8/8/8/R3K3 w - 126 9 90", "h5h6", "30 8"),
        ("8/8/6k1/7P/8/8/8/R3K3 b - 126 120 90", "g6h5 a1a2", "126 122"),
        ("8/8/6k1/7P/8/8/8/R3K3 b - 126 10 90", "g6h5 a1a2", "30 6"),
    ] {
        let game = game("ouk", fen, mv);
        assert_eq!(count_fields(&game), expected);
        assert_eq!(game.position().count_kind(), Some(CountKind::Piece));
        assert!(!game.can_stop_count());
    }
}

#[test]
fn a_set_up_position_gives_the_chaser_its_usual_moves() {
    for (variant, moves) in [("makruk", 13), ("ouk", 12), ("makruk-school", 16)] {
        for turn in ["w", "b"] {
            let count = game(variant, &format!("4k3/8/8/8/8/8/8/R3K3 {turn}"), "").position().count().unwrap();
            assert_eq!((count.side(), count.moves_left()), (Color::Black, moves), "{variant} {turn}");
        }
    }
}

#[test]
fn undo_takes_the_turns_count_action_with_its_move() {
    let mut undone = game("makruk", PAWNLESS, "count-start e8d8 resign-white");
    assert!(undone.undo());
    assert_eq!(undone, game("makruk", PAWNLESS, "count-start e8d8"));
    assert!(undone.undo());
    assert_eq!(undone, game("makruk", PAWNLESS, ""));
    assert!(!undone.undo());
}

#[test]
fn running_out_of_time_loses_only_to_a_side_that_plays_to_win() {
    for (variant, fen, actions, winner) in [
        ("makruk", "r3k3/8/8/8/8/8/8/R3K3 b", "time-white", Some(Color::Black)),
        ("makruk", "r3k3/8/8/8/8/8/8/R3K3 b", "count-start e8d8 time-white", None),
        ("makruk", "r3k3/8/8/8/8/8/8/R3K3 b", "count-start time-black", Some(Color::White)),
        ("makruk", "4k3/8/8/8/8/P7/8/R3K3 w", "time-white", None),
        ("makruk", PAWNLESS, "time-white", None),
        ("makpong", PAWNLESS, "time-white", Some(Color::Black)),
    ] {
        let outcome = game(variant, fen, actions).outcome().unwrap();
        assert_eq!((outcome.winner, outcome.reason), (winner, Reason::Time), "{variant} {fen} {actions}");
    }
}

#[test]
fn a_win_on_time_in_competitions_needs_enough_to_force_mate() {
    for (men, wins) in [
        ("8/8/R3K3", true),
        ("8/8/S3K3", false),
        ("8/8/NN2K3", true),
        ("P7/8/N3K3", true),
        ("8/8/SM2K3", true),
        ("PP6/8/4K3", false),
        ("PPP5/8/4K3", true),
        ("P1P1P3/8/4K3", false),
        // Those pawns promote on light squares.
        ("P1P5/8/M3K3", true),
        ("P1P5/8/1M2K3", false),
    ] {
        let outcome = game("makruk-competition", &format!("4k3/8/7p/8/8/{men} b"), "time-black").outcome().unwrap();
        assert_eq!(outcome.winner, wins.then_some(Color::White), "{men}");
    }
}

#[test]
fn competitions_differ_in_repetition_material_and_the_last_pawn() {
    let both = |fen, actions| ["makruk", "makruk-competition"].map(|variant| game(variant, fen, actions));
    let reasons = |fen, actions| both(fen, actions).map(|game| game.outcome().map(|outcome| outcome.reason));
    // The start comes again twice with Black to move.
    let (start, triangle) = ("4k3/8/p7/8/8/P7/8/R3K3 w", "e1d1 e8d8 d1d2 d8e8 d2e1 e8d8 e1d1 d8e8 d1e1");
    assert_eq!(reasons(start, triangle), [None, Some(Reason::Repetition)]);
    assert_eq!(reasons("4k3/8/8/8/8/8/8/N3K3 w", ""), [Some(Reason::DeadPosition), None]);
    assert_eq!(reasons("8/8/8/8/8/8/1k6/R3K3 b", "b2a1"), [Some(Reason::DeadPosition); 2]);
    // A rook's limit is 16, and three men are left.
    let counts = both("8/8/8/1k6/P7/8/8/4K2R b", "b5a4").map(|game| game.position().count().unwrap());
    assert_eq!(counts.map(|count| (count.number(), count.moves_left())), [(3, 14), (4, 13)]);
}

#[test]
fn a_finished_game_takes_no_more_unless_asked_to_go_past_a_draw() {
    let mut drawn = game("makruk", PAWNLESS, &"e8d8 a1a2 d8e8 a2a1 ".repeat(2));
    assert!(matches!(refusal(&drawn, "e8f8"), ActionError::GameOver(outcome) if outcome.reason == Reason::Repetition));
    drawn.apply_past_draws("e8f8".parse().unwrap()).unwrap();
    assert_eq!(drawn.outcome(), None);

    let mut resigned = game("makruk", PAWNLESS, "resign-black");
    assert!(resigned.apply_past_draws("e8f8".parse().unwrap()).is_err());
}

#[test]
fn a_game_is_drawn_at_a_thousand_plies() {
    let mut game = game("makruk", "rn2k3/8/8/8/8/8/8/RN2K3 w", "");
    while game.outcome().is_none() {
        let position = game.position();
        let fresh = position.legal_moves().into_iter().find(|&mv| {
            let next = position.after(mv);
            next.quiet_plies() > 0 && !next.is_check() && game.moves().all(|(seen, _)| seen.hash() != next.hash())
        });
        game.apply(mekong_rules::Action::Move(fresh.unwrap())).unwrap();
    }
    assert_eq!((game.plies(), game.outcome().unwrap().reason), (1000, Reason::Length));
}

#[test]
fn a_game_that_goes_on_past_its_length_looks_back_no_further_than_that() {
    // The start stands twice, and again after this many rounds of four plies elsewhere.
    let reason_after = |rounds| {
        let mut game = game("makruk", PAWNLESS, "e8d8 a1a2 d8e8 a2a1 e8f8 a1a3");
        for action in format!("{}f8e8 a3a1", "f8g8 a3a4 g8f8 a4a3 ".repeat(rounds)).split(' ') {
            game.apply_past_draws(action.parse().unwrap()).unwrap();
        }
        (game.plies(), game.outcome().unwrap().reason)
    };
    assert_eq!([248, 249].map(reason_after), [(1000, Reason::Repetition), (1004, Reason::Length)]);
}
