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
    fn of<T>(cases: &[T], passes: impl FnMut(&&T) -> bool) -> Share {
        Share(cases.iter().filter(passes).count(), cases.len())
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
            let positions = game.moves().step_by(3).map(|(position, _)| position);
            cases.extend(positions.filter_map(|position| case(self, position)).take(3));
            if cases.len() >= wanted {
                break;
            }
        }
        cases.truncate(wanted);
        cases
    }

    /// The one move that is far better than any other.
    fn only_move(&mut self, position: &Position) -> Option<Line> {
        let mut clear_best = |nodes| {
            let [best, second] = <[Line; 2]>::try_from(self.judge(position, nodes, 2)).ok()?;
            let is_clear = best.score.value() >= second.score.value() + exchange::PIECE;
            (is_clear && !matches!(second.score, Score::Mate(1..))).then_some(best)
        };
        clear_best(JUDGE_NODES / 30).and_then(|_| clear_best(JUDGE_NODES))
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
            table.only_move(position).filter(|best| wins_a_piece(position, best.moves[0])).map(|_| position.clone())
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

    /// Mates in two or three, and combinations that win a piece within three moves but not by the first alone.
    pub fn solves_tactics(&mut self, level: Level, rules: RuleSet, cases: usize) -> Share {
        let cases = self.collect(rules, cases, |table, position| {
            let best = table.only_move(position)?;
            let (us, first) = (position.turn(), best.moves[0]);
            let later = best.moves.iter().take(6).fold(position.clone(), |now, &mv| now.after(mv));
            let is_tactic = match best.score {
                Score::Mate(moves) => (2..=3).contains(&moves),
                Score::Centipawns(_) => {
                    !exchange::wins_at_least(position, first, 1)
                        && material(&later, us) >= material(position, us) + exchange::PIECE
                }
            };
            is_tactic.then(|| (position.clone(), first))
        });
        Share::of(&cases, |(position, solution)| self.choice(level, position) == *solution)
    }

    /// From random positions with a rook or more, in which full strength proves a mate: within half the moves left
    /// against a bare king, or in the casual rules within eight moves against a king with one companion.
    pub fn finishes(&mut self, level: Level, rules: RuleSet, cases: usize) -> Share {
        let mut random = Random(1);
        let endings = std::iter::repeat_with(|| random_ending(rules, &mut random)).flatten().filter(|position| {
            let most = position.count().map_or(8, |count| i32::from(count.moves_left()) / 2);
            let best = self.judge(position, JUDGE_NODES, 1);
            best.first().is_some_and(|line| matches!(line.score, Score::Mate(moves) if (2..=most).contains(&moves)))
        });
        let cases: Vec<Position> = endings.take(cases).collect();
        Share::of(&cases, |&position| {
            let game =
                self.play_out(Game::new(position.clone()), ByColor([level.into(), DEFENDER]), position.hash() >> 12);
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
