//! A board as SVG, for notebooks. The app's artwork is under the GPL, so these pieces are drawn afresh.

use mekong_rules::{Color, Game, Piece, Role, Square};

/// A square's side, and the margin that holds the coordinates.
const SQUARE: u32 = 40;
const MARGIN: u32 = 16;
const WHOLE: u32 = 8 * SQUARE + 2 * MARGIN;

/// A piece's outline inside its square, and the height of its letter's baseline.
fn outline(role: Role, is_promoted: bool) -> (&'static str, u32) {
    match role {
        Role::King => ("M11 37h18l-2-5c7-5 7-13-1-16l-3-4 1-4-4-6-4 6 1 4-3 4c-8 3-8 11-1 16z", 29),
        Role::Queen if !is_promoted => ("M14 37h12l-1-3c4-3 4-9-1-11l-3-2-1-8-1 8-3 2c-5 2-5 8-1 11z", 33),
        Role::Bishop => ("M12 37h16l-2-4c6-4 5-11-1-13l-3-3 1-3-3-4-3 4 1 3-3 3c-6 2-7 9-1 13z", 31),
        Role::Knight => ("M10 37h21l-1-4c3-12 0-23-9-26l-2-4-3 5-9 11 4 3 7-4c0 6-6 8-7 15z", 32),
        Role::Rook => ("M11 37h18c7-4 7-12 0-15l-9-6-9 6c-7 3-7 11 0 15z", 33),
        Role::Queen | Role::Pawn => ("M10 22a10 10 0 1 0 20 0 10 10 0 1 0-20 0z", 26),
    }
}

fn piece(Piece { color, role }: Piece, is_promoted: bool, (x, y): (u32, u32)) -> String {
    let ((path, baseline), (fill, ink)) =
        (outline(role, is_promoted), color.pick(("#fffaf0", "#2b1c10"), ("#3a2414", "#fffaf0")));
    let letter = if role == Role::Pawn { String::new() } else { role.letter().to_string() };
    format!(
        "<g class='{} {}' transform='translate({x} {y})'><path d='{path}' fill='{fill}' stroke='#2b1c10'/>\
         <text x='20' y='{baseline}' fill='{ink}' font-weight='bold'>{letter}</text></g>",
        color.id(),
        role.id()
    )
}

/// The game's position from the side of `viewer`, with the last move and check marked.
pub fn board(game: &Game, viewer: Color, size: u32) -> String {
    let (position, last_move) = (game.position(), game.moves().last().map(|(_, mv)| mv));
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{size}' height='{size}' viewBox='0 0 {WHOLE} {WHOLE}' \
         role='img' font-family='sans-serif' font-size='10' text-anchor='middle' stroke-linejoin='round'>\
         <title>{position}</title><rect width='{WHOLE}' height='{WHOLE}' fill='#f6efe2'/>"
    );
    for square in Square::all() {
        let seen = square.rotated_for(viewer);
        let (x, y) = (MARGIN + SQUARE * u32::from(seen.file()), MARGIN + SQUARE * u32::from(7 - seen.rank()));
        let fill = if position.is_check() && square == position.king(position.turn()) {
            "#e4654a"
        } else if last_move.is_some_and(|mv| [mv.from(), mv.to()].contains(&square)) {
            "#f0d670"
        } else {
            "#e3b872"
        };
        svg += &format!("<rect x='{x}' y='{y}' width='{SQUARE}' height='{SQUARE}' fill='{fill}' stroke='#5b3a16'/>");
        if let Some(standing) = position.board().piece_at(square) {
            svg += &piece(standing, position.board().promoted().contains(square), (x, y));
        }
        let name = square.to_string();
        if seen.rank() == 0 {
            svg += &format!("<text x='{}' y='{}'>{}</text>", x + SQUARE / 2, WHOLE - 4, &name[..1]);
        }
        if seen.file() == 0 {
            svg += &format!("<text x='{}' y='{}'>{}</text>", MARGIN / 2, y + SQUARE / 2 + 4, &name[1..]);
        }
    }
    svg + "</svg>"
}
