use std::sync::LazyLock;

use mekong_engine::{Engine, Limits, Network, Score, Unobserved};
use mekong_rules::{Action, Counting, Game, Position, RuleSet};
use mekong_tables::{Ending, Tables};

const NAMES: [&str; 3] = ["KRvKN", "KRP5vK", "KNMvK"];

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let mut tables = Tables::default();
    for ending in Ending::with_needs(NAMES.map(|name| Ending::named(name, RuleSet::MAKRUK).unwrap())) {
        tables.insert(tables.solve(&ending, |_| {}).unwrap());
    }
    tables
});

fn sian() -> Engine {
    let mut engine = Engine::new(Network::strongest());
    engine.set_tables(TABLES.clone());
    engine
}

fn game(fen: &str) -> Game {
    Game::new(Position::from_fen(RuleSet::MAKRUK, Counting::Automatic, fen).unwrap())
}

#[test]
fn it_mates_inside_the_count_against_perfect_defence() {
    let mut engine = sian();
    for name in NAMES {
        let ending = Ending::named(name, RuleSet::MAKRUK).unwrap();
        let positions =
            (1_u64..).filter_map(|n| ending.position(RuleSet::MAKRUK, n.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20));
        let won = positions.filter_map(|position| Some((TABLES.verdict(&position).unwrap().winner()?, position)));
        for (winner, start) in won.take(20) {
            let mut game = Game::new(start);
            while game.outcome().is_none() {
                let mv = if game.position().turn() == winner {
                    engine.search(&game, &Limits::nodes(1000), &mut Unobserved).best_move().unwrap()
                } else {
                    TABLES.moves(game.position()).unwrap()[0].mv
                };
                game.apply(Action::Move(mv)).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner, Some(winner), "{}", game.start());
        }
    }
}

#[test]
fn a_mate_that_comes_too_late_scores_a_draw() {
    let score = |fen| sian().search(&game(fen), &Limits::depth(1), &mut Unobserved).lines[0].score;
    assert_eq!(score("8/8/8/4k3/8/7R/8/5K2 w - 32 5 1"), Score::Mate(14));
    assert_eq!(score("8/8/8/4k3/8/7R/8/5K2 w - 32 7 1"), Score::Centipawns(0));
}

#[test]
fn the_search_sees_a_table_coming() {
    // Taking the queen leaves a rook and a pawn against a bare king.
    let report = sian().search(&game("7k/8/8/3P4/8/8/m7/R3K3 w"), &Limits::depth(2), &mut Unobserved);
    assert_eq!(report.best_move().unwrap().to_string(), "a1a2");
    assert!(report.lines[0].score.value() > 19_000);
}

#[test]
fn it_sees_the_win_behind_a_count_of_its_own() {
    let position = Position::from_fen(RuleSet::MAKRUK, Counting::Declared, "k7/8/2K5/8/8/7n/8/3R4 w - 128 128 1");
    let game = Game::new(position.unwrap());
    let report = sian().search(&game, &Limits::depth(1), &mut Unobserved);
    assert!(report.lines[0].score.value() > 19_000);
}
