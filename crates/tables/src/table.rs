//! A solved ending, and its file.
//!
//! A file is `MKTB`, the format (one byte), the length of the ending's name (one byte), that name, where each block
//! ends (`u32`, counted from the first block), the blocks, and a CRC-32 of all that. A block is 256 rows, deflated;
//! those with White to move come first, and `row.rs` gives their bytes. Numbers are little-endian.
//! A compact table has another kind of file: see `compact/sets.rs`.

use std::fmt;
use std::sync::OnceLock;

use mekong_rules::{ByColor, Color, Square};
use miniz_oxide::{deflate, inflate};
use rayon::prelude::*;

use crate::Ending;
use crate::compact::Sets;
use crate::layout::{Flip, Layout, Squares};
use crate::material::Arranged;
use crate::row::{Entry, Row};

const MARK: &[u8; 4] = b"MKTB";
const FORMAT: u8 = 1;
/// Few enough that unpacking one does not hold up a search.
const BLOCK_ROWS: usize = 256;
/// Higher levels take longer than the solving.
pub const DEFLATE_LEVEL: u8 = 1;

/// Why bytes are not a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// They do not begin as a table file does.
    #[error("it is not a table file")]
    NotATable,
    /// They are in the format with this number, which this version does not read.
    #[error("it is in format {0}, and this version of Mekong reads format {FORMAT}")]
    OtherFormat(u8),
    /// They are cut short, or fail their checksum, or do not hold what they say.
    #[error("it is damaged")]
    Damaged,
}

/// A solved ending. It stays compressed, and each block is unpacked when it is first read.
pub struct Table {
    ending: Ending,
    bytes: Vec<u8>,
    contents: Contents,
}

enum Contents {
    Full(Box<Rows>),
    Compact(Sets),
}

struct Rows {
    layout: Layout,
    /// Where in the file each block begins, and where the last ends.
    bounds: Vec<usize>,
    blocks: Vec<OnceLock<Vec<Row>>>,
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("ending", &format_args!("{}", self.ending)).finish_non_exhaustive()
    }
}

impl Table {
    pub(crate) fn pack(ending: &Ending, rows: ByColor<Vec<Row>>) -> Table {
        let mut blocks: Vec<Vec<u8>> = Vec::new();
        for rows in rows.0 {
            let deflated =
                |block| deflate::compress_to_vec(bytemuck::cast_slice(block), DEFLATE_LEVEL).as_slice().to_vec();
            blocks.par_extend(rows.par_chunks(BLOCK_ROWS).map(deflated));
        }
        let mut bytes = header(MARK, ending);
        let mut end = 0;
        for block in &blocks {
            end += block.len();
            bytes.extend((end as u32).to_le_bytes());
        }
        bytes.reserve_exact(end + 4);
        blocks.into_iter().for_each(|block| bytes.extend(block));
        Table::sealed(bytes)
    }

    /// The table of a file that lacks only its checksum.
    pub(crate) fn sealed(mut bytes: Vec<u8>) -> Table {
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Table::from_bytes(bytes).expect("a table that was just written can be read")
    }

