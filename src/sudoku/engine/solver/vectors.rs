//! The lanes, compiled for each kind of vector.

#![allow(clippy::duplicate_mod, reason = "each path compiles the sweep with its own vector type")]

/// The lanes for one set of instructions.
macro_rules! path {
    ($features:literal, $vector:ty, $shift:ty, $splat:ident, $load:ident, $store:ident, $up:ident, $down:ident,
     |$a:ident, $b:ident| $without:expr, $($name:ident = $instruction:ident),*) => {
        use crate::sudoku::grid::Grid;
        use crate::sudoku::engine::solver::Verdict;
        use crate::sudoku::engine::solver::lanes;

        type Vector = $vector;
        const WIDTH: usize = size_of::<Vector>() / 2;

        #[target_feature(enable = $features)]
        pub fn judge(grids: &[&Grid], verdicts: &mut [Verdict]) {
            // A closure has its function's features, and the bare function would not.
            lanes::judge::<32>(grids, verdicts, |all| sweep::sweep(all));
        }

        // SAFETY, for all of these: they are reached only through `judge`, whose features they need. Loads and stores
        // go through a slice of one vector's length.
        #[inline(always)]
        fn load(words: &[u16], at: usize) -> Vector {
            unsafe { $load(words[at..at + WIDTH].as_ptr().cast()) }
        }

        #[inline(always)]
        fn store(words: &mut [u16], at: usize, vector: Vector) {
            unsafe { $store(words[at..at + WIDTH].as_mut_ptr().cast(), vector) }
        }

        #[inline(always)]
        fn splat(word: u16) -> Vector {
            unsafe { $splat(word as _) }
        }

        #[inline(always)]
        fn up<const BITS: $shift>(a: Vector) -> Vector {
            unsafe { $up::<BITS>(a) }
        }

        #[inline(always)]
        fn down<const BITS: $shift>(a: Vector) -> Vector {
            unsafe { $down::<BITS>(a) }
        }

        #[inline(always)]
        fn without($a: Vector, $b: Vector) -> Vector {
            unsafe { $without }
        }

        $(#[inline(always)]
        fn $name(a: Vector, b: Vector) -> Vector {
            unsafe { $instruction(a, b) }
        })*
    };
}

#[cfg(target_arch = "x86_64")]
#[path = "."]
pub mod avx512 {
    mod sweep;
    use std::arch::x86_64::*;
    path! {
        "avx512f,avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt", __m512i, u32,
        _mm512_set1_epi16, _mm512_loadu_si512, _mm512_storeu_si512, _mm512_slli_epi16, _mm512_srli_epi16,
        |a, b| _mm512_andnot_si512(b, a), and = _mm512_and_si512, or = _mm512_or_si512, xor = _mm512_xor_si512
    }
}

#[cfg(target_arch = "x86_64")]
#[path = "."]
pub mod avx2 {
    mod sweep;
    use std::arch::x86_64::*;
    path! {
        "avx2,bmi1,bmi2,popcnt", __m256i, i32,
        _mm256_set1_epi16, _mm256_loadu_si256, _mm256_storeu_si256, _mm256_slli_epi16, _mm256_srli_epi16,
        |a, b| _mm256_andnot_si256(b, a), and = _mm256_and_si256, or = _mm256_or_si256, xor = _mm256_xor_si256
    }
}

#[cfg(target_arch = "aarch64")]
#[path = "."]
pub mod neon {
    mod sweep;
    use std::arch::aarch64::*;
    path! {
        "neon", uint16x8_t, i32, vdupq_n_u16, vld1q_u16, vst1q_u16, vshlq_n_u16, vshrq_n_u16,
        |a, b| vbicq_u16(a, b), and = vandq_u16, or = vorrq_u16, xor = veorq_u16
    }
}
