use std::collections::HashSet;

use mekong_engine::{ENGINE_VERSION, Level, Network, Opponent, Strength};
use mekong_rules::{Action, Counting, Game, Position, Role, RuleSet};
use serde_json::Value;

fn game(rules: RuleSet, fen: &str) -> Game {
    Game::new(Position::from_fen(rules, Counting::Declared, fen).unwrap())
}

fn opening(rules: RuleSet, level: Level, seed: u64, plies: usize) -> Game {
    let opponent = Opponent::new(Network::levels(), level, seed);
    let mut game = Game::new(Position::start(rules, Counting::Declared));
    for _ in 0..plies {
        game.apply(Action::Move(opponent.turn(&game).unwrap().mv)).unwrap();
    }
    game
}

/// Recorded wins are verified by replaying the level. If this fails, undo the change; or raise `ENGINE_VERSION`,
/// recalibrate, and write the file again with `mekong-lab pin`.
#[test]
fn the_ranked_levels_play_as_this_engine_version_always_has() {
    let games: Vec<Value> =
        include_str!("pinned.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(games.len(), RuleSet::all().count() * Level::ALL.len());
    for pinned in games {
        assert_eq!(pinned["engine"], ENGINE_VERSION);
        let text = |field: &str| pinned[field].as_str().unwrap();
        let opponent =
            Opponent::new(Network::levels(), text("level").parse::<Level>().unwrap(), pinned["seed"].as_u64().unwrap());
        let expected: Vec<Action> = text("actions").split(' ').map(|action| action.parse().unwrap()).collect();
        let mut game = Game::new(Position::start(text("variant").parse().unwrap(), Counting::Declared));
        while game.actions().len() < expected.len() {
            let turn = opponent.turn(&game).unwrap();
            assert!(turn.nodes <= 50_000);
            turn.actions().for_each(|action| game.apply(action).unwrap());
            assert!(expected.starts_with(game.actions()), "{} at {}", text("level"), game.position());
        }
    }
}

#[test]
fn twenty_seeds_give_twenty_games() {
    for (rules, &level) in
        [RuleSet::OUK_CASUAL, RuleSet::MAKRUK].into_iter().flat_map(|r| Level::ALL.iter().map(move |l| (r, l)))
    {
        // The player's moves depend on the position alone, as if one winning line were being replayed.
        let player = Opponent::new(Network::levels(), Level::Normal, 0);
        let games = (1..=20).map(|seed| {
            let computer = Opponent::new(Network::levels(), level, seed);
            let mut game = Game::new(Position::start(rules, Counting::Declared));
            for mover in [&player, &computer].repeat(10) {
                game.apply(Action::Move(mover.turn(&game).unwrap().mv)).unwrap();
            }
            game.actions().to_vec()
        });
        assert_eq!(games.collect::<HashSet<_>>().len(), 20, "{level} in {rules}");
    }
}

#[test]
fn the_classical_thai_opening_and_both_leaps_appear() {
    for &level in Level::ALL {
        let is_classical = |seed| {
            let game = opening(RuleSet::MAKRUK, level, seed, 16);
            let moves: Vec<String> = game.moves().map(|(_, mv)| mv.to_string()).collect();
            ["e3e4", "f3f4", "b1d2", "g1f3", "e1f2", "f2e3"].iter().all(|step| moves.iter().any(|mv| mv == step))
        };
        assert!((0..100).any(is_classical), "{level}");

        let games: Vec<Game> = (0..10).map(|seed| opening(RuleSet::OUK_CASUAL, level, seed, 16)).collect();
        let leaps = games.iter().flat_map(Game::moves).filter(|(position, mv)| position.is_leap(*mv));
        let leapers: HashSet<_> = leaps.map(|(position, mv)| position.board().role_at(mv.from()).unwrap()).collect();
        assert_eq!(leapers, HashSet::from([Role::King, Role::Queen]), "{level}");
    }
}

#[test]
fn it_counts_when_worse_and_stops_when_better() {
    for step in (1..).map_while(Strength::step) {
        let turn = |fen| Opponent::new(Network::levels(), step, 5).turn(&game(RuleSet::MAKRUK, fen)).unwrap();
        let behind = turn("8/8/3sk3/8/8/8/8/RN2KS1R b");
        assert_eq!((behind.count, behind.accepts_draw), (Some(Action::StartCount), true));
        for fen in ["8/8/3sk3/8/8/8/8/RN2KS1R w - 128 10 9", "8/8/3sk3/8/8/8/8/RN2KS1R w - 128 126 70"] {
            assert_eq!((turn(fen).count, turn(fen).accepts_draw), (Some(Action::StopCount), false));
        }
    }
}

#[test]
fn it_does_not_blunder_into_a_count_that_the_player_can_still_stop() {
    let game = game(RuleSet::MAKRUK, "7k/8/8/8/1n6/8/6M1/R3K1N1 w - 128 127 70");
    for seed in 0..10 {
        let mv = Opponent::new(Network::levels(), Level::Expert, seed).turn(&game).unwrap().mv;
        assert!(["a1", "e1"].contains(&&*mv.from().to_string()), "{mv} allows the fork on c2");
    }
}

#[test]
fn it_takes_a_draw_when_clearly_worse_or_after_128_quiet_plies() {
    for (fen, accepts) in [
        ("4k3/8/pp6/8/8/PP6/8/RN2K2R w - - 0 30", true),
        ("r3k3/8/pp6/8/8/PP6/8/R3K3 w - - 127 90", false),
        ("r3k3/8/pp6/8/8/PP6/8/R3K3 w - - 128 90", true),
        ("rn2k2r/8/pp6/8/8/PP6/8/4K3 w - - 0 30", false),
    ] {
        assert_eq!(Opponent::accepts_draw(&Network::levels(), &game(RuleSet::MAKRUK, fen)), accepts, "{fen}");
    }
}
