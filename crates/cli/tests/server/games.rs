//! Real wins over the levels, played by the engine at full strength.

use std::sync::LazyLock;

use mekong_engine::{ENGINE_VERSION, Engine, Level, Limits, Network, Opponent, Unobserved};
use mekong_rules::{Action, Color, Counting, Game, Position, RuleSet};
use serde_json::{Value, json};

fn wins(rules: RuleSet, level: Level, player: Color, first_seed: u64) -> impl Iterator<Item = Value> {
    let nodes = if level == Level::Expert { 60_000 } else { 4000 };
    (first_seed..).filter_map(move |seed| {
        let (computer, mut engine) = (Opponent::new(Network::levels(), level, seed), Engine::new(Network::levels()));
        let mut game = Game::new(Position::start(rules, Counting::Declared));
        while game.outcome().is_none() {
            if game.position().turn() == player {
                let mv = engine.search(&game, &Limits::nodes(nodes), &mut Unobserved).best_move()?;
                game.apply(Action::Move(mv)).unwrap();
            } else {
                computer.turn(&game)?.actions().for_each(|action| game.apply(action).unwrap());
            }
        }
        let actions: Vec<String> = game.actions().iter().map(ToString::to_string).collect();
        (game.outcome()?.winner == Some(player)).then(|| {
            json!({
                "variant": rules.id(), "level": level.id(), "seed": seed, "engine": ENGINE_VERSION,
                "color": player.id(), "actions": actions,
            })
        })
    })
}

/// Makruk, as White, the longest first.
pub static EASY: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut games: Vec<Value> = wins(RuleSet::MAKRUK, Level::Easy, Color::White, 1).take(52).collect();
    games.sort_by_key(|game| -moves(game));
    games
});
/// Casual Ouk, as Black.
pub static NORMAL: LazyLock<Value> =
    LazyLock::new(|| wins(RuleSet::OUK_CASUAL, Level::Normal, Color::Black, 1000).next().unwrap());
/// Makruk, as White, with nearly the largest seed.
pub static EXPERT: LazyLock<Value> =
    LazyLock::new(|| wins(RuleSet::MAKRUK, Level::Expert, Color::White, (1 << 53) - 100).next().unwrap());

/// The player's moves.
pub fn moves(win: &Value) -> i64 {
    let actions = win["actions"].as_array().unwrap();
    actions.iter().filter(|action| !action.as_str().unwrap().starts_with("count")).count().div_ceil(2) as i64
}

pub fn changed(win: &Value, changes: Value) -> Value {
    let mut win = win.clone();
    win.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    win
}
