//! The UCI options.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use mekong_engine::{Engine, Level, Rung};
use mekong_rules::RuleSet;

use super::command::{ProtocolError, number};

const HASH_MB: RangeInclusive<usize> = 1..=65_536;
const THREADS: RangeInclusive<usize> = 1..=256;
const LINES: RangeInclusive<usize> = 1..=128;
const LAG_MS: RangeInclusive<usize> = 0..=5000;
const DEFAULT_LAG_MS: usize = 5;
const OPPONENTS: RangeInclusive<u8> = 0..=Rung::COUNT;
/// What JavaScript holds exactly.
const SEEDS: RangeInclusive<u64> = 0..=(1 << 53) - 1;
const FULL_STRENGTH: &str = "sian";

fn ratings() -> RangeInclusive<u16> {
    Rung::nearest(0).rating()..=Rung::SIAN.rating()
}

pub struct Settings {
    pub rules: RuleSet,
    pub lines: usize,
    pub lag: Duration,
    pub level: Option<Level>,
    pub opponent: Option<Rung>,
    pub limits_strength: bool,
    pub rating: u16,
    pub seed: u64,
    /// Whether the GUI wants a reply to ponder on with each best move.
    pub ponders: bool,
    pub shows_wdl: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            rules: RuleSet::default(),
            lines: 1,
            lag: Duration::from_millis(DEFAULT_LAG_MS as u64),
            level: None,
            opponent: None,
            limits_strength: false,
            rating: Rung::from(Level::Normal).rating(),
            seed: 0,
            ponders: false,
            shows_wdl: false,
        }
    }
}

impl Settings {
    /// Who plays; none for full strength. `UCI_LimitStrength` comes before `Opponent`, and that before `Level`.
    pub fn rung(&self) -> Option<Rung> {
        self.limits_strength.then(|| Rung::nearest(self.rating)).or(self.opponent).or(self.level.map(Rung::from))
    }

    /// The `option` lines that answer `uci`.
    pub fn describe() -> String {
        fn spin<T: Display>(name: &str, default: T, range: RangeInclusive<T>) -> String {
            format!("option name {name} type spin default {default} min {} max {}", range.start(), range.end())
        }
        let variants: String = RuleSet::all().map(|rules| format!(" var {rules}")).collect();
        let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
        [
            format!(
                "option name UCI_Variant type combo default {}{variants} var cambodian var karouk",
                RuleSet::default()
            ),
            spin("Hash", Engine::DEFAULT_HASH_MB, HASH_MB),
            spin("Threads", 1, THREADS),
            spin("MultiPV", 1, LINES),
            spin("Move Overhead", DEFAULT_LAG_MS, LAG_MS),
            "option name Ponder type check default false".to_owned(),
            "option name UCI_ShowWDL type check default false".to_owned(),
            // The default comes first, because UCI2WB takes a combo's first entry for it.
            format!("option name Level type combo default {FULL_STRENGTH} var {FULL_STRENGTH}{levels}"),
            spin("Opponent", 0, OPPONENTS),
            "option name UCI_LimitStrength type check default false".to_owned(),
            spin("UCI_Elo", Settings::default().rating, ratings()),
            // Many GUIs keep a spin in 32 bits.
            "option name Seed type string default 0".to_owned(),
        ]
        .join("\n")
    }
}

pub enum Change {
    Variant { rules: RuleSet, name: String },
    Hash(usize),
    Threads(usize),
    MultiPv(usize),
    Lag(Duration),
    Level(Option<Level>),
    Opponent(Option<Rung>),
    LimitStrength(bool),
    Rating(u16),
    Seed(u64),
    Ponder(bool),
    ShowWdl(bool),
}

impl Change {
    pub fn parse(name: &str, value: &str) -> Result<Change, ProtocolError> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "uci_variant" => Change::Variant { rules: value.parse()?, name: value.to_ascii_lowercase() },
            "hash" => Change::Hash(number(name, value, HASH_MB)?),
            "threads" => Change::Threads(number(name, value, THREADS)?),
            "multipv" => Change::MultiPv(number(name, value, LINES)?),
            "move overhead" => Change::Lag(Duration::from_millis(number(name, value, LAG_MS)? as u64)),
            "level" if value.eq_ignore_ascii_case(FULL_STRENGTH) => Change::Level(None),
            "level" => Change::Level(Some(value.parse().map_err(|_| ProtocolError::UnknownLevel(value.to_owned()))?)),
            "opponent" => Change::Opponent(Rung::new(number(name, value, OPPONENTS)?)),
            "uci_limitstrength" => Change::LimitStrength(switch(name, value)?),
            "uci_elo" => Change::Rating(number(name, value, ratings())?),
            "seed" => Change::Seed(number(name, value, SEEDS)?),
            "ponder" => Change::Ponder(switch(name, value)?),
            "uci_showwdl" => Change::ShowWdl(switch(name, value)?),
            _ => return Err(ProtocolError::UnknownOption(name.to_owned())),
        })
    }
}

fn switch(name: &str, value: &str) -> Result<bool, ProtocolError> {
    let refusal = || ProtocolError::BadSwitch { name: name.to_owned(), value: value.to_owned() };
    value.to_ascii_lowercase().parse().map_err(|_| refusal())
}
