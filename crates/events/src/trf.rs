//! FIDE's Tournament Report File, TRF-16. Each field has its fixed columns.

use std::iter;

use crate::{Board, Format, Refusal, Sex, TieBreak, Tournament};

const NAME_WIDTH: usize = 33;

/// One of the file's rounds, for one player.
#[derive(Clone, Copy)]
struct Cell {
    opponent: Option<usize>,
    color: char,
    result: char,
}

impl Cell {
    fn without_game(result: char) -> Cell {
        Cell { opponent: None, color: '-', result }
    }

    fn halves(self) -> u32 {
        match self.result {
            '1' | '+' | 'U' => 2,
            '=' | 'H' => 1,
            _ => 0,
        }
    }
}

fn one_line(text: &str) -> String {
    text.split(|letter: char| letter.is_whitespace() || letter.is_control()).collect::<Vec<_>>().join(" ")
}

fn code(tie_break: TieBreak) -> &'static str {
    match tie_break {
        TieBreak::DirectEncounter => "DE",
        TieBreak::Progressive => "PS",
        TieBreak::Buchholz => "BH",
        TieBreak::BuchholzCut => "BH/C1",
        TieBreak::SonnebornBerger => "SB",
        TieBreak::Wins => "WON",
    }
}

impl Tournament {
    /// The tournament as FIDE's TRF, which pairing programs read. `date` is the year, the month and the day.
    ///
    /// Columns are counted in characters, and a name is cut at 33. Each tie-break game of a knock-out takes a round of
    /// its own. It is refused as [`Refusal::Unfinished`] while a result is awaited, since the file would show a loss.
    pub fn write_trf(&self, name: &str, [year, month, day]: [u16; 3]) -> Result<String, Refusal> {
        self.check_finished()?;
        let rounds = self.trf_rounds();
        let mut rows = self.standings();
        let mut numbers = vec![0; self.players.len()];
        self.participants().into_iter().enumerate().for_each(|(at, player)| numbers[player] = at + 1);
        rows.sort_by_key(|row| row.player);

        let kind = match self.format {
            Format::Swiss { .. } => "Swiss-System",
            Format::RoundRobin => "Round-Robin",
            Format::KnockOut => "Knock-Out",
        };
        let mut lines = vec![
            format!("012 {}", one_line(name)),
            format!("042 {year:04}/{month:02}/{day:02}"),
            format!("062 {}", rows.len()),
            format!("072 {}", rows.iter().filter(|row| self.players[row.player].rating.is_some()).count()),
            format!("092 Individual: {kind}"),
            format!("XXR {}", self.planned_rounds() + rounds.len() - self.rounds.len()),
        ];
        let tie_breaks: Vec<_> = self.tie_breaks().into_iter().map(code).collect();
        lines.extend((!tie_breaks.is_empty()).then(|| format!("202 {}", tie_breaks.join(","))));
        for row in rows {
            let player = &self.players[row.player];
            let cells = || rounds.iter().map(|round| round[row.player]);
            let sex = player.sex.map_or(' ', |sex| if sex == Sex::Female { 'w' } else { 'm' });
            let name = one_line(&player.name);
            let rating = player.rating.map_or(String::new(), |rating| rating.min(9999).to_string());
            let points = cells().map(Cell::halves).sum::<u32>() as f32 / 2.0;
            // 100.5 has no room, and only a very large round robin gets there.
            let points = format!("{points:.1}");
            // The federation, FIDE's number and the date of birth are unknown.
            let start = format!(
                "001 {:4} {sex}    {name:NAME_WIDTH$.NAME_WIDTH$} {rating:>4} {:26} {points:>4.4} {:4}",
                numbers[row.player], "", row.rank
            );
            let games = cells().map(|Cell { opponent, color, result }| match opponent {
                Some(opponent) => format!("  {:4} {color} {result}", numbers[opponent]),
                None => format!("  0000 {color} {result}"),
            });
            lines.push(iter::once(start).chain(games).collect());
        }
        Ok(lines.join("\r\n") + "\r\n")
    }

    /// By the file's round, then by player.
    fn trf_rounds(&self) -> Vec<Vec<Cell>> {
        let mut rounds = Vec::new();
        for (round, boards) in self.rounds.iter().enumerate() {
            let first = rounds.len();
            let games = boards.iter().map(|board| board.games.len()).max().unwrap_or(0).max(1);
            rounds.resize(first + games, vec![Cell::without_game('Z'); self.players.len()]);
            for &(_, player) in self.excused.range((round, 0)..(round + 1, 0)) {
                rounds[first][player] = Cell::without_game('H');
            }
            boards.iter().for_each(|board| self.write_board(board, &mut rounds[first..]));
        }
        rounds
    }

    fn write_board(&self, board: &Board, rounds: &mut [Vec<Cell>]) {
        if board.games.is_empty() && self.format != Format::RoundRobin {
            rounds[0][board.pairing.white] = Cell::without_game('U');
        }
        for (game, cells) in board.games.iter().zip(rounds) {
            let Some(outcome) = game.outcome else { continue };
            let signs = if outcome.is_forfeit() { ['-', '-', '+'] } else { ['0', '=', '1'] };
            let [white, black] = outcome.halves().map(|halves| signs[halves as usize]);
            cells[game.white] = Cell { opponent: Some(game.black), color: 'w', result: white };
            cells[game.black] = Cell { opponent: Some(game.white), color: 'b', result: black };
        }
    }
}
