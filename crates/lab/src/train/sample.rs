use mekong_engine::lab::features::{Layout, bucket};
use mekong_engine::lab::layout::FIRST_CHECK_BUCKET;
use mekong_engine::lab::{FULL, fade};
use mekong_rules::{Bitboard, Color, Position, Role, Square};

/// One position to learn from, packed into 32 bytes so that many millions fit in memory.
#[derive(Clone, Copy)]
pub struct Sample {
    occupied: Bitboard,
    /// Four bits for each piece, from a1 to h8.
    pieces: [u8; 16],
    /// The king of the side to move, then the other.
    kings: [Square; 2],
    turn: Color,
    bucket: u8,
    fade: u16,
    target: u16,
}

impl Sample {
    pub fn new(position: &Position, target: f32) -> Sample {
        let turn = position.turn();
        let mut pieces = [0; 16];
        for (n, (_, piece)) in position.board().pieces().enumerate() {
            pieces[n / 2] |= (piece.color as u8 * 8 + piece.role as u8) << (n % 2 * 4);
        }
        Sample {
            occupied: position.board().occupied(),
            pieces,
            kings: [position.king(turn), position.king(!turn)],
            turn,
            bucket: bucket(position) as u8,
            fade: fade(position) as u16,
            target: (target * f32::from(u16::MAX)) as u16,
        }
    }

    /// Writes the active inputs of the side to move and of the other, and returns how many each has.
    #[inline(always)]
    pub fn inputs(&self, layout: &Layout, inputs: &mut [[usize; 32]; 2]) -> usize {
        let views = [(self.turn, self.kings[0]), (!self.turn, self.kings[1])]
            .map(|(side, king)| layout.view(self.first_check_wins(), side, king));
        for (n, square) in self.occupied.enumerate() {
            let code = usize::from(self.pieces[n / 2] >> (n % 2 * 4));
            let piece = Role::ALL[code & 7].of(Color::ALL[code >> 3 & 1]);
            (inputs[0][n], inputs[1][n]) = (views[0].input(piece, square), views[1].input(piece, square));
        }
        self.occupied.len() as usize
    }

    pub fn first_check_wins(&self) -> bool {
        self.bucket() >= FIRST_CHECK_BUCKET
    }

    pub fn bucket(&self) -> usize {
        self.bucket.into()
    }

    /// The engine multiplies the network's output by this, so training must too.
    pub fn fade(&self) -> f32 {
        f32::from(self.fade) / FULL as f32
    }

    /// The expected score of the side to move, from 0 to 1.
    pub fn target(&self) -> f32 {
        f32::from(self.target) / f32::from(u16::MAX)
    }
}
