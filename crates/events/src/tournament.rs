use std::mem;

use crate::{Board, Change, Format, MAX_PLAYERS, MAX_SWISS_ROUNDS, Outcome, Pairing, Player, Refusal};

/// One section of players, and its rounds so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub(crate) format: Format,
    pub(crate) players: Vec<Player>,
    pub(crate) withdrawn: Vec<bool>,
    pub(crate) rounds: Vec<Vec<Board>>,
    /// Those who were there when the first round was paired. A round robin's table is theirs.
    pub(crate) starters: Vec<usize>,
}

impl Tournament {
    /// One with no players yet.
    pub fn new(format: Format) -> Tournament {
        Tournament { format, players: Vec::new(), withdrawn: Vec::new(), rounds: Vec::new(), starters: Vec::new() }
    }

    /// How its rounds are paired.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Everyone who has entered, in that order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// Whether the player has left.
    pub fn is_withdrawn(&self, player: usize) -> bool {
        self.withdrawn.get(player) == Some(&true)
    }

    /// The boards of each round that has been paired.
    pub fn rounds(&self) -> &[Vec<Board>] {
        &self.rounds
    }

    /// Makes a change. One that is refused leaves the tournament as it was.
    pub fn apply(&mut self, change: Change) -> Result<(), Refusal> {
        match change {
            Change::Enter { players } => self.enter(players),
            Change::Edit { player, details } => {
                check_name(&details)?;
                *self.players.get_mut(player).ok_or(Refusal::Unknown)? = details;
                Ok(())
            }
            Change::Withdraw { player } => {
                *self.withdrawn.get_mut(player).ok_or(Refusal::Unknown)? = true;
                Ok(())
            }
            Change::Return { player } => self.readmit(player),
            Change::Reformat { format } => self.reformat(format),
            Change::Pair { pairings } => self.pair(&pairings),
            Change::Unpair => self.unpair(),
            Change::Seat { pairing } => self.seat(pairing),
            Change::Score { round, board, game, outcome } => self.score(round, board, game, outcome),
        }
    }

