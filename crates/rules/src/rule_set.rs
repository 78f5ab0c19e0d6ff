use std::fmt;
use std::str::FromStr;

/// Which first-move leaps the king and the queen have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Leaps {
    /// Neither leaps.
    None,
    /// The king makes any knight's move. The queen needs both squares in front of it empty.
    Free,
    /// The king leaps to its second rank, unless an enemy rook has come to its rank or file. The queen may jump.
    Club,
}

/// How a long game is brought to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LongGame {
    /// A bare king draws at once.
    BareKingDraws,
    /// Piece and board counts, once no pawn is left.
    ThaiCount,
    /// As the Thai count but one move shorter, with a board count for a side of three pieces or fewer.
    KhmerCount,
    /// One count, when a side has no rook, bishop or knight left.
    SimpleCount,
}

/// What a king in check may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CheckRule {
    /// It may step to any safe square.
    KingMayFlee,
    /// It may only capture the one checking piece.
    KingStands,
    /// Nothing: the first check wins, so a side in check has no legal move.
    FirstCheckWins,
}

/// The finer points of what draws a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Draws {
    /// A repetition has the same side to move, and too little material to mate draws at once.
    Usual,
    /// As in Thai competitions. A repetition may have either side to move, and only two bare kings draw at once.
    /// A bare king that takes the last pawn counts that move, and a win on time needs enough to force mate.
    Competition,
}

/// The game that a rule set is a way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Ouk Chatrang.
    Ouk,
    /// Makruk.
    Makruk,
}

impl Family {
    /// Both games.
    pub const ALL: [Family; 2] = [Family::Ouk, Family::Makruk];

    /// Its id in the app and the API.
    pub const fn id(self) -> &'static str {
        match self {
            Family::Ouk => "ouk",
            Family::Makruk => "makruk",
        }
    }
}

/// One of the named rule sets. It prints and parses as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    leaps: Leaps,
    long_game: LongGame,
    check: CheckRule,
    draws: Draws,
}

impl RuleSet {
    /// `ouk-casual`: Ouk Chatrang as played in cafés.
    pub const OUK_CASUAL: RuleSet = RuleSet::new(Leaps::Free, LongGame::BareKingDraws);
    /// `ouk`, also `cambodian`: Ouk Chatrang as played in clubs.
    pub const OUK: RuleSet = RuleSet::new(Leaps::Club, LongGame::KhmerCount);
    /// `makruk`: standard Makruk.
    pub const MAKRUK: RuleSet = RuleSet::new(Leaps::None, LongGame::ThaiCount);
    /// `makruk-school`: Makruk with the simple count.
    pub const MAKRUK_SCHOOL: RuleSet = RuleSet::new(Leaps::None, LongGame::SimpleCount);
    /// `makruk-old`: Makruk with the privilege moves.
    pub const MAKRUK_OLD: RuleSet = RuleSet::new(Leaps::Free, LongGame::SimpleCount);
    /// `makpong`: the Thai tie-break.
    pub const MAKPONG: RuleSet = RuleSet { check: CheckRule::KingStands, ..RuleSet::MAKRUK };
    /// `kar-ouk`, also `karouk`: club Ouk in which the first check wins.
    pub const KAR_OUK: RuleSet = RuleSet { check: CheckRule::FirstCheckWins, ..RuleSet::OUK };
    /// `makruk-competition`: Makruk with the draws of Thai competitions.
    pub const MAKRUK_COMPETITION: RuleSet = RuleSet { draws: Draws::Competition, ..RuleSet::MAKRUK };

    /// Self-play files hold a rule set's place in this list, so a new one goes last.
    const NAMED: [(&'static str, RuleSet, Family); 8] = [
        ("ouk-casual", RuleSet::OUK_CASUAL, Family::Ouk),
        ("ouk", RuleSet::OUK, Family::Ouk),
        ("makruk", RuleSet::MAKRUK, Family::Makruk),
        ("makruk-school", RuleSet::MAKRUK_SCHOOL, Family::Makruk),
        ("makruk-old", RuleSet::MAKRUK_OLD, Family::Makruk),
        ("makpong", RuleSet::MAKPONG, Family::Makruk),
        ("kar-ouk", RuleSet::KAR_OUK, Family::Ouk),
        ("makruk-competition", RuleSet::MAKRUK_COMPETITION, Family::Makruk),
    ];

    const fn new(leaps: Leaps, long_game: LongGame) -> RuleSet {
        RuleSet { leaps, long_game, check: CheckRule::KingMayFlee, draws: Draws::Usual }
    }

    /// Every rule set.
    pub fn all() -> impl Iterator<Item = RuleSet> {
        RuleSet::NAMED.into_iter().map(|(_, rules, _)| rules)
    }

    /// Its id on the command line and in records.
    pub fn id(self) -> &'static str {
        self.entry().0
    }

    /// The game that it belongs to.
    ///
    /// ```
    /// use mekong_rules::{Family, RuleSet};
    ///
    /// let ouk: Vec<_> = RuleSet::all().filter(|rules| rules.family() == Family::Ouk).collect();
    /// assert_eq!(ouk, [RuleSet::OUK_CASUAL, RuleSet::OUK, RuleSet::KAR_OUK]);
    /// ```
    pub fn family(self) -> Family {
        self.entry().2
    }

    fn entry(self) -> (&'static str, RuleSet, Family) {
        *RuleSet::NAMED.iter().find(|(_, rules, _)| *rules == self).expect("only named rule sets can be made")
    }

    /// Its leaps.
    #[inline]
    pub const fn leaps(self) -> Leaps {
        self.leaps
    }

    /// How it ends a long game.
    #[inline]
    pub const fn long_game(self) -> LongGame {
        self.long_game
    }

    /// What a king in check may do.
    #[inline]
    pub const fn check(self) -> CheckRule {
        self.check
    }

    /// The finer points of its draws.
    #[inline]
    pub const fn draws(self) -> Draws {
        self.draws
    }

    /// Whether it has piece and board counts. The others draw for lack of progress instead.
    #[inline]
    pub const fn has_board_count(self) -> bool {
        matches!(self.long_game, LongGame::ThaiCount | LongGame::KhmerCount)
    }
}

/// [`RuleSet::OUK_CASUAL`].
impl Default for RuleSet {
    fn default() -> RuleSet {
        RuleSet::OUK_CASUAL
    }
}

/// An id that names no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule set '{0}': choose one of {ids}", ids = RuleSet::NAMED.map(|(id, ..)| id).join(", "))]
pub struct UnknownRuleSet(String);

impl FromStr for RuleSet {
    type Err = UnknownRuleSet;

    fn from_str(text: &str) -> Result<RuleSet, UnknownRuleSet> {
        let others = [("cambodian", RuleSet::OUK), ("karouk", RuleSet::KAR_OUK)];
        let mut names = RuleSet::NAMED.into_iter().map(|(id, rules, _)| (id, rules)).chain(others);
        let found = names.find(|(id, _)| id.eq_ignore_ascii_case(text));
        found.map(|(_, rules)| rules).ok_or_else(|| UnknownRuleSet(text.to_owned()))
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
