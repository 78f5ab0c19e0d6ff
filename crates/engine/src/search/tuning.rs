//! The search's margins and weights. The levels have their own, so that tuning full strength leaves their play alone.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident: $strongest:literal, $levels:literal, $step:literal;)*) => {
        /// A value for each margin and weight.
        #[derive(Clone, Copy)]
        pub struct Tuning {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Tuning {
            /// For full strength.
            pub const STRONGEST: Tuning = Tuning { $($name: $strongest,)* };
            /// Changes only with the engine's version.
            pub(crate) const LEVELS: Tuning = Tuning { $($name: $levels,)* };

            /// Each number with its name, and a change that is large enough to tell in play.
            #[cfg(feature = "lab")]
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

// Each line gives the number for full strength, the number for the levels, and the tuner's step.
tuning! {
    // Margins in centipawns, some for each ply of depth.
    aspiration: 17, 14, 6;
    reverse_futility_per_ply: 72, 62, 22;
    razoring: 137, 120, 60;
    razoring_per_ply: 168, 180, 70;
    futility: 123, 90, 40;
    futility_per_ply: 96, 75, 30;
    quiescence_futility: 85, 140, 60;
    losing_capture_per_ply: 93, 90, 35;
    losing_quiet_per_ply_squared: 21, 25, 12;
    /// In sixteenths.
    singular_per_ply: 21, 24, 10;

    /// The quiet moves that are tried, in sixteenths.
    late_moves: 74, 48, 22;
    late_moves_per_ply_squared: 24, 16, 6;
    bad_history_per_ply: 4616, 3000, 1400;

    // Reductions in 1024ths of a ply.
    pass_reduction: 3930, 4096, 900;
    late_reduction: 851, 800, 350;
    cut_node_reduction: 1399, 1024, 450;
    not_improving_reduction: 566, 512, 350;
    many_cutoffs_reduction: 382, 512, 350;
    pv_extension: 1015, 1024, 450;
    capture_extension: 871, 1024, 450;
    check_extension: 1143, 1024, 450;

    // Weights in percent.
    late_reduction_growth: 116, 100, 28;
    history_extension: 108, 100, 45;
    correction_weight: 112, 100, 40;
    correction_rate: 162, 100, 45;

    // In points of history.
    bonus_per_ply: 328, 200, 80;
    malus_per_ply: 286, 200, 80;
    /// For taking a piece out of a pawn's reach, and against putting it there.
    pawn_threat: 4745, 0, 4000;
}