    /// The players who have not withdrawn.
    pub(crate) fn present(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| !self.withdrawn[player]).collect()
    }

    /// All but those who withdrew without ever being paired.
    pub(crate) fn participants(&self) -> Vec<usize> {
        let mut takes_part: Vec<bool> = self.withdrawn.iter().map(|has_left| !has_left).collect();
        for player in self.rounds.iter().flatten().flat_map(|board| board.pairing.players()) {
            takes_part[player] = true;
        }
        (0..self.players.len()).filter(|&player| takes_part[player]).collect()
    }

    pub(crate) fn check_seats(&self, pairings: &[Pairing]) -> Result<(), Refusal> {
        let mut is_seated = vec![false; self.players.len()];
        for player in pairings.iter().flat_map(|pairing| pairing.players()) {
            if mem::replace(is_seated.get_mut(player).ok_or(Refusal::Unknown)?, true) {
                return Err(Refusal::SeatedTwice);
            }
        }
        Ok(())
    }

    pub(crate) fn check_finished(&self) -> Result<(), Refusal> {
        self.rounds.iter().flatten().all(Board::is_finished).then_some(()).ok_or(Refusal::Unfinished)
    }

    pub(crate) fn check_length(&self, format: Format) -> Result<(), Refusal> {
        let allowed = self.rounds.len().max(1)..=MAX_SWISS_ROUNDS;
        match format {
            Format::Swiss { rounds } if !allowed.contains(&rounds) => Err(Refusal::BadLength),
            _ => Ok(()),
        }
    }

    /// A board whose game is forfeited already if one of its players has withdrawn.
    pub(crate) fn new_board(&self, pairing: Pairing) -> Board {
        let mut board = Board::new(pairing);
        for game in &mut board.games {
            game.outcome = match (self.withdrawn[game.white], self.withdrawn[game.black]) {
                (false, false) => None,
                (false, true) => Some(Outcome::WhiteByForfeit),
                (true, false) => Some(Outcome::BlackByForfeit),
                (true, true) => Some(Outcome::BothAbsent),
            };
        }
        board
    }

    fn enter(&mut self, players: Vec<Player>) -> Result<(), Refusal> {
        players.iter().try_for_each(check_name)?;
        let count = self.players.len() + players.len();
        if count > MAX_PLAYERS {
            return Err(Refusal::TooManyPlayers);
        }
        self.fill_byes((self.players.len()..count).collect())?;
        self.players.extend(players);
        self.withdrawn.resize(count, false);
        Ok(())
    }

    fn readmit(&mut self, player: usize) -> Result<(), Refusal> {
        self.players.get(player).ok_or(Refusal::Unknown)?;
        if !self.participants().contains(&player) {
            self.fill_byes(vec![player])?;
        }
        self.withdrawn[player] = false;
        Ok(())
    }

    /// Finds latecomers a place in a knock-out that has begun. The lowest seeds lose their byes first.
    fn fill_byes(&mut self, latecomers: Vec<usize>) -> Result<(), Refusal> {
        if self.format != Format::KnockOut || self.rounds.is_empty() {
            return Ok(());
        }
        let [round] = &mut self.rounds[..] else { return Err(Refusal::NoPlace) };
        let mut byes: Vec<_> = round.iter_mut().filter(|board| board.pairing.black.is_none()).collect();
        if byes.len() < latecomers.len() {
            return Err(Refusal::NoPlace);
        }
        byes.sort_by_key(|board| board.pairing.white);
        for (board, latecomer) in byes.into_iter().rev().zip(latecomers) {
            *board = Board::new(Pairing { black: Some(latecomer), ..board.pairing });
        }
        Ok(())
    }

    fn reformat(&mut self, format: Format) -> Result<(), Refusal> {
        if !self.rounds.is_empty() && mem::discriminant(&format) != mem::discriminant(&self.format) {
            return Err(Refusal::Started);
        }
        self.check_length(format)?;
        self.format = format;
        Ok(())
    }

    fn pair(&mut self, pairings: &[Pairing]) -> Result<(), Refusal> {
        self.check_seats(pairings)?;
        if pairings.iter().all(|pairing| pairing.black.is_none()) && pairings.len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        // Not `check_finished`: looking at every round each time would make a replay quadratic.
        if self.rounds.last().is_some_and(|round| !round.iter().all(Board::is_finished)) {
            return Err(Refusal::Unfinished);
        }
        if let (Format::KnockOut, Some(boards)) = (self.format, self.rounds.last()) {
            let through: Vec<usize> = boards.iter().filter_map(Board::winner).collect();
            if !pairings.iter().flat_map(|pairing| pairing.players()).all(|player| through.contains(&player)) {
                return Err(Refusal::NoPlace);
            }
        }
        // Standings take room for each player in each round, so a made-up record must not have rounds without end.
        let most_rounds = match self.format {
            Format::Swiss { rounds } => rounds,
            Format::RoundRobin => 2 * MAX_PLAYERS,
            Format::KnockOut => MAX_PLAYERS.next_power_of_two().ilog2() as usize,
        };
        if self.rounds.len() >= most_rounds {
            return Err(Refusal::Over);
        }
        if self.rounds.is_empty() {
            self.starters = self.present();
        }
        self.rounds.push(pairings.iter().map(|&pairing| self.new_board(pairing)).collect());
        Ok(())
    }

    fn unpair(&mut self) -> Result<(), Refusal> {
        if self.rounds.last().ok_or(Refusal::Unknown)?.iter().any(Board::is_played) {
            return Err(Refusal::HasResult);
        }
        self.rounds.pop();
        Ok(())
    }
}

fn check_name(player: &Player) -> Result<(), Refusal> {
    if player.name.trim().is_empty() { Err(Refusal::NoName) } else { Ok(()) }
}