    /// Reads what [`Table::as_bytes`] gave, and checks that it is whole.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Table, TableError> {
        match bytes.strip_prefix(MARK).or(bytes.strip_prefix(Sets::MARK)).ok_or(TableError::NotATable)?.first() {
            Some(&format) if format != FORMAT => Err(TableError::OtherFormat(format)),
            _ => Table::read(bytes).ok_or(TableError::Damaged),
        }
    }

    fn read(bytes: Vec<u8>) -> Option<Table> {
        let (body, checksum) = bytes.split_last_chunk()?;
        (crc32fast::hash(body).to_le_bytes() == *checksum).then_some(())?;
        let (&name_length, rest) = body.get(MARK.len() + 1..)?.split_first()?;
        let (name, rest) = rest.split_at_checked(name_length.into())?;
        let ending = Ending::printed_as(str::from_utf8(name).ok()?)?;
        let contents = if body.starts_with(Sets::MARK) {
            Contents::Compact(Sets::read(&ending, body, body.len() - rest.len())?)
        } else {
            ending.queens.is_none().then_some(())?;
            let layout = Layout::new(&ending.material);
            let count = 2 * layout.rows() / BLOCK_ROWS;
            let (ends, blocks) = rest.split_at_checked(4 * count)?;
            let bounds = bounds(body.len() - blocks.len(), ends, body.len())?;
            Contents::Full(Box::new(Rows { layout, bounds, blocks: (0..count).map(|_| OnceLock::new()).collect() }))
        };
        Some(Table { ending, contents, bytes })
    }

    /// Its file: compressed, versioned and checksummed.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// What it holds.
    pub fn ending(&self) -> &Ending {
        &self.ending
    }

    /// Its sets, if it is compact.
    pub(crate) fn sets(&self) -> Option<&Sets> {
        if let Contents::Compact(sets) = &self.contents { Some(sets) } else { None }
    }

    /// The entry of a position that [`orient`] has turned, in a table that is not compact.
    pub(crate) fn entry(&self, (squares, black_king, turn): (Squares, Square, Color)) -> Option<Entry> {
        let Contents::Full(rows) = &self.contents else { return None };
        let (row, flip) = rows.layout.locate(squares);
        self.row(turn, row)?.get(flip.square(black_king))
    }

    /// None for a compact table, and for a file that was made to pass its checksum with a block that does not unpack.
    pub(crate) fn row(&self, turn: Color, row: usize) -> Option<&Row> {
        let Contents::Full(rows) = &self.contents else { return None };
        let Rows { bounds, blocks, .. } = &**rows;
        let block = turn.pick(0, blocks.len() / 2) + row / BLOCK_ROWS;
        let unpack = || {
            let packed = &self.bytes[bounds[block]..bounds[block + 1]];
            let mut rows = bytemuck::zeroed_vec(BLOCK_ROWS);
            let bytes = bytemuck::cast_slice_mut(&mut rows);
            inflate::decompress_slice_iter_to_slice(bytes, [packed].into_iter(), false, true)
                .map_or(Vec::new(), |_| rows)
        };
        blocks[block].get_or_init(unpack).get(row % BLOCK_ROWS)
    }
}

/// A position whose men are `arranged` as its table has it: White's king and the men, Black's king, and who is to move.
/// `square_of` says where the man with a label stands.
pub fn orient(
    arranged: &Arranged,
    square_of: impl Fn(usize) -> Square,
    kings: ByColor<Square>,
    turn: Color,
) -> (Squares, Square, Color) {
    let swap = Flip::of_colors(arranged.is_swapped);
    let side = |color: Color| if arranged.is_swapped { !color } else { color };
    let mut squares: Squares = [swap.square(kings[side(Color::White)]); _];
    for (square, &label) in squares[1..].iter_mut().zip(&arranged.labels) {
        *square = swap.square(square_of(label));
    }
    (squares, swap.square(kings[side(Color::Black)]), side(turn))
}

/// How both kinds of file begin.
pub fn header(mark: &[u8; 4], ending: &Ending) -> Vec<u8> {
    let name = ending.to_string();
    [mark, &[FORMAT, name.len() as u8][..], name.as_bytes()].concat()
}

/// Where each block begins and the last ends, if they fill the file from `start` to `end`.
pub fn bounds(start: usize, ends: &[u8], end: usize) -> Option<Vec<usize>> {
    let ends = ends.as_chunks().0.iter().map(|&end| start.saturating_add(u32::from_le_bytes(end) as usize));
    let bounds: Vec<usize> = [start].into_iter().chain(ends).collect();
    (bounds.is_sorted() && bounds.last() == Some(&end)).then_some(bounds)
}
