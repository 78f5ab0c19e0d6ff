//! The moves that leave a table: captures and pawn moves. Their results are in tables that are already solved.

use mekong_rules::{Bitboard, ByColor, Color, Square, attacks};

use crate::deadline::Deadline;
use crate::layout::{self, Layout, Placing, Squares};
use crate::material::{Arranged, Change};
use crate::row::Entry;
use crate::table::orient;
use crate::{Ending, MissingTable, Table, Tables};

/// One kind of such move.
pub struct Exit<'a> {
    change: Change,
    men: Arranged,
    /// None where every position is drawn.
    table: Option<&'a Table>,
    deadline: Deadline,
}

impl<'a> Exit<'a> {
    pub fn new(ending: &Ending, change: Change, tables: &'a Tables) -> Result<Exit<'a>, MissingTable> {
        let men = ending.material.after(change);
        let by_chaser = change.captured.is_none() || !ending.material.is_chase();
        let table = ending.becomes(men.material.clone()).map(|next| tables.get(next)).transpose()?;
        Ok(Exit { change, table, deadline: ending.deadline_after(&men.material, by_chaser), men })
    }

    /// What the move is worth to `side`, who makes it.
    pub fn result(&self, side: Color, squares: Squares, black_king: Square) -> Option<Entry> {
        let kings = ByColor([squares[0], black_king]);
        let next = self.table?.entry(orient(&self.men, |place| squares[place + 1], kings, !side))?;
        let plies = match self.deadline {
            Deadline::RunsOn => next.plies + 1,
            Deadline::Fresh(left) => (u16::from(next.plies) <= left).then_some(1)?,
        };
        Some(Entry { wins: !next.wins, plies })
    }
}

pub struct Exits<'a> {
    layout: &'a Layout,
    exits: Vec<Exit<'a>>,
}

impl<'a> Exits<'a> {
    pub fn new(ending: &Ending, layout: &'a Layout, tables: &'a Tables) -> Result<Exits<'a>, MissingTable> {
        let exit = |change| Exit::new(ending, change, tables);
        Ok(Exits { layout, exits: ending.material.changes().map(exit).collect::<Result<_, _>>()? })
    }

    /// Visits each legal exit of `side`, for each of these squares of Black's king, with what it is worth.
    pub fn visit(&self, placing: &Placing, side: Color, kings: Bitboard, mut visit: impl FnMut(Square, Option<Entry>)) {
        let pieces = self.layout.pieces(placing).enumerate();
        let victims = pieces.clone().skip(1).filter(|(_, (piece, _))| piece.color != side);
        let victim_squares = victims.clone().fold(Bitboard::EMPTY, |all, (_, (_, square))| all | Bitboard::of(square));

        for (place, (piece, from)) in pieces.filter(|(_, (piece, _))| piece.color == side) {
            let is_pawn = self.layout.slots[place].man.is_pawn();
            let push = if is_pawn { Bitboard::of(from).forward(side) & !placing.occupied } else { Bitboard::EMPTY };
            for to in attacks::of(piece, from, placing.occupied) & victim_squares | push {
                let captured = victims.clone().find(|(_, (_, square))| *square == to).map(|(place, _)| place - 1);
                let exit = self.find(Change { pawn_moved: is_pawn.then(|| place - 1), captured });
                let squares = placing.moved(place, to);
                for king in kings & !layout::path(piece, from, to) & self.possible(squares, captured, !side) {
                    visit(king, exit.result(side, squares, king));
                }
            }
        }

        for (place, (_, to)) in victims.filter(|_| side == Color::Black) {
            let captured = Some(place - 1);
            if self.possible(placing.squares, captured, Color::White).contains(to) {
                let result = self.find(Change { pawn_moved: None, captured }).result(side, placing.squares, to);
                (kings & attacks::king(to)).for_each(|king| visit(king, result));
            }
        }
    }

    fn find(&self, change: Change) -> &Exit<'a> {
        self.exits.iter().find(|exit| exit.change == change).expect("the material lists every change")
    }

    /// Only the attacks of the side to move matter, so a pawn that has just been promoted can pass for a pawn.
    fn possible(&self, squares: Squares, captured: Option<usize>, turn: Color) -> Bitboard {
        let pieces = self.layout.slots.iter().map(|slot| slot.man.piece).zip(squares).enumerate();
        let left = pieces.filter(|&(place, _)| Some(place) != captured.map(|man| man + 1));
        layout::possible(left.map(|(_, piece)| piece), turn)
    }
}
