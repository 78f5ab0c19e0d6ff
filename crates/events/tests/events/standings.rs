use mekong_events::{
    Change, Format, NameList, Outcome, Pairing, Player, Refusal, Team, TieBreak, Tournament, team_standings,
};

use crate::{bye, entered, game, regulated, score};

fn play(tournament: &mut Tournament, pairings: &[Pairing], outcomes: &[Outcome]) {
    let round = tournament.rounds().len();
    tournament.apply(Change::Pair { pairings: pairings.to_vec() }).unwrap();
    for (board, &outcome) in outcomes.iter().enumerate() {
        tournament.apply(score(round, board, 0, outcome)).unwrap();
    }
}

/// The rank, the player, and the points, Buchholz and Sonneborn-Berger.
fn table(tournament: &Tournament) -> Vec<(usize, usize, [f32; 3])> {
    let rows = tournament.standings();
    rows.iter().map(|row| (row.rank, row.player, [row.points, row.buchholz, row.sonneborn_berger])).collect()
}

#[test]
fn unplayed_swiss_rounds_count_against_ones_own_score() {
    let mut tournament = entered(Format::Swiss { rounds: 2 }, 5);
    play(&mut tournament, &[game(0, 2), game(3, 1), bye(4)], &[Outcome::White, Outcome::Draw]);
    tournament.apply(Change::Withdraw { player: 2 }).unwrap();
    play(&mut tournament, &[game(4, 3), game(1, 0)], &[Outcome::Draw, Outcome::BlackByForfeit]);
    assert_eq!(
        table(&tournament),
        [
            // Player 2 is worth half a point for the missed round, and the forfeit is worth player 0's own two.
            (1, 0, [2.0, 0.5 + 2.0, 0.5 + 2.0]),
            (2, 4, [1.5, 1.5 + 1.0, 1.5 + 0.5]),
            (3, 3, [1.0, 0.5 + 1.5, 0.25 + 0.75]),
            (4, 1, [0.5, 1.0 + 0.5, 0.5]),
            (5, 2, [0.0, 2.0, 0.0]),
        ]
    );
}

#[test]
fn a_round_robin_counts_forfeits_as_games_and_byes_as_nothing() {
    let mut tournament = entered(Format::RoundRobin, 3);
    play(&mut tournament, &[game(0, 1), bye(2)], &[Outcome::White]);
    play(&mut tournament, &[game(1, 2), bye(0)], &[Outcome::White]);
    play(&mut tournament, &[game(2, 0), bye(1)], &[Outcome::WhiteByForfeit]);
    // Only the wins at the board tell them apart.
    assert_eq!(table(&tournament), [(1, 0, [1.0, 2.0, 1.0]), (1, 1, [1.0, 2.0, 1.0]), (3, 2, [1.0, 2.0, 1.0])]);
}

/// Players 0 to 4 are A to E. E has a bye and a win by forfeit, and C has played all three games.
fn with_unplayed_games(mut tournament: Tournament) -> Tournament {
    play(&mut tournament, &[game(0, 2), game(3, 1), bye(4)], &[Outcome::Black, Outcome::Black]);
    play(&mut tournament, &[game(1, 0), game(2, 4), bye(3)], &[Outcome::Black, Outcome::Draw]);
    play(&mut tournament, &[game(2, 3), game(4, 1), bye(0)], &[Outcome::White, Outcome::WhiteByForfeit]);
    tournament
}

#[test]
fn unplayed_games_are_capped_unless_the_tournament_has_no_regulations() {
    let leaders = |tournament| table(&with_unplayed_games(tournament)).into_iter().map(|it| (it.1, it.2[1])).take(2);
    let format = Format::Swiss { rounds: 3 };
    assert_eq!(leaders(regulated(format, 5, |_| {})).collect::<Vec<_>>(), [(2, 5.5), (4, 5.0)]);
    assert_eq!(leaders(entered(format, 5)).collect::<Vec<_>>(), [(4, 7.5), (2, 5.5)]);
}

#[test]
fn missed_rounds_are_draws_only_after_the_last_game() {
    let mut tournament = regulated(Format::Swiss { rounds: 3 }, 3, |_| {});
    play(&mut tournament, &[game(0, 1)], &[Outcome::Draw]);
    play(&mut tournament, &[game(0, 2)], &[Outcome::White]);
    play(&mut tournament, &[game(1, 0)], &[Outcome::Draw]);
    // Player 1 missed a round between two games. Player 2 missed one before their game, and one after it.
    assert_eq!(table(&tournament)[0], (1, 0, [2.0, 1.0 + 0.5 + 1.0, 0.5 + 0.5 + 0.5]));
}

