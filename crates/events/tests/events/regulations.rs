//! Half-point byes, keeping players apart, and the game for third place.

use fastrand::Rng;
use mekong_events::{Change, Format, Outcome, Player, Refusal, Regulations, Team, Tournament};

use crate::{bye, entered, finish_round, game, higher_seed_wins, last_round, pair, players, regulated, score};

fn ranks(tournament: &Tournament) -> Vec<(usize, usize)> {
    tournament.standings().iter().map(|row| (row.rank, row.player)).collect()
}

fn points_of(tournament: &Tournament, player: usize) -> f32 {
    tournament.standings().iter().find(|row| row.player == player).unwrap().points
}

#[test]
fn the_bye_never_goes_to_someone_who_has_won_by_forfeit() {
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        let mut tournament = regulated(Format::Swiss { rounds: 6 }, 5 + 2 * (seed as usize % 4), |_| {});
        let mut has_had_free_point = vec![false; tournament.players().len()];
        while tournament.next_round().is_ok() {
            let sits_out = pair(&mut tournament).pop().unwrap().white;
            assert!(!std::mem::replace(&mut has_had_free_point[sits_out], true), "seed {seed}");
            finish_round(&mut tournament, |white, _| {
                let outcome =
                    [Outcome::WhiteByForfeit, Outcome::Black, Outcome::White, Outcome::Draw][random.usize(..4)];
                has_had_free_point[white] |= outcome == Outcome::WhiteByForfeit;
                outcome
            });
        }
        assert!(tournament.rounds().len() >= 2, "seed {seed}");
    }
}

#[test]
fn a_half_point_bye_is_for_a_round_to_come_the_present_one_or_one_that_was_missed() {
    let mut tournament = regulated(Format::Swiss { rounds: 3 }, 5, |_| {});
    tournament.apply(Change::Excuse { player: 4, round: 0 }).unwrap();
    assert_eq!(points_of(&tournament, 4), 0.0);
    assert_eq!(pair(&mut tournament), [game(0, 2), game(3, 1)]);
    tournament.apply(Change::Excuse { player: 3, round: 0 }).unwrap();
    assert_eq!(last_round(&tournament), [game(0, 2), bye(1)]);
    finish_round(&mut tournament, higher_seed_wins);
    assert_eq!(tournament.apply(Change::Excuse { player: 0, round: 0 }), Err(Refusal::HasResult));

    pair(&mut tournament);
    tournament.apply(Change::Enter { players: players(1) }).unwrap();
    tournament.apply(Change::Excuse { player: 5, round: 0 }).unwrap();
    assert_eq!(tournament.apply(Change::Excuse { player: 0, round: 0 }), Err(Refusal::NoExcuse));
    assert_eq!([3, 4, 5].map(|player| points_of(&tournament, player)), [0.5; 3]);
    tournament.apply(Change::Unexcuse { player: 5, round: 0 }).unwrap();
    assert_eq!(points_of(&tournament, 5), 0.0);

    tournament.apply(Change::Excuse { player: 4, round: 2 }).unwrap();
    tournament.apply(Change::Withdraw { player: 4 }).unwrap();
    assert_eq!(tournament.excused_rounds(4), [0]);
    assert_eq!(entered(Format::RoundRobin, 4).apply(Change::Excuse { player: 0, round: 0 }), Err(Refusal::NoExcuse));
}

fn with_players(format: Format, apart: Option<Team>, count: usize, detail: impl Fn(usize, &mut Player)) -> Tournament {
    let mut tournament = regulated(format, 0, |regulations| regulations.apart = apart);
    let mut players = players(count);
    players.iter_mut().enumerate().for_each(|(number, player)| detail(number, player));
    tournament.apply(Change::Enter { players }).unwrap();
    tournament
}

