//! What a level can do in single positions, which are drawn from seeded games and judged at full strength.

use std::fmt;

use mekong_engine::lab::{Random, exchange};
use mekong_engine::{Level, Limits, Line, Score, Unobserved};
use mekong_rules::{Board, ByColor, Color, Counting, Game, Move, Position, Role, RuleSet, Setup, Square};

use super::players::{Player, Table, gives_mate};

const JUDGE_NODES: u64 = 150_000;
const DEFENDER: Player = Player::Sian(30_000);

/// So many out of so many.
#[derive(Clone, Copy)]
pub struct Share(pub usize, pub usize);

impl Share {
    /// Prints each position that fails, so that it can be looked at.
    fn of(cases: &[Position], mut passes: impl FnMut(&Position) -> bool) -> Share {
        let failed =
            cases.iter().filter(|position| !passes(position)).inspect(|position| eprintln!("  fails {position}"));
        Share(cases.len() - failed.count(), cases.len())
    }

    pub fn percent(self) -> f64 {
        100.0 * self.0 as f64 / self.1 as f64
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} ({:.1}%)", self.0, self.1, self.percent())
    }
}

fn material(position: &Position, side: Color) -> i32 {
    let signed = |piece: mekong_rules::Piece| exchange::value(piece.role) * if piece.color == side { 1 } else { -1 };
    position.board().pieces().map(|(_, piece)| signed(piece)).sum()
}

fn wins_a_piece(position: &Position, mv: Move) -> bool {
    exchange::wins_at_least(position, mv, exchange::PIECE)
}

/// A mate in two or three, or a combination that wins a piece within three moves but not by the first alone.
fn is_tactic(position: &Position, line: &Line) -> bool {
    let later = line.moves.iter().take(6).fold(position.clone(), |now, &mv| now.after(mv));
    let gain = material(&later, position.turn()) - material(position, position.turn());
    match line.score {
        Score::Mate(moves) => (2..=3).contains(&moves),
        Score::Centipawns(_) => gain >= exchange::PIECE && !exchange::wins_at_least(position, line.moves[0], 1),
    }
}

impl Table {
    fn judge(&mut self, position: &Position, nodes: u64, lines: usize) -> Vec<Line> {
        let mut limits = Limits::nodes(nodes);
        limits.lines = lines;
        self.sian.search(&Game::new(position.clone()), &limits, &mut Unobserved).lines
    }

    fn choice(&mut self, level: Level, position: &Position) -> Move {
        self.turn(level.into(), &Game::new(position.clone()), position.hash() >> 11).mv
    }

    /// `wanted` cases, a few from each of some games between weak players.
    fn collect<T>(
        &mut self,
        rules: RuleSet,
        wanted: usize,
        mut case: impl FnMut(&mut Table, &Position) -> Option<T>,
    ) -> Vec<T> {
        let mut cases = Vec::new();
        for seed in 0.. {
            let start = Game::new(Position::start(rules, Counting::Declared));
            let game = self.play_out(start, ByColor([Level::Easy.into(); 2]), seed);
            let positions = game.moves().skip(16).take(120).step_by(3).map(|(position, _)| position);
            cases.extend(positions.filter_map(|position| case(self, position)).take(3));
            if cases.len() >= wanted {
                break;
            }
        }
        cases.truncate(wanted);
        cases
    }

    /// The one move that is far better than any other, if its line is of the kind wanted. A short search picks the
    /// positions that are worth the judge's time.
    fn only_move(&mut self, position: &Position, is_wanted: impl Fn(&Line) -> bool) -> Option<Move> {
        let mut clear_best = |nodes| {
            let [best, second] = <[Line; 2]>::try_from(self.judge(position, nodes, 2)).ok()?;
            let is_clear = best.score.value() >= second.score.value() + exchange::PIECE;
            (is_clear && !matches!(second.score, Score::Mate(1..)) && is_wanted(&best)).then_some(best.moves[0])
        };
        clear_best(JUDGE_NODES / 15).and_then(|_| clear_best(JUDGE_NODES))
    }

    pub fn mates_in_one(&mut self, level: Level, rules: RuleSet, cases: usize) -> Share {
        let has_mate = |position: &Position| position.legal_moves().iter().any(|&mv| gives_mate(position, mv));
        let cases = self.collect(rules, cases, |_, position| has_mate(position).then(|| position.clone()));
        Share::of(&cases, |position| gives_mate(position, self.choice(level, position)))
    }