#[test]
fn the_organiser_orders_the_tie_breaks() {
    let leaders = |tie_breaks: &[TieBreak]| {
        let tournament = regulated(Format::Swiss { rounds: 3 }, 5, |it| it.tie_breaks = tie_breaks.to_vec());
        with_unplayed_games(tournament).standings().iter().map(|row| (row.rank, row.player)).take(2).collect::<Vec<_>>()
    };
    assert_eq!(leaders(&[TieBreak::Progressive, TieBreak::DirectEncounter]), [(1, 2), (1, 4)]);
    assert_eq!(leaders(&[TieBreak::Progressive, TieBreak::BuchholzCut]), [(1, 2), (2, 4)]);
    assert_eq!(leaders(&[TieBreak::SonnebornBerger]), [(1, 2), (2, 4)]);

    let rows = with_unplayed_games(regulated(Format::Swiss { rounds: 3 }, 5, |_| {})).standings();
    let cuts: Vec<_> = rows.iter().map(|row| (row.player, row.progressive, row.buchholz_cut)).collect();
    assert_eq!(cuts, [(2, 5.0, 4.5), (4, 5.0, 4.0), (0, 3.0, 4.0), (3, 2.0, 3.5), (1, 3.0, 3.0)]);
}

#[test]
fn a_direct_encounter_ranks_those_whom_no_missing_game_could_overtake() {
    let mut tournament =
        regulated(Format::Swiss { rounds: 3 }, 5, |it| it.tie_breaks = vec![TieBreak::DirectEncounter]);
    play(&mut tournament, &[game(2, 0), game(1, 3)], &[Outcome::White, Outcome::White]);
    play(&mut tournament, &[game(2, 1), game(0, 3)], &[Outcome::White, Outcome::White]);
    play(&mut tournament, &[game(0, 4), bye(1)], &[Outcome::White]);
    let rows: Vec<_> = tournament.standings().iter().map(|row| (row.rank, row.player, row.direct_encounter)).collect();
    assert_eq!(rows, [(1, 2, Some(1)), (2, 0, Some(2)), (2, 1, Some(2)), (4, 3, None), (4, 4, None)]);
}

#[test]
fn a_team_is_its_best_players_in_all_sections_however_it_is_spelt() {
    let section = |list: &str, outcomes: &[Outcome]| {
        let mut tournament = regulated(Format::Swiss { rounds: 1 }, 0, |_| {});
        let players = NameList::read(&format!("Name,Class,School\n{list}")).unwrap().players();
        tournament.apply(Change::Enter { players }).unwrap();
        play(&mut tournament, &[game(0, 1), game(2, 3)], outcomes);
        tournament
    };
    let sections = [
        section("A,ม.1/2,โรงเรียนวัดใหม่\nB,ม.1/2,Hill\nC,,hill\nD,,", &[Outcome::White, Outcome::White]),
        section("E,มัธยมศึกษาปีที่ 1/2,ร.ร.วัดใหม่\nF,,Hill\nG,,Hill\nH,,", &[Outcome::Draw, Outcome::White]),
    ];
    let table = |team, counted| {
        let names = |members: &[Player]| members.iter().map(|player| player.name.as_str()).collect::<String>();
        let rows = team_standings(&sections, team, counted);
        rows.iter().map(|row| format!("{} {} {}", row.rank, names(&row.members), row.points)).collect::<Vec<_>>()
    };
    assert_eq!(table(Team::School, 2), ["1 CG 2", "2 AE 1.5"]);
    assert_eq!(table(Team::School, 1), ["1 C 1", "1 A 1"]);
    assert_eq!(table(Team::Class, 3), ["1 AE 1.5", "2 B 0"]);
}

#[test]
fn the_report_for_fide_has_each_field_in_its_columns() {
    let mut tournament = regulated(Format::Swiss { rounds: 3 }, 0, |_| {});
    let list = format!("Name,Sex,Rating\nมาลี,F,1450\nGone\n{},M\nC\nD", "Long name ".repeat(4));
    tournament.apply(Change::Enter { players: NameList::read(&list).unwrap().players() }).unwrap();
    tournament.apply(Change::Withdraw { player: 1 }).unwrap();
    tournament.apply(Change::Excuse { player: 4, round: 0 }).unwrap();
    play(&mut tournament, &[game(0, 2), bye(3)], &[Outcome::Draw]);
    play(&mut tournament, &[game(3, 0)], &[]);
    assert_eq!(tournament.write_trf("Cup", [2027, 1, 9]), Err(Refusal::Unfinished));
    tournament.apply(score(1, 0, 0, Outcome::BlackByForfeit)).unwrap();
    let report = tournament.write_trf("Spring\ncup", [2027, 1, 9]).unwrap();
    assert_eq!(report.lines().collect::<Vec<_>>(), include_str!("lists/report.trf").lines().collect::<Vec<_>>());
}
