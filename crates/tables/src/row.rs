//! What a table holds for each position.

use bytemuck::{Pod, Zeroable};
use mekong_rules::{Bitboard, Square};

/// How a position that is not drawn ends if there is time: in a mate, or in a move that wins under a new deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Whether the side to move is the winner.
    pub wins: bool,
    pub plies: u8,
}

/// The entries for the 64 squares of Black's king.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Row {
    /// One more than the plies; 0 for a draw or an impossible position.
    lengths: [u8; 64],
    /// A bit for each square on which the side to move wins.
    wins: [u8; 8],
}

impl Row {
    pub fn get(&self, king: Square) -> Option<Entry> {
        let plies = self.lengths[king.index()].checked_sub(1)?;
        Some(Entry { plies, wins: self.wins[usize::from(king.rank())] >> king.file() & 1 != 0 })
    }

    /// The squares on which the side to move wins.
    pub fn won(&self) -> Bitboard {
        Bitboard(u64::from_le_bytes(self.wins))
    }

    /// Those of `kings` whose entries are no longer than this, or absent.
    pub fn within(&self, kings: Bitboard, plies: u8) -> Bitboard {
        let short = kings.filter(|king| self.lengths[king.index()] <= plies + 1);
        short.fold(Bitboard::EMPTY, |all, king| all | Bitboard::of(king))
    }

    /// A win stays a win: only its length can change.
    pub fn set(&mut self, king: Square, entry: Option<Entry>) {
        self.lengths[king.index()] = entry.map_or(0, |entry| entry.plies + 1);
        self.wins[usize::from(king.rank())] |= u8::from(entry.is_some_and(|entry| entry.wins)) << king.file();
    }
}
