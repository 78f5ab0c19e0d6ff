//! The hash table. An entry is one atomic word, so threads share it with no lock and no torn entry.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use mekong_rules::{Move, Position};

use super::node::Window;
use crate::score::{MATE, is_mate};

/// How many more plies can be played before a count or the no-progress rule draws.
#[inline(always)]
fn plies_left(position: &Position) -> Option<u16> {
    match position.count() {
        Some(count) => Some(count.plies_left()),
        None if position.rules().has_board_count() => None,
        None => Some(Position::NO_PROGRESS_PLIES.saturating_sub(position.quiet_plies())).filter(|&left| left < 96),
    }
}

/// The same pieces are worth less with less time left, so that is part of the key: exactly near the end, where one
/// ply decides, and coarsely before, so that transpositions are still found.
#[inline(always)]
pub fn key(position: &Position) -> u64 {
    let stage = plies_left(position).map_or(0, |left| 1 + if left < 12 { left } else { 12 + left / 16 });
    position.hash() ^ u64::from(stage).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    pub fn of(score: i32, window: Window) -> Bound {
        if score >= window.beta {
            Bound::Lower
        } else if score <= window.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// Positions can share a key, so this must be checked before it is played.
    pub mv: Option<Move>,
    pub score: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the score settles a search with this narrow window.
    #[inline(always)]
    pub fn decides(self, window: Window) -> bool {
        self.bound != if self.score >= window.beta { Bound::Upper } else { Bound::Lower }
    }

    /// The stored score if it is known to be nearer the truth than `eval`.
    #[inline(always)]
    pub fn refine(self, eval: i32) -> i32 {
        if !is_mate(self.score) && self.decides(Window::at(eval)) { self.score } else { eval }
    }
}

/// From the lowest bit: 16 of the key, 16 of move, 16 of score, 8 of depth, 2 of bound (0 when empty) and 6 of age.
#[derive(Clone, Copy)]
struct Packed(u64);

impl Packed {
    fn matches(self, key: u64) -> bool {
        self.0 as u16 == key as u16 && self.0 != 0
    }

    fn mv(self) -> Option<Move> {
        Move::from_bits((self.0 >> 16) as u16)
    }

    fn depth(self) -> i32 {
        (self.0 >> 48) as u8 as i32
    }

    fn searches_old(self, age: u8) -> i32 {
        i32::from(age.wrapping_sub((self.0 >> 58) as u8) & 63)
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Cluster([AtomicU64; 4]);

/// Every thread reads these fields at every node, so they share no cache line with anything that one of them writes.
#[repr(align(128))]
pub struct Table {
    clusters: Vec<Cluster>,
    age: u8,
}

/// Probes fall all over the table, so with small pages nearly each one would also wait for its address to be translated.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies inside `memory`, and this advice changes none of its contents. A refusal costs only speed.
        unsafe { libc::madvise(start.add(skipped).cast(), length, libc::MADV_HUGEPAGE) };
    }
}

impl Table {
    pub fn new(bytes: usize) -> Result<Table, TryReserveError> {
        let size = (bytes / size_of::<Cluster>()).min(u32::MAX as usize);
        let mut clusters = Vec::new();
        clusters.try_reserve_exact(size)?;
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(clusters.spare_capacity_mut());
        clusters.resize_with(size, Cluster::default);
        Ok(Table { clusters, age: 0 })
    }

    pub fn clear(&mut self) {
        self.clusters.fill_with(Cluster::default);
        self.age = 0;
    }

    /// Marks what is stored as belonging to an earlier search.
    pub fn age(&mut self) {
        self.age = (self.age + 1) & 63;
    }

    #[inline(always)]
    fn cluster(&self, key: u64) -> &Cluster {
        &self.clusters[(((key >> 32) * self.clusters.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    #[allow(unsafe_code, unused_variables)]
    pub fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch is only a hint, and every x86-64 processor has the instruction.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(self.cluster(key)).cast());
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64, position: &Position, ply: usize) -> Option<Entry> {
        let packed = self.cluster(key).0.iter().map(|slot| Packed(slot.load(Relaxed))).find(|p| p.matches(key))?;
        let bound = [Bound::Upper, Bound::Upper, Bound::Lower, Bound::Exact][(packed.0 >> 56 & 3) as usize];
        let mut score = i32::from((packed.0 >> 32) as i16);
        if is_mate(score) {
            // A mate that was found with more time left may not fit now.
            if plies_left(position).is_some_and(|left| MATE - score.abs() > i32::from(left)) {
                return None;
            }
            score -= score.signum() * ply as i32;
        }
        Some(Entry { mv: packed.mv(), score, depth: packed.depth(), bound })
    }

    #[inline(always)]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let slots = &self.cluster(key).0;
        let held = std::array::from_fn::<_, 4, _>(|index| Packed(slots[index].load(Relaxed)));
        let worth = |packed: Packed| packed.depth() + i32::from(packed.0 != 0) - 4 * packed.searches_old(self.age);
        let mut mv = entry.mv;
        let index = match held.iter().position(|packed| packed.matches(key)) {
            Some(same) if entry.bound != Bound::Exact && entry.depth + 4 < worth(held[same]) => return,
            Some(same) => {
                mv = mv.or(held[same].mv());
                same
            }
            None => (0..held.len()).min_by_key(|&index| worth(held[index])).unwrap_or(0),
        };

        // Mates are stored as the distance from this position, not from the root.
        let score = entry.score + if is_mate(entry.score) { entry.score.signum() * ply as i32 } else { 0 };
        let word = u64::from(key as u16)
            | u64::from(mv.map_or(0, Move::to_bits)) << 16
            | u64::from(score as u16) << 32
            | u64::from(entry.depth as u8) << 48
            | (entry.bound as u64) << 56
            | u64::from(self.age) << 58;
        // Writing what is there would only take the line from the other threads' caches.
        if word != held[index].0 {
            slots[index].store(word, Relaxed);
        }
    }
}
