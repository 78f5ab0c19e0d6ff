use crate::{Bitboard, ByColor, Color, Piece, Role, Square, attacks};

/// Where the pieces stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    by_role: [Bitboard; 6],
    by_color: ByColor<Bitboard>,
    promoted: Bitboard,
    roles: [Option<Role>; 64],
}

impl Board {
    /// A board with no piece.
    pub const fn empty() -> Board {
        Board {
            by_role: [Bitboard::EMPTY; 6],
            by_color: ByColor([Bitboard::EMPTY; 2]),
            promoted: Bitboard::EMPTY,
            roles: [None; 64],
        }
    }

    /// The board at the start of a game.
    pub fn start() -> Board {
        use Role::{Bishop, King, Knight, Queen, Rook};
        let mut board = Board::empty();
        for color in Color::ALL {
            for (file, role) in (0..).zip([Rook, Knight, Bishop, King, Queen, Bishop, Knight, Rook]) {
                board.put(Square::at(file, 0).rotated_for(color), role.of(color));
                board.put(Square::at(file, 2).rotated_for(color), Role::Pawn.of(color));
            }
        }
        board
    }

    /// Puts `piece` on `square`, in place of whatever stood there.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.take(square);
        self.add(square, piece);
    }

    /// Puts a promoted pawn on `square`, in place of whatever stood there.
    pub fn put_promoted(&mut self, square: Square, color: Color) {
        self.put(square, Role::Queen.of(color));
        self.promoted |= Bitboard::of(square);
    }

    /// Empties `square` and returns what stood there.
    pub fn take(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.remove(square, piece);
        Some(piece)
    }

    /// Moves `piece` to an empty square, where it arrives as `role`.
    #[inline]
    pub(crate) fn shift(&mut self, piece: Piece, from: Square, to: Square, role: Role) {
        let is_promoted = self.promoted.contains(from) || role != piece.role;
        self.remove(from, piece);
        self.add(to, role.of(piece.color));
        self.promoted.0 |= u64::from(is_promoted) << to.index();
    }

    #[inline]
    fn add(&mut self, square: Square, piece: Piece) {
        self.by_role[piece.role as usize] |= Bitboard::of(square);
        self.by_color[piece.color] |= Bitboard::of(square);
        self.roles[square.index()] = Some(piece.role);
    }

    #[inline]
    pub(crate) fn remove(&mut self, square: Square, piece: Piece) {
        let others = !Bitboard::of(square);
        self.by_role[piece.role as usize] &= others;
        self.by_color[piece.color] &= others;
        self.promoted &= others;
        self.roles[square.index()] = None;
    }

    /// The role of the piece on `square`.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    /// The piece on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if self.side(Color::White).contains(square) { Color::White } else { Color::Black };
        self.role_at(square).map(|role| role.of(color))
    }

    /// Every piece with its square, from a1 to h8.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.occupied().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The squares that hold a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.side(Color::White) | self.side(Color::Black)
    }

    /// The pieces of one side.
    #[inline]
    pub fn side(&self, color: Color) -> Bitboard {
        self.by_color[color]
    }

    /// The pieces of one role, on both sides.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// The pieces of one side and role.
    #[inline]
    pub fn of(&self, color: Color, role: Role) -> Bitboard {
        self.side(color) & self.role(role)
    }

    /// The queens that were pawns.
    #[inline]
    pub fn promoted(&self) -> Bitboard {
        self.promoted
    }

    /// Whether `color` has at most one piece, which in a position is its king.
    #[inline]
    pub fn is_bare(&self, color: Color) -> bool {
        !self.side(color).several()
    }

    /// The pieces of `color` that attack `square`, when rooks are blocked by `occupied`.
    #[inline]
    pub fn attackers(&self, color: Color, square: Square, occupied: Bitboard) -> Bitboard {
        let rooks = attacks::rook(square, occupied) & self.role(Role::Rook);
        let king = attacks::king(square) & self.role(Role::King);
        self.short_attackers(color, square) | (rooks | king) & self.side(color)
    }

    /// The pawns, queens, bishops and knights of `color` that attack `square`.
    #[inline(always)]
    pub(crate) fn short_attackers(&self, color: Color, square: Square) -> Bitboard {
        let behind = Bitboard::of(square).forward(!color);
        let attackers = behind.beside() & self.role(Role::Pawn)
            | behind & self.role(Role::Bishop)
            | attacks::queen(square) & (self.role(Role::Queen) | self.role(Role::Bishop))
            | attacks::knight(square) & self.role(Role::Knight);
        attackers & self.side(color)
    }

    /// Every square that `color` attacks, when rooks are blocked by `occupied`.
    #[inline(always)]
    pub fn attacked_by(&self, color: Color, occupied: Bitboard) -> Bitboard {
        let bishops = self.of(color, Role::Bishop);
        let king = self.of(color, Role::King);
        let diagonal = bishops | king | self.of(color, Role::Queen);
        let mut attacked = ((diagonal | self.of(color, Role::Pawn)).forward(color) | diagonal.forward(!color) | king)
            .beside()
            | (bishops | king).forward(color)
            | king.forward(!color);
        for knight in self.of(color, Role::Knight) {
            attacked |= attacks::knight(knight);
        }
        for rook in self.of(color, Role::Rook) {
            attacked |= attacks::rook(rook, occupied);
        }
        attacked
    }
}
