//! Which tables there are, and which a position needs.

use std::fmt;

use mekong_rules::{Board, CheckRule, Color, Counting, LeapRights, LongGame, Position, Role, RuleSet, Setup, Square};

use crate::compact;
use crate::deadline::{Deadline, simple_chaser};
use crate::material::{Arranged, MOST, Material};

/// Why no table can answer for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotCovered {
    /// It has this many men, kings included: more than five, or five with a pawn or with no bare king.
    #[error("the tables cover endings of up to four men, and of five against a bare king with no pawn; this has {0}")]
    TooManyMen(usize),
    /// The rule set is Makpong.
    #[error("the tables do not cover Makpong")]
    Makpong,
    /// A king or a queen may still leap.
    #[error("the tables do not cover positions in which a king or queen may still leap")]
    LeapRights,
    /// A simple count runs with material that cannot have one.
    #[error("a simple count runs only while exactly one side has a rook, bishop or knight")]
    StrayCount,
    /// The rule set is Kar Ouk.
    #[error("the tables do not cover Kar Ouk")]
    KarOuk,
}

/// Why a name gives no ending.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownEnding {
    /// This name is not written as an ending, or has more than five men, or men that no side can own.
    #[error("'{0}' is not an ending of up to five men, written like KRvK, KSPvK or KRvKN")]
    Malformed(String),
    /// The ending with this name is always drawn in the rule set, and has no table.
    #[error("{0} is always drawn in this rule set, and needs no table")]
    Drawn(String),
    /// The name is sound, but the tables do not cover it.
    #[error(transparent)]
    NotCovered(#[from] NotCovered),
}

/// What one table holds. It prints as a name that is fit for a file: `KRvK`, or `KRP4vK.makruk`, where the pawn is on
/// its fourth rank and the count matters. A part of an ending prints as `KSMMvK-mixed`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    pub(crate) material: Material,
    /// None if no move can bring a new deadline and still win. The distance to mate then serves every rule set.
    pub(crate) rules: Option<RuleSet>,
    /// Set for one part of a compact table.
    pub(crate) queens: Option<Queens>,
}

/// A queen keeps the colour of its square, so no move leads from one of these to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Queens {
    Alike,
    Mixed,
}

impl Queens {
    pub(crate) fn on(squares: impl Iterator<Item = Square>) -> Queens {
        let colors = squares.fold(0, |seen, square| seen | 1 << ((square.file() + square.rank()) % 2));
        if colors == 0b11 { Queens::Mixed } else { Queens::Alike }
    }
}

impl Ending {
    /// The most men in an ending, kings included.
    pub const MAX_MEN: usize = MOST + 2;

    /// None for material that needs no table.
    pub(crate) fn new(material: Material, rules: RuleSet) -> Option<Ending> {
        let long_game = rules.long_game();
        // Two queens may still mate after the bare king's capture has ended a simple count.
        let may_reset = long_game == LongGame::SimpleCount
            && material.men().len() == MOST
            && material.count(|piece| piece.role == Role::Queen) >= 2;
        if material.is_pawnless_chase() && !may_reset {
            return (!material.is_dead()).then_some(Ending { material, rules: None, queens: None });
        }
        let is_drawn = material.is_dead() || long_game == LongGame::BareKingDraws && material.is_chase();
        // Rule sets that differ only in their leaps share a table.
        let rules = RuleSet::all().find(|first| first.long_game() == long_game && first.draws() == rules.draws());
        (!is_drawn).then_some(Ending { material, rules, queens: None })
    }

    /// The ending written like `KRvKN`, with `S` for a bishop and `M` for a queen. A pawn is on its third rank, unless
    /// a 4 or 5 follows it. Either side may come first.
    pub fn named(name: &str, rules: RuleSet) -> Result<Ending, UnknownEnding> {
        let material = Material::parse(name).filter(Material::is_possible);
        let material = material.ok_or_else(|| UnknownEnding::Malformed(name.into()))?;
        check_covered(&material, rules)?;
        Ending::new(material, rules).ok_or_else(|| UnknownEnding::Drawn(name.into()))
    }

    /// The ending that prints as `name`.
    pub(crate) fn printed_as(name: &str) -> Option<Ending> {
        let (material, rules) = name.split_once('.').map_or((name, Ok(RuleSet::MAKRUK)), |(m, id)| (m, id.parse()));
        let whole = Ending::named(material.split('-').next()?, rules.ok()?).ok()?;
        let mut printed = [None, Some(Queens::Alike), Some(Queens::Mixed)].into_iter().map(|queens| whole.part(queens));
        printed.find(|ending| ending.to_string() == name)
    }

    /// Every ending of `rules` with at most this many men, each after those that it needs.
    pub fn all(rules: RuleSet, men: usize) -> Result<Vec<Ending>, NotCovered> {
        check_rules(rules)?;
        let letters = ["", "R", "N", "S", "M", "P"];
        let names = letters
            .iter()
            .flat_map(|a| letters.map(|b| (a, b)))
            .flat_map(|(a, b)| letters.iter().map(move |c| format!("K{a}{b}{c}vK")).chain([format!("K{a}vK{b}")]));
        let endings = names.filter_map(|name| Ending::named(&name, rules).ok());
        Ok(Ending::with_needs(endings.filter(|ending| ending.men() <= men)))
    }

