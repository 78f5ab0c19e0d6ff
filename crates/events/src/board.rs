use serde::{Deserialize, Serialize};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// White won.
    White,
    /// A draw.
    Draw,
    /// Black won.
    Black,
    /// White wins, because Black did not play.
    WhiteByForfeit,
    /// Black wins, because White did not play.
    BlackByForfeit,
    /// Neither played, and both lose.
    BothAbsent,
}

impl Outcome {
    /// White's half points, and Black's.
    pub(crate) fn halves(self) -> [u32; 2] {
        match self {
            Outcome::White | Outcome::WhiteByForfeit => [2, 0],
            Outcome::Draw => [1, 1],
            Outcome::Black | Outcome::BlackByForfeit => [0, 2],
            Outcome::BothAbsent => [0, 0],
        }
    }

    pub(crate) fn is_forfeit(self) -> bool {
        !matches!(self, Outcome::White | Outcome::Draw | Outcome::Black)
    }
}

/// Two players who meet, or one who has a bye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pairing {
    /// Who has White, or the bye.
    pub white: usize,
    /// None for a bye.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub black: Option<usize>,
}

impl Pairing {
    /// The one or two players.
    pub fn players(self) -> impl Iterator<Item = usize> {
        [self.white].into_iter().chain(self.black)
    }

    pub(crate) fn has(self, player: usize) -> bool {
        self.white == player || self.black == Some(player)
    }

    pub(crate) fn bye(player: usize) -> Pairing {
        Pairing { white: player, black: None }
    }
}

/// A game that has been played, or is to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Game {
    /// Who has White.
    pub white: usize,
    /// Who has Black.
    pub black: usize,
    /// None until it is entered.
    #[cfg_attr(feature = "typescript", tsify(optional))]
    pub outcome: Option<Outcome>,
}

/// A pairing in a round, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Board {
    /// Who meet.
    pub pairing: Pairing,
    /// Empty for a bye. In a knock-out, each drawn game is followed by another.
    pub games: Vec<Game>,
}

impl Board {
    pub(crate) fn new(pairing: Pairing) -> Board {
        let game = pairing.black.map(|black| Game { white: pairing.white, black, outcome: None });
        Board { pairing, games: game.into_iter().collect() }
    }

    /// Whether no result is awaited.
    pub fn is_finished(&self) -> bool {
        self.games.iter().all(|game| game.outcome.is_some())
    }

    /// Who won the last game, or has the bye. Nobody if that game is awaited, drawn, or forfeited by both.
    pub fn winner(&self) -> Option<usize> {
        let Some(game) = self.games.last() else { return Some(self.pairing.white) };
        match game.outcome?.halves() {
            [2, _] => Some(game.white),
            [_, 2] => Some(game.black),
            _ => None,
        }
    }

    /// Whether a game has a result that is not a forfeit.
    pub(crate) fn is_played(&self) -> bool {
        self.games.iter().any(|game| game.outcome.is_some_and(|outcome| !outcome.is_forfeit()))
    }
}
