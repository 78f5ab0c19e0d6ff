//! The network's inner loops, for each instruction set. All use wrapping integers, so all give the same result.
#![allow(unsafe_code)]

use bytemuck::{Pod, Zeroable};

use super::layout::{HIDDEN_ONE, LANES};

/// A cache line of hidden values or weights.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Block(pub [i16; LANES]);

impl Block {
    pub const ZERO: Block = Block([0; LANES]);

    #[inline(always)]
    pub fn plus(mut self, other: &Block) -> Block {
        for i in 0..LANES {
            self.0[i] = self.0[i].wrapping_add(other.0[i]);
        }
        self
    }

    #[inline(always)]
    pub fn minus(mut self, other: &Block) -> Block {
        for i in 0..LANES {
            self.0[i] = self.0[i].wrapping_sub(other.0[i]);
        }
        self
    }
}

/// Hidden values and their output weights, for each of the two sides.
type Halves<'a> = [(&'a [Block], &'a [Block]); 2];

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Scalar,
    Simd,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

/// An instruction set that this processor has. Only `available` makes one that is not scalar, which the calls rely on.
#[derive(Clone, Copy, Debug)]
pub struct Path(Instructions);

impl Path {
    pub const SCALAR: Path = Path(Instructions::Scalar);

    /// The slowest first.
    pub fn available() -> impl Iterator<Item = Path> {
        let known = [
            (Instructions::Scalar, true),
            (Instructions::Simd, simd::is_supported()),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, avx512::is_supported()),
        ];
        known.into_iter().filter_map(|(instructions, is_supported)| is_supported.then_some(Path(instructions)))
    }

    pub fn fastest() -> Path {
        Path::available().last().unwrap_or(Path::SCALAR)
    }

    /// Runs `work` compiled for this instruction set. Sums of blocks vectorise by themselves.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        match self.0 {
            // A bundle is compiled for one instruction set, and a second copy would only add to the download.
            _ if cfg!(target_family = "wasm") => work(),
            Instructions::Scalar => run_scalar(work),
            // SAFETY: the processor has the instructions that `simd` is compiled for.
            Instructions::Simd => unsafe { simd::run(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has the instructions that `avx512` is compiled for.
            Instructions::Avx512 => unsafe { avx512::run(work) },
        }
    }

    /// The sum of each hidden value, clipped and squared, times its weight.
    #[inline(always)]
    pub fn activate(self, halves: Halves) -> i32 {
        match self.0 {
            Instructions::Scalar => activate_scalar(halves),
            // SAFETY: the processor has the instructions that `simd` is compiled for.
            Instructions::Simd => unsafe { simd::activate(halves) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: the processor has the instructions that `avx512` is compiled for.
            Instructions::Avx512 => unsafe { avx512::activate(halves) },
        }
    }
}

#[inline(never)]
fn run_scalar<T>(work: impl FnOnce() -> T) -> T {
    work()
}

fn activate_scalar(halves: Halves) -> i32 {
    let mut sum = 0_i32;
    for (values, weights) in halves {
        let pairs = bytemuck::cast_slice::<_, i16>(values).iter().zip(bytemuck::cast_slice::<_, i16>(weights));
        for (&value, &weight) in pairs {
            let clipped = value.clamp(0, HIDDEN_ONE as i16);
            sum = sum.wrapping_add(i32::from(clipped.wrapping_mul(weight)) * i32::from(clipped));
        }
    }
    sum
}

#[cfg(target_arch = "x86_64")]
mod simd {
    use std::arch::x86_64::*;

    use bytemuck::{cast, cast_slice};