    /// The endings that probing `position` and playing on from it needs, each after those that it needs itself.
    pub fn needed_for(position: &Position) -> Result<Vec<Ending>, NotCovered> {
        Ok(Ending::with_needs(Ending::new(arrange(position)?.material, position.rules())))
    }

    /// As [`Ending::needed_for`], but where a table splits by the colours of the queens' squares, only the part that
    /// holds `position`. That takes about half the time and memory.
    pub fn least_for(position: &Position) -> Result<Vec<Ending>, NotCovered> {
        let ending = Ending::new(arrange(position)?.material, position.rules());
        Ok(Ending::with_needs(ending.map(|ending| ending.part_with(position.board()))))
    }

    /// Whether it has five men and yet is quick and small enough for a phone: two queens and a bishop, a knight or a
    /// third queen, against a bare king.
    pub fn is_compact(&self) -> bool {
        compact::suits(&self.material)
    }

    /// The part that holds this board, or the whole if it has no parts.
    pub(crate) fn part_with(&self, board: &Board) -> Ending {
        self.part(Some(Queens::on(board.role(Role::Queen))))
    }

    pub(crate) fn part(&self, queens: Option<Queens>) -> Ending {
        Ending { queens: queens.filter(|_| self.is_compact()), ..self.clone() }
    }

    /// These endings and all that they can turn into, each after those that it needs.
    pub fn with_needs(endings: impl IntoIterator<Item = Ending>) -> Vec<Ending> {
        fn add(ending: Ending, order: &mut Vec<Ending>) {
            if !order.contains(&ending) {
                let next = ending.material.changes().map(|change| ending.material.after(change).material);
                next.filter_map(|material| ending.becomes(material)).for_each(|next| add(next, order));
                order.push(ending);
            }
        }
        let mut order = Vec::new();
        endings.into_iter().for_each(|ending| add(ending, &mut order));
        order
    }

    /// How many men it has, kings included.
    pub fn men(&self) -> usize {
        self.material.men().len() + 2
    }

    /// The position that the low 32 bits of `number` stand for, if it is possible, with a count that is due started.
    /// Random numbers give random positions. White has the better material.
    pub fn position(&self, rules: RuleSet, number: u64) -> Option<Position> {
        let digit = |place: usize| (number >> (1 + 6 * place)) as usize;
        let mut board = Board::empty();
        for (place, color) in Color::ALL.into_iter().enumerate() {
            board.put(Square::from_index(digit(place)), Role::King.of(color));
        }
        (2..).zip(self.material.men()).for_each(|(place, man)| board.put(man.square(digit(place)), man.piece));
        (board.occupied().len() as usize == self.men()).then_some(())?;
        self.queens.is_none_or(|queens| queens == Queens::on(board.role(Role::Queen))).then_some(())?;
        let setup = Setup::new(board, Color::ALL[number as usize & 1]);
        let mut position = Position::from_setup(rules, Counting::Automatic, setup).ok()?;
        position.start_due_count();
        Some(position)
    }

    pub(crate) fn becomes(&self, material: Material) -> Option<Ending> {
        Ending::new(material, self.rules.unwrap_or(RuleSet::MAKRUK))
    }

    pub(crate) fn deadline_after(&self, material: &Material, by_chaser: bool) -> Deadline {
        self.rules.map_or(Deadline::RunsOn, |rules| Deadline::after(rules, &self.material, material, by_chaser))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.material.fmt(f)?;
        f.write_str(match self.queens {
            None => "",
            Some(Queens::Alike) => "-alike",
            Some(Queens::Mixed) => "-mixed",
        })?;
        self.rules.map_or(Ok(()), |rules| write!(f, ".{rules}"))
    }
}

fn check_rules(rules: RuleSet) -> Result<(), NotCovered> {
    match rules.check() {
        CheckRule::KingMayFlee => Ok(()),
        CheckRule::KingStands => Err(NotCovered::Makpong),
        _ => Err(NotCovered::KarOuk),
    }
}

fn check_covered(material: &Material, rules: RuleSet) -> Result<(), NotCovered> {
    check_rules(rules)?;
    let is_too_large = material.men().len() == MOST && !material.is_pawnless_chase();
    if is_too_large { Err(NotCovered::TooManyMen(Ending::MAX_MEN)) } else { Ok(()) }
}

/// The men of a position that the tables cover.
pub(crate) fn arrange(position: &Position) -> Result<Arranged, NotCovered> {
    let (rules, men) = (position.rules(), position.board().occupied().len() as usize);
    if men > Ending::MAX_MEN {
        return Err(NotCovered::TooManyMen(men));
    }
    let arranged = Arranged::of(position.board());
    check_covered(&arranged.material, rules)?;
    let is_simple_count = rules.long_game() == LongGame::SimpleCount && position.count().is_some();
    if position.leaps() != LeapRights::NONE {
        Err(NotCovered::LeapRights)
    } else if is_simple_count && simple_chaser(&arranged.material).is_none() {
        Err(NotCovered::StrayCount)
    } else {
        Ok(arranged)
    }
}
