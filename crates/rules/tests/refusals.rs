//! Bad input is refused with its cause.

use mekong_rules::{Action, Counting, Game, Position, RuleSet};

const START: &str = "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR";

fn read(variant: &str, fen: &str) -> Result<Position, String> {
    Position::from_fen(variant.parse().unwrap(), Counting::Declared, fen).map_err(|error| error.to_string())
}

#[test]
fn other_programs_fens_are_read() {
    for (variant, tail, expected) in [
        ("makruk", "w - 0 0 1", "w - - 0 1"),
        ("makruk", "b 3 9", "b - - 3 9"),
        ("makruk", "b - 3 9", "b - - 3 9"),
        ("makruk", "w - -", "w - - 0 1"),
        ("makruk", "w", "w - - 0 1"),
        ("cambodian", "w EDed 0 1", "w DEde - 0 1"),
    ] {
        assert_eq!(read(variant, &format!("{START} {tail}")).unwrap().to_string(), format!("{START} {expected}"));
    }
    let chess_letters = read("makruk", "rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBKQBNR w");
    assert_eq!(chess_letters.unwrap(), Position::start(RuleSet::MAKRUK, Counting::Declared));
}

#[test]
fn a_bad_fen_names_its_fault() {
    for (variant, fen, cause) in [
        ("makruk", "", "empty"),
        ("makruk", "8/8/8 w", "3 ranks"),
        ("makruk", "4k4/8/8/8/8/8/8/4K3 w", "rank 8 has 9 squares"),
        ("makruk", "4k3/8/8/8/8/8/8/4K2 w", "rank 1 has 7 squares"),
        ("makruk", "4k3/8/8/8/8/8/8/3ZK3 w", "'Z'"),
        ("makruk", "4k3/8/8/8/8/8/8/3R~K3 w", "must follow M"),
        ("makruk", "4k3/8/8/8/8/8/8/4K3", "side to move is missing"),
        ("makruk", "4k3/8/8/8/8/8/8/4K3 x", "w or b"),
        ("ouk", "4k3/8/8/8/8/8/8/3K4 w DD - 0 1", "each once"),
        ("makruk", "4k3/8/8/8/8/8/8/4K3 w - - -1 1", "clock"),
        ("makruk", "4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "move number"),
        ("makruk", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", "7 fields"),
        ("makruk", "8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("makruk", "4k3/8/8/8/8/8/8/K3K3 w", "White has 2 kings"),
        ("makruk", "4k3/8/8/8/8/8/8/RRR1K3 w", "White has 3 rooks"),
        ("makruk", "4k3/8/8/8/8/PPPPPPPP/8/MM2K3 w", "more than nine"),
        ("makruk", "4k3/8/P7/8/8/8/8/4K3 w", "pawn cannot stand on a6"),
        ("makruk", "4k3/p7/8/8/8/8/8/4K3 w", "pawn cannot stand on a7"),
        ("makruk", "8/8/8/8/8/8/4k3/4K3 w", "next to each other"),
        ("makruk", "4k3/8/8/8/8/8/8/K3R3 w", "Black is in check"),
        ("makruk", "R3k3/8/3N4/8/8/8/8/K3R3 b", "more than two"),
        ("makruk", "4k3/8/8/8/8/8/8/3K4 w D - 0 1", "makruk has no leaps"),
        ("ouk", "4k3/8/8/8/8/8/8/4K3 w D - 0 1", "starting square, d1"),
        ("ouk", "4k3/8/8/8/8/8/8/3KM~3 w E - 0 1", "starting square, e1"),
        ("ouk-casual", "4k3/8/8/8/8/8/8/R3K3 w - 32 7 1", "has no count"),
        ("makruk", "4k3/8/8/8/8/8/8/R3K3 w - 31 7 1", "not 31"),
        ("makruk", "4k3/8/8/8/8/P7/8/R3K3 w - 32 7 1", "while a pawn"),
    ] {
        let error = read(variant, fen).expect_err(fen);
        assert!(error.contains(cause), "{fen}: {error}");
    }
}

#[test]
fn an_illegal_move_names_its_cause() {
    let start = &*format!("{START} w DEde");
    for (variant, fen, mv, cause) in [
        ("ouk", start, "hello", "not written as a move"),
        ("ouk", start, "e4e5", "no piece on e4"),
        ("ouk", start, "e6e5", "White's turn"),
        ("ouk", start, "a1a3", "same side stands on a3"),
        ("ouk", start, "e3e5", "pawn cannot reach e5"),
        ("ouk", start, "e3e4m", "sixth rank"),
        ("ouk", start, "Nd4", "no such knight"),
        ("makruk", "4k3/8/8/8/8/8/4K3/R6R w", "Rd1", "more than one rook"),
        ("makruk", "4k3/4r3/8/8/8/8/8/R3K3 w", "Ra2", "does not answer"),
        ("makruk", "4k3/4r3/8/8/8/8/4N3/4K3 w", "Nc3", "knight is pinned"),
        ("makruk", "4k3/3r4/8/8/8/8/8/4K3 w", "Kd1", "in check on d1"),
        ("makpong", "4k3/4r3/8/8/8/8/8/R3K3 w", "Kd1", "Makpong"),
        ("ouk", "4k3/8/8/8/8/8/8/3KM3 w E", "Kb2", "king has lost its leap"),
        ("ouk", "4k3/8/8/8/8/8/8/3KM3 w D", "Me3", "queen has lost its leap"),
        ("ouk-casual", "4k3/3r4/8/8/8/8/8/3KM3 w D", "Kb2", "while in check"),
        ("ouk", "4k3/8/8/8/8/8/1s6/3KM3 w D", "Kb2", "cannot capture"),
        ("ouk-casual", "4k3/8/8/8/8/8/4N3/3KM3 w E", "Me3", "leap over"),
    ] {
        let error = read(variant, fen).unwrap().read_move(mv).expect_err(mv).to_string();
        assert!(error.contains(cause), "{mv}: {error}");
    }
}

#[test]
fn a_game_knows_how_the_king_lost_its_leap() {
    for (moves, cause) in [("a3a4 a8a7 b3b4 a7d7", "enemy rook"), ("d1d2 a8a7 d2d1 a7d7", "king has lost its leap")] {
        let mut game = Game::new(Position::start(RuleSet::OUK, Counting::Declared));
        for mv in moves.split(' ') {
            game.apply(mv.parse().unwrap()).unwrap();
        }
        let before = game.clone();
        assert!(game.apply(Action::Move("d1b2".parse().unwrap())).unwrap_err().to_string().contains(cause));
        assert_eq!(game, before);
    }
}

#[test]
fn moves_are_read_as_people_type_them() {
    let position = Position::start(RuleSet::MAKRUK, Counting::Declared);
    for text in ["b1d2", "Nd2", "nd2", "Nb1-d2", " Nbd2!? ", "b1 d2", "b1-d2", "ND2"] {
        assert_eq!(position.read_move(text).unwrap().to_string(), "b1d2", "{text}");
    }
    let promoting = read("makruk", "4k3/8/2p5/3P4/8/8/8/4K3 w").unwrap();
    for text in ["d5c6", "d5c6m", "dxc6", "dxc6=M", "dc6", "d5xc6=Q"] {
        assert_eq!(promoting.read_move(text).unwrap().to_string(), "d5c6m", "{text}");
    }
}