#[test]
fn schoolmates_are_kept_apart_only_when_that_is_asked_for() {
    let meetings = |apart, seed| {
        let mut random = Rng::with_seed(seed);
        let school = |number: usize, player: &mut Player| player.school = format!("School {}", number % 4);
        let mut tournament = with_players(Format::Swiss { rounds: 4 }, apart, 24, school);
        let mut meetings = 0;
        while !tournament.is_over() {
            meetings += pair(&mut tournament).iter().filter(|it| it.white % 4 == it.black.unwrap() % 4).count();
            finish_round(&mut tournament, |_, _| [Outcome::White, Outcome::Draw, Outcome::Black][random.usize(..3)]);
        }
        meetings
    };
    assert!((0..10).all(|seed| meetings(None, seed) >= 12 && meetings(Some(Team::School), seed) == 0));
}

#[test]
fn siblings_and_classmates_do_not_meet_in_the_first_round_of_a_swiss_or_a_knock_out() {
    for (format, [one, other]) in [(Format::Swiss { rounds: 3 }, [0, 4]), (Format::KnockOut, [0, 7])] {
        let meet = |apart, detail: &dyn Fn(usize, &mut Player)| {
            pair(&mut with_players(format, apart, 8, detail)).iter().any(|it| *it == game(one, other))
        };
        assert!(meet(Some(Team::Class), &|_, _| {}));
        assert!(!meet(None, &|number, player| player.siblings = (number == other).then(|| "player 0".into())));
        assert!(!meet(None, &|number, player| player.siblings = [one, other].contains(&number).then(|| "Sok".into())));
        let class = |number| [(one, "ม.1/2"), (other, "มัธยมศึกษาปีที่ 1/2")].into_iter().find(|it| it.0 == number);
        assert!(!meet(Some(Team::Class), &|number, player| player.class = class(number).map_or("", |it| it.1).into()));
    }
}

fn at_the_final(count: usize) -> Tournament {
    let mut tournament = regulated(Format::KnockOut, count, |regulations| regulations.third_place = true);
    while pair(&mut tournament).len() > 1 {
        finish_round(&mut tournament, higher_seed_wins);
    }
    tournament
}

#[test]
fn the_beaten_semi_finalists_play_for_third_place() {
    let mut tournament = at_the_final(6);
    assert_eq!((tournament.planned_rounds(), tournament.bracket()[2].len()), (3, 2));
    tournament.apply(score(2, 0, 0, Outcome::White)).unwrap();
    tournament.apply(Change::Seat { pairing: game(2, 3) }).unwrap();
    tournament.apply(score(2, 1, 0, Outcome::Draw)).unwrap();
    assert!(!tournament.is_over());
    assert_eq!(ranks(&tournament)[2..], [(3, 2), (3, 3), (5, 4), (5, 5)]);
    tournament.apply(score(2, 1, 1, Outcome::White)).unwrap();
    assert!(tournament.is_over());
    assert_eq!(ranks(&tournament)[2..], [(3, 3), (4, 2), (5, 4), (5, 5)]);
    assert_eq!(at_the_final(3).third_place_board(), None);
}

#[test]
fn the_game_for_third_place_follows_corrections_until_it_is_played() {
    let mut tournament = at_the_final(4);
    let without = Change::Regulate { regulations: Regulations::default() };
    let with = Change::Regulate { regulations: tournament.regulations().clone() };
    tournament.apply(without.clone()).unwrap();
    assert_eq!(last_round(&tournament), [game(1, 0)]);
    tournament.apply(with).unwrap();
    tournament.apply(score(0, 0, 0, Outcome::Black)).unwrap();
    assert_eq!(last_round(&tournament), [game(1, 3), game(2, 0)]);

    tournament.apply(score(1, 1, 0, Outcome::White)).unwrap();
    let before = tournament.clone();
    assert_eq!(tournament.apply(score(0, 0, 0, Outcome::White)), Err(Refusal::PlayedOn));
    assert_eq!(tournament.apply(Change::Unpair), Err(Refusal::HasResult));
    assert_eq!(tournament.apply(without), Err(Refusal::HasResult));
    tournament.apply(Change::Score { round: 0, board: 0, game: 0, outcome: None }).unwrap();
    tournament.apply(score(0, 0, 0, Outcome::Black)).unwrap();
    assert_eq!(tournament, before);
}