    /// Where taking a free piece is the only good move.
    pub fn takes_free_pieces(&mut self, level: Level, rules: RuleSet, cases: usize) -> Share {
        let cases = self.collect(rules, cases, |table, position| {
            position.legal_moves().iter().find(|&&mv| wins_a_piece(position, mv))?;
            table.only_move(position, |best| wins_a_piece(position, best.moves[0])).map(|_| position.clone())
        });
        Share::of(&cases, |position| wins_a_piece(position, self.choice(level, position)))
    }

    /// In an undecided game where some move would hang a piece: the move hangs none, or the judge finds it sound.
    pub fn keeps_its_pieces(&mut self, level: Level, rules: RuleSet, cases: usize) -> Share {
        let cases = self.collect(rules, cases, |table, position| {
            position.legal_moves().iter().find(|&&mv| exchange::hangs_a_piece(position, mv))?;
            (position.move_number() > 10 && table.judge(position, 2000, 1)[0].score.value().abs() < 600)
                .then(|| position.clone())
        });
        Share::of(&cases, |position| {
            let mv = self.choice(level, position);
            !exchange::hangs_a_piece(position, mv) || {
                let best = self.judge(position, JUDGE_NODES, 1)[0].score.value();
                let reply =
                    self.judge(&position.after(mv), JUDGE_NODES, 1).first().map_or(0, |line| line.score.value());
                best + reply < exchange::PIECE
            }
        })
    }

    pub fn solves_tactics(&mut self, level: Level, rules: RuleSet, cases: usize) -> Share {
        let cases = self.collect(rules, cases, |table, position| {
            Some((position.clone(), table.only_move(position, |best| is_tactic(position, best))?))
        });
        let (positions, solutions): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
        let mut solutions = solutions.into_iter();
        Share::of(&positions, |position| Some(self.choice(level, position)) == solutions.next())
    }

    /// Random positions with a rook or more, in which full strength proves a mate: within half the moves left
    /// against a bare king, or in the casual rules within eight moves against a king with one companion.
    pub fn won_endings(&mut self, rules: RuleSet, cases: usize) -> Vec<Position> {
        let mut random = Random(1);
        let endings = std::iter::repeat_with(|| random_ending(rules, &mut random)).flatten().filter(|position| {
            let most = position.count().map_or(8, |count| i32::from(count.moves_left()) / 2);
            let best = self.judge(position, JUDGE_NODES, 1);
            best.first().is_some_and(|line| matches!(line.score, Score::Mate(moves) if (2..=most).contains(&moves)))
        });
        endings.take(cases).collect()
    }

    pub fn finishes(&mut self, level: Level, rules: RuleSet, cases: usize) -> Share {
        let endings = self.won_endings(rules, cases);
        self.wins_from(&endings, level.into(), DEFENDER)
    }

    pub fn wins_from(&mut self, endings: &[Position], player: Player, defender: Player) -> Share {
        Share::of(endings, |position| {
            let game = self.play_out(Game::new(position.clone()), ByColor([player, defender]), position.hash() >> 12);
            game.outcome().is_some_and(|outcome| outcome.winner == Some(Color::White))
        })
    }
}

fn random_ending(rules: RuleSet, random: &mut Random) -> Option<Position> {
    let mut pieces = vec![Role::King.of(Color::White), Role::King.of(Color::Black), Role::Rook.of(Color::White)];
    for _ in 0..random.below(3) {
        pieces.push(random.pick(&[Role::Queen, Role::Bishop, Role::Knight, Role::Rook])?.of(Color::White));
    }
    if rules == RuleSet::OUK_CASUAL {
        pieces.push(random.pick(&[Role::Pawn, Role::Queen, Role::Bishop])?.of(Color::Black));
    }
    let mut board = Board::empty();
    for &piece in &pieces {
        board.put(Square::from_index(random.below(64) as usize), piece);
    }
    let is_whole = board.occupied().len() as usize == pieces.len();
    let mut position = Position::from_setup(rules, Counting::Declared, Setup::new(board, Color::White)).ok()?;
    position.start_due_count();
    (is_whole && position.outcome().is_none()).then_some(position)
}
