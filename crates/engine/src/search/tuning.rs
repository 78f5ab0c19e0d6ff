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
    aspiration: 14, 14, 6;
    reverse_futility_per_ply: 62, 62, 22;
    razoring: 120, 120, 60;
    razoring_per_ply: 180, 180, 70;
    futility: 90, 90, 40;
    futility_per_ply: 75, 75, 30;
    quiescence_futility: 140, 140, 60;
    losing_capture_per_ply: 90, 90, 35;
    losing_quiet_per_ply_squared: 25, 25, 12;
    /// In sixteenths.
    singular_per_ply: 24, 24, 10;

    /// The quiet moves that are tried, in sixteenths.
    late_moves: 48, 48, 22;
    late_moves_per_ply_squared: 16, 16, 6;
    bad_history_per_ply: 3000, 3000, 1400;

    // Reductions in 1024ths of a ply.
    pass_reduction: 4096, 4096, 900;
    late_reduction: 800, 800, 350;
    cut_node_reduction: 1024, 1024, 450;
    not_improving_reduction: 512, 512, 350;
    many_cutoffs_reduction: 512, 512, 350;
    pv_extension: 1024, 1024, 450;
    capture_extension: 1024, 1024, 450;
    check_extension: 1024, 1024, 450;

    // Weights in percent.
    late_reduction_growth: 100, 100, 28;
    history_extension: 100, 100, 45;
    correction_weight: 100, 100, 40;
    correction_rate: 100, 100, 45;

    // In points of history.
    bonus_per_ply: 200, 200, 80;
    malus_per_ply: 200, 200, 80;
    /// For each centipawn that a quiet move added to the evaluation.
    gain_bonus: 6, 0, 4;
    /// For taking a piece out of a pawn's reach, and against putting it there.
    pawn_threat: 6000, 0, 4000;
}
