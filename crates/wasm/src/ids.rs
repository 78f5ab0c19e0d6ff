//! The ids that cross into TypeScript as strings.

use wasm_bindgen::prelude::wasm_bindgen;

macro_rules! typescript {
    ($text:literal) => {
        #[wasm_bindgen(typescript_custom_section)]
        const SECTION: &str = $text;
        #[cfg(test)]
        const TYPES: &str = $text;
    };
}

typescript!(
    "export type Variant = 'ouk-casual' | 'ouk' | 'makruk' | 'makruk-school' | 'makruk-old' | 'makpong'
  | 'kar-ouk' | 'makruk-competition';
export type Color = 'white' | 'black';
export type Role = 'pawn' | 'queen' | 'bishop' | 'knight' | 'rook' | 'king';
export type Level = 'easy' | 'normal' | 'expert';
export type Style = 'all-rounder' | 'pawn-pusher' | 'trader' | 'king-hunter' | 'fortress';
export type Square = `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
export type CountBasis = 'board' | 'two-rooks' | 'one-rook' | 'two-bishops' | 'two-knights' | 'one-bishop'
  | 'one-knight' | 'queens-only';
export type Reason = 'checkmate' | 'stalemate' | 'bare-king' | 'dead-position' | 'count' | 'repetition'
  | 'no-progress' | 'length' | 'resignation' | 'agreement' | 'time' | 'check';"
);

#[cfg(test)]
mod tests {
    use mekong_engine::{Level, Style};
    use mekong_rules::{CountBasis, Reason, Role, RuleSet};

    #[test]
    fn typescript_knows_every_id() {
        let ids = RuleSet::all()
            .map(RuleSet::id)
            .chain(Reason::ALL.iter().map(|reason| reason.id()))
            .chain(Role::ALL.map(Role::id))
            .chain(Level::ALL.iter().map(|level| level.id()))
            .chain(Style::ALL.iter().map(|style| style.id()))
            .chain(CountBasis::BY_PIECES.iter().map(|basis| basis.id()));
        for id in ids {
            assert!(super::TYPES.contains(&format!("'{id}'")), "{id}");
        }
    }
}
