use mekong_engine::lab::Random;
use mekong_engine::{Engine, Limits, Unobserved};
use mekong_rules::{Action, Counting, Game, Position, RuleSet};

/// A game of `plies` random moves.
pub fn played_at_random(rules: RuleSet, plies: u32, random: &mut Random) -> Game {
    loop {
        let mut game = Game::new(Position::start(rules, Counting::Automatic));
        let is_played = (0..plies).all(|_| {
            let mv = random.pick(&game.position().legal_moves());
            mv.is_some_and(|mv| game.apply(Action::Move(mv)).is_ok())
        });
        if is_played {
            return game;
        }
    }
}

/// A game of `plies` random moves, after which a short search finds neither side ahead by more than `tolerance`.
pub fn random(rules: RuleSet, plies: u32, tolerance: i32, engine: &mut Engine, random: &mut Random) -> Game {
    loop {
        let game = played_at_random(rules, plies, random);
        let report = engine.search(&game, &Limits::depth(6), &mut Unobserved);
        if report.lines.first().is_some_and(|line| line.score.value().abs() <= tolerance) {
            return game;
        }
    }
}
