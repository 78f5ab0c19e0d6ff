//! A compact table's file, and the sets in it.
//!
//! A file is `MKTC`, the format (one byte), the length of the ending's name (one byte), that name, the blocks, where
//! each ends (`u32`, counted from the first), the number of sets in each series (a byte each), and a CRC-32 of all that.
//! A block is 32 slices of one set, deflated, and is empty if they are as in the set before. Each row is written as the
//! bits in which it differs from [`guess`], where an impossible position never differs. Numbers are little-endian.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use mekong_rules::{Bitboard, Square};
use miniz_oxide::{deflate, inflate};
use rayon::prelude::*;

use super::series;
use super::slices::{Men, Slice, Slices};
use crate::table::{DEFLATE_LEVEL, header};
use crate::{Ending, Table};

/// Their plies must fit in a byte.
pub const MOST_SETS: u8 = 31;
const BLOCK_SLICES: usize = 32;
/// How many rows a guess reads. A block is taken to begin with so many empty ones.
const LOOK_BACK: usize = 72;
/// How many unpacked blocks are kept: 16 MB, and several times what one probe reads.
const KEPT_BLOCKS: usize = 1021;

pub struct Writer {
    bytes: Vec<u8>,
    start: usize,
    ends: Vec<u32>,
    set_counts: Vec<u8>,
}

impl Writer {
    pub fn new(ending: &Ending) -> Writer {
        let bytes = header(Sets::MARK, ending);
        Writer { start: bytes.len(), bytes, ends: Vec::new(), set_counts: Vec::new() }
    }

    pub fn begin_series(&mut self) {
        self.set_counts.push(0);
    }

    /// Adds the set of the positions that are not `open`.
    pub fn add_set(&mut self, slices: &Slices, open: &[Slice], has_changed: &[bool]) {
        let pack = |((placings, open), has_changed): ((&[Men], &[Slice]), &[bool])| {
            if !has_changed.contains(&true) {
                return Vec::new();
            }
            let (mut bytes, mut written) = (Vec::with_capacity(size_of_val(open)), vec![0; LOOK_BACK]);
            written.reserve(BLOCK_SLICES * 64);
            for (&men, rows) in placings.iter().zip(open) {
                let cover = slices.cover(men);
                for (king, open) in Square::all().zip(rows) {
                    let guessed = guess(&written);
                    let difference = (guessed ^ !open) & cover.safe(king).0;
                    bytes.extend(difference.to_le_bytes());
                    written.push(guessed ^ difference);
                }
            }
            deflate::compress_to_vec(&bytes, DEFLATE_LEVEL).as_slice().to_vec()
        };
        let chunks = slices.placings.par_chunks(BLOCK_SLICES).zip(open.par_chunks(BLOCK_SLICES));
        let blocks: Vec<Vec<u8>> = chunks.zip(has_changed.par_chunks(BLOCK_SLICES)).map(pack).collect();
        self.bytes.reserve_exact(blocks.iter().map(Vec::len).sum());
        for block in blocks {
            self.bytes.extend(block);
            self.ends.push((self.bytes.len() - self.start) as u32);
        }
        *self.set_counts.last_mut().expect("a series has begun") += 1;
    }

    pub fn finish(self) -> Table {
        let Writer { mut bytes, ends, set_counts, .. } = self;
        bytes.reserve_exact(4 * ends.len() + set_counts.len() + 4);
        bytes.extend(ends.into_iter().flat_map(u32::to_le_bytes).chain(set_counts));
        Table::sealed(bytes)
    }
}

/// The way into a file's sets.
pub struct Sets {
    pub(super) slices: Slices,
    /// The sets of each series.
    pub(super) series: Vec<Range<usize>>,
    /// Where in the file each block begins, and where the last ends.
    bounds: Vec<usize>,
    /// Some blocks, each with its number. A block has one place here.
    unpacked: Vec<Mutex<(usize, Vec<u64>)>>,
}

impl Sets {
    pub const MARK: &[u8; 4] = b"MKTC";

    /// `body` is the file without its checksum, and its blocks begin at `start`.
    pub fn read(ending: &Ending, body: &[u8], start: usize) -> Option<Sets> {
        super::suits(&ending.material).then_some(())?;
        let (rest, counts) = body.split_at(body.len().checked_sub(series(ending).len())?);
        counts.iter().all(|count| (1..=MOST_SETS).contains(count)).then_some(())?;
        let mut sets = 0;
        let series = (counts.iter().map(|&count| usize::from(count)))
            .map(|count| {
                sets += count;
                sets - count..sets
            })
            .collect();

        let slices = Slices::new(ending);
        let blocks = sets * slices.placings.len().div_ceil(BLOCK_SLICES);
        let (rest, ends) = rest.split_at(rest.len().checked_sub(4 * blocks)?);
        let bounds = crate::table::bounds(start, ends, rest.len())?;
        Some(Sets { slices, series, bounds, unpacked: (0..KEPT_BLOCKS).map(|_| Mutex::default()).collect() })
    }

    /// The squares of Black's king that are in a set, with White's on `king`. Those where it cannot be mean nothing.
    pub(super) fn row(&self, file: &[u8], set: usize, king: Square, men: Men) -> Bitboard {
        let (slice, flip) = self.slices.locate(men);
        let per_set = self.slices.placings.len().div_ceil(BLOCK_SLICES);
        let mut block = set * per_set + slice / BLOCK_SLICES;
        while self.bounds[block] == self.bounds[block + 1] && block >= per_set {
            block -= per_set;
        }
        let mut kept = self.unpacked[block % KEPT_BLOCKS].lock().unwrap_or_else(PoisonError::into_inner);
        let (number, rows) = &mut *kept;
        if *number != block || rows.is_empty() {
            *number = block;
            unpack(&file[self.bounds[block]..self.bounds[block + 1]], rows);
        }
        flip.squares(Bitboard(rows[LOOK_BACK + slice % BLOCK_SLICES * 64 + flip.square(king).index()]))
    }
}

fn unpack(packed: &[u8], rows: &mut Vec<u64>) {
    rows.resize(LOOK_BACK + BLOCK_SLICES * 64, 0);
    let bytes = bytemuck::cast_slice_mut(&mut rows[LOOK_BACK..]);
    // Only a file that was made to pass its checksum has a block that does not unpack.
    if inflate::decompress_slice_iter_to_slice(bytes, [packed].into_iter(), false, true).is_err() {
        rows.fill(0);
    }
    for row in LOOK_BACK..rows.len() {
        rows[row] = u64::from_le(rows[row]) ^ guess(&rows[..row]);
    }
}

/// The likely next row, from those with White's king a file or a rank back, and from the slice before.
#[inline]
fn guess(rows: &[u64]) -> u64 {
    let near: &[u64; LOOK_BACK] = rows.last_chunk().expect("a block begins with enough rows");
    let back = |distance: usize| near[LOOK_BACK - distance];
    let most = |a: u64, b: u64, c: u64| a & b | c & (a | b);
    // Where two neighbours disagree, the one that differs from the corner between them has the news.
    let by = |a: usize, b: usize| most(back(a), back(b), !back(a + b));
    most(by(1, 8), by(1, 64), by(8, 64))
}
