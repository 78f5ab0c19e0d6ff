//! The two sides, as the API and the stored games name them.

use std::ops::{Index, IndexMut, Not};

use mekong_rules::Color;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::White, Side::Black];

    pub fn of(color: Color) -> Side {
        color.pick(Side::White, Side::Black)
    }

    pub fn color(self) -> Color {
        Color::ALL[self as usize]
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        Side::of(!self.color())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BySide<T> {
    pub white: T,
    pub black: T,
}

impl<T> BySide<T> {
    pub fn new(mut value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { white: value(Side::White), black: value(Side::Black) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        side.color().pick(&self.white, &self.black)
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::White => &mut self.white,
            Side::Black => &mut self.black,
        }
    }
}