    pub fn is_supported() -> bool {
        is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,popcnt")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2")]
    pub fn activate(halves: super::Halves) -> i32 {
        let (zero, one) = (_mm256_setzero_si256(), _mm256_set1_epi16(super::HIDDEN_ONE as i16));
        let mut sum = zero;
        for (values, weights) in halves {
            for (&value, &weight) in cast_slice::<_, __m256i>(values).iter().zip(cast_slice(weights)) {
                let clipped = _mm256_min_epi16(_mm256_max_epi16(value, zero), one);
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, weight), clipped));
            }
        }
        cast::<_, [i32; 8]>(sum).into_iter().fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "x86_64")]
mod avx512 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    pub fn is_supported() -> bool {
        super::simd::is_supported() && is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vnni")
    }

    #[target_feature(enable = "avx512bw,popcnt")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx512bw,avx512vnni")]
    pub fn activate([ours, theirs]: super::Halves) -> i32 {
        let (zero, one) = (_mm512_setzero_si512(), _mm512_set1_epi16(super::HIDDEN_ONE as i16));
        let add = |sum, (&value, &weight): (&super::Block, &super::Block)| {
            let clipped = _mm512_min_epi16(_mm512_max_epi16(cast(value), zero), one);
            _mm512_dpwssd_epi32(sum, _mm512_mullo_epi16(clipped, cast(weight)), clipped)
        };
        // Two sums, so that neither waits for the other.
        let mut sums = (zero, zero);
        for (our, their) in ours.0.iter().zip(ours.1).zip(theirs.0.iter().zip(theirs.1)) {
            sums = (add(sums.0, our), add(sums.1, their));
        }
        _mm512_reduce_add_epi32(_mm512_add_epi32(sums.0, sums.1))
    }
}

#[cfg(target_arch = "aarch64")]
mod simd {
    use std::arch::aarch64::*;

    use bytemuck::cast_slice;

    pub fn is_supported() -> bool {
        std::arch::is_aarch64_feature_detected!("neon")
    }

    #[target_feature(enable = "neon")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "neon")]
    pub fn activate(halves: super::Halves) -> i32 {
        let (zero, one) = (vdupq_n_s16(0), vdupq_n_s16(super::HIDDEN_ONE as i16));
        let (mut low, mut high) = (vdupq_n_s32(0), vdupq_n_s32(0));
        for (values, weights) in halves {
            for (&value, &weight) in cast_slice::<_, int16x8_t>(values).iter().zip(cast_slice(weights)) {
                let clipped = vminq_s16(vmaxq_s16(value, zero), one);
                let weighted = vmulq_s16(clipped, weight);
                low = vmlal_s16(low, vget_low_s16(weighted), vget_low_s16(clipped));
                high = vmlal_high_s16(high, weighted, clipped);
            }
        }
        vaddvq_s32(vaddq_s32(low, high))
    }
}

/// A browser cannot ask at run time, so the app ships this build and a scalar one.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd {
    use std::arch::wasm32::*;

    use bytemuck::{cast, cast_slice};

    pub fn is_supported() -> bool {
        true
    }

    #[inline(always)]
    pub unsafe fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    pub unsafe fn activate(halves: super::Halves) -> i32 {
        let (zero, one) = (i16x8_splat(0), i16x8_splat(super::HIDDEN_ONE as i16));
        let mut sum = zero;
        for (values, weights) in halves {
            for (values, weights) in cast_slice::<_, [v128; 4]>(values).iter().zip(cast_slice::<_, [v128; 4]>(weights))
            {
                for (&value, &weight) in values.iter().zip(weights) {
                    let clipped = i16x8_min(i16x8_max(value, zero), one);
                    sum = i32x4_add(sum, i32x4_dot_i16x8(i16x8_mul(clipped, weight), clipped));
                }
            }
        }
        cast::<_, [i32; 4]>(sum).into_iter().fold(0, i32::wrapping_add)
    }
}

#[cfg(not(any(
    target_arch = "x86_64",
    target_arch = "aarch64",
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
mod simd {
    pub fn is_supported() -> bool {
        false
    }

    pub unsafe fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    pub unsafe fn activate(halves: super::Halves) -> i32 {
        super::activate_scalar(halves)
    }
}
