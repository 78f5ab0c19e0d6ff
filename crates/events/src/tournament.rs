use std::collections::BTreeSet;
use std::mem;

use crate::{Board, Change, Format, MAX_SWISS_ROUNDS, Player, Refusal, Regulations, Unplayed};

/// One section of players, and its rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(crate) format: Format,
    pub(crate) players: Vec<Player>,
    pub(crate) withdrawn: Vec<bool>,
    pub(crate) rounds: Vec<Vec<Board>>,
    /// Those who were there when the first round was paired. A round robin's table is theirs.
    pub(crate) starters: Vec<usize>,
    pub(crate) regulations: Regulations,
    /// The half-point byes, as round and player.
    pub(crate) excused: BTreeSet<(usize, usize)>,
    /// Whether the last board of the last round is for third place.
    pub(crate) has_third_place_board: bool,
}

impl Tournament {
    /// One with no players yet. A Swiss tournament needs 1 to [`MAX_SWISS_ROUNDS`] rounds.
    ///
    /// It counts unplayed games by [`Unplayed::OwnScore`], so that changes that were saved without regulations replay to
    /// the same standings. Begin a new event with [`Change::Regulate`] and [`Regulations::default`].
    pub fn new(format: Format) -> Result<Tournament, Refusal> {
        let mut tournament = Tournament {
            format,
            players: Vec::new(),
            withdrawn: Vec::new(),
            rounds: Vec::new(),
            starters: Vec::new(),
            regulations: Regulations { unplayed: Unplayed::OwnScore, ..Regulations::default() },
            excused: BTreeSet::new(),
            has_third_place_board: false,
        };
        tournament.reformat(format)?;
        Ok(tournament)
    }

    /// How its rounds are paired.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Everyone who has entered, in that order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Whether the player has left. It is false for a number that is nobody's.
    pub fn is_withdrawn(&self, player: usize) -> bool {
        self.withdrawn.get(player) == Some(&true)
    }

    /// The boards of each round that has been paired.
    pub fn rounds(&self) -> &[Vec<Board>] {
        &self.rounds
    }

    /// Makes a change. One that is refused leaves the tournament as it was.
    pub fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        if self.has_third_place_board {
            return self.make_beside_third_place(change);
        }
        self.make(change)?;
        self.add_third_place_board();
        Ok(())
    }

    pub(crate) fn make(&mut self, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Enter { players } => self.enter(players),
            Change::Edit { player, details } => self.edit(player, details),
            Change::Withdraw { player } => self.withdraw(player),
            Change::Return { player } => self.readmit(player),
            Change::Reformat { format } => self.reformat(format),
            Change::Pair { pairings } => self.pair(&pairings),
            Change::Unpair => self.unpair(),
            Change::Seat { pairing } => self.seat(pairing),
            Change::Score { round, board, game, outcome } => self.score(round, board, game, outcome),
            Change::Regulate { regulations } => {
                self.regulations = regulations;
                Ok(())
            }
            Change::Excuse { player, round } => self.excuse(player, round),
            Change::Unexcuse { player, round } => self.unexcuse(player, round),
        }
    }

    fn reformat(&mut self, format: Format) -> Result<(), Refusal> {
        if !self.rounds.is_empty() && mem::discriminant(&format) != mem::discriminant(&self.format) {
            return Err(Refusal::Started);
        }
        if let Format::Swiss { rounds } = format
            && !(self.rounds.len().max(1)..=MAX_SWISS_ROUNDS).contains(&rounds)
        {
            return Err(Refusal::BadLength);
        }
        self.format = format;
        self.excused.retain(|&(round, _)| matches!(format, Format::Swiss { rounds } if round < rounds));
        Ok(())
    }
}
