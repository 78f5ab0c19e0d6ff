//! The direct encounter: article 6 of FIDE's C.07.

use std::collections::HashMap;

use super::{Standing, split};
use crate::Encounter;

/// A win, in units that the average of up to six games divides evenly.
const WIN: usize = 120;

/// A player's score against the others who are tied, if they lose the games that were not played and if they win them.
struct Prospect {
    row: Standing,
    worst: usize,
    best: usize,
}

pub fn break_tie(tied: Vec<Standing>, counts_forfeits: bool) -> Vec<Vec<Standing>> {
    let mut groups = separate(tied, counts_forfeits);
    if groups.len() > 1 {
        let mut place = 1;
        for group in &mut groups {
            group.iter_mut().for_each(|row| row.direct_encounter = Some(place));
            place += group.len();
        }
    }
    groups
}

fn prospects(tied: Vec<Standing>, counts_forfeits: bool) -> Vec<Prospect> {
    let mut players: Vec<usize> = tied.iter().map(|row| row.player).collect();
    players.sort_unstable();
    let prospect = |row: Standing| {
        let mut games: HashMap<usize, Vec<usize>> = HashMap::new();
        for round in &row.rounds {
            if let Encounter::Game { opponent, points: Some(points), is_forfeit, .. } = *round
                && (counts_forfeits || !is_forfeit)
                && players.binary_search(&opponent).is_ok()
            {
                games.entry(opponent).or_default().push((points * WIN as f32) as usize);
            }
        }
        let worst = games.values().map(|scores| scores.iter().sum::<usize>() / scores.len()).sum();
        Prospect { row, worst, best: worst + WIN * (players.len() - 1 - games.len()) }
    };
    tied.into_iter().map(prospect).collect()
}

fn separate(tied: Vec<Standing>, counts_forfeits: bool) -> Vec<Vec<Standing>> {
    let mut prospects = prospects(tied, counts_forfeits);
    let groups = if prospects.iter().all(|prospect| prospect.worst == prospect.best) {
        split(prospects, |prospect| prospect.worst)
    } else {
        let mut groups = Vec::new();
        while let Some(leader) = sure_leader(&prospects) {
            groups.push(vec![prospects.remove(leader)]);
        }
        groups.extend((!prospects.is_empty()).then_some(prospects));
        groups
    };
    let groups: Vec<Vec<Standing>> =
        groups.into_iter().map(|group| group.into_iter().map(|prospect| prospect.row).collect()).collect();
    if groups.len() == 1 {
        return groups;
    }
    // Those who are still tied are compared again, by their own games alone.
    groups.into_iter().flat_map(|group| separate(group, counts_forfeits)).collect()
}

fn sure_leader(prospects: &[Prospect]) -> Option<usize> {
    let (leader, top) = prospects.iter().enumerate().max_by_key(|(_, prospect)| prospect.worst)?;
    prospects.iter().enumerate().all(|(at, other)| at == leader || other.best < top.worst).then_some(leader)
}
