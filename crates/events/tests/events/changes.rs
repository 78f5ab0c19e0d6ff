use mekong_events::{Change, Format, Outcome, Refusal, Tournament};

use crate::{bye, entered, finish_round, game, higher_seed_wins, last_round, pair, players, score};

const SWISS: Format = Format::Swiss { rounds: 3 };

#[test]
fn the_first_swiss_round_sets_the_top_half_against_the_bottom_half() {
    assert_eq!(pair(&mut entered(SWISS, 7)), [game(0, 3), game(4, 1), game(2, 5), bye(6)]);
}

#[test]
fn a_round_robin_follows_the_berger_table() {
    let mut tournament = entered(Format::RoundRobin, 6);
    assert_eq!(pair(&mut tournament), [game(0, 5), game(1, 4), game(2, 3)]);
    finish_round(&mut tournament, higher_seed_wins);
    assert_eq!(pair(&mut tournament), [game(5, 3), game(4, 2), game(0, 1)]);
}

#[test]
fn a_pairing_by_hand_seats_those_left_over() {
    let mut tournament = entered(SWISS, 5);
    pair(&mut tournament);
    tournament.apply(Change::Enter { players: players(1) }).unwrap();
    for (pairing, round) in [
        (game(2, 0), vec![game(2, 0), game(3, 1), bye(4)]),
        (game(2, 1), vec![game(2, 1), game(0, 3), bye(4)]),
        (bye(2), vec![game(1, 4), game(0, 3), bye(2)]),
        (game(5, 2), vec![game(1, 4), game(0, 3), game(5, 2)]),
    ] {
        tournament.apply(Change::Seat { pairing }).unwrap();
        assert_eq!(last_round(&tournament), round);
    }
    tournament.apply(score(0, 0, 0, Outcome::Draw)).unwrap();
    assert_eq!(tournament.apply(Change::Seat { pairing: game(0, 1) }), Err(Refusal::HasResult));
    assert_eq!(tournament.apply(Change::Unpair), Err(Refusal::HasResult));
    assert_eq!(tournament.next_round(), Err(Refusal::Unfinished));
    assert_eq!(tournament.apply(Change::Reformat { format: Format::KnockOut }), Err(Refusal::Started));
}

#[test]
fn a_corrected_swiss_result_changes_the_scores_and_no_later_pairing() {
    let mut tournament = entered(SWISS, 4);
    pair(&mut tournament);
    finish_round(&mut tournament, higher_seed_wins);
    pair(&mut tournament);
    finish_round(&mut tournament, higher_seed_wins);
    let second = tournament.rounds()[1].clone();
    tournament.apply(score(0, 0, 0, Outcome::Black)).unwrap();
    assert_eq!(tournament.rounds()[1], second);
    assert_eq!((tournament.standings()[0].player, tournament.standings()[0].points), (2, 2.0));
}

#[test]
fn a_withdrawn_player_forfeits_the_rest_of_a_round_robin() {
    let mut tournament = entered(Format::RoundRobin, 4);
    pair(&mut tournament);
    finish_round(&mut tournament, higher_seed_wins);
    tournament.apply(Change::Withdraw { player: 0 }).unwrap();
    assert_eq!(pair(&mut tournament)[1], game(0, 1));
    assert_eq!(tournament.rounds()[1][1].games[0].outcome, Some(Outcome::BlackByForfeit));
}

#[test]
fn a_drawn_knock_out_game_is_played_again_with_the_other_colours() {
    let mut tournament = entered(Format::KnockOut, 2);
    pair(&mut tournament);
    tournament.apply(score(0, 0, 0, Outcome::Draw)).unwrap();
    assert!(!tournament.is_over());
    tournament.apply(score(0, 0, 1, Outcome::White)).unwrap();
    assert!(tournament.is_over());
    assert_eq!(tournament.standings()[0].player, 1);
}

#[test]
fn a_corrected_knock_out_sends_the_true_winner_through_until_the_other_has_played_on() {
    let mut tournament = entered(Format::KnockOut, 4);
    assert_eq!(pair(&mut tournament), [game(0, 3), game(1, 2)]);
    finish_round(&mut tournament, higher_seed_wins);
    assert_eq!(pair(&mut tournament), [game(1, 0)]);
    tournament.apply(score(0, 0, 0, Outcome::Black)).unwrap();
    assert_eq!(last_round(&tournament), [game(1, 3)]);
    tournament.apply(score(1, 0, 0, Outcome::White)).unwrap();
    assert_eq!(tournament.apply(score(0, 0, 0, Outcome::White)), Err(Refusal::PlayedOn));
}

#[test]
fn a_knock_out_takes_latecomers_while_it_has_byes() {
    let mut tournament = entered(Format::KnockOut, 6);
    assert_eq!(pair(&mut tournament), [bye(0), game(3, 4), bye(1), game(2, 5)]);
    tournament.apply(Change::Enter { players: players(1) }).unwrap();
    assert_eq!(last_round(&tournament)[2], game(1, 6));
    assert_eq!(tournament.apply(Change::Enter { players: players(2) }), Err(Refusal::NoPlace));
    tournament.apply(Change::Seat { pairing: bye(3) }).unwrap();
    assert_eq!(last_round(&tournament)[..2], [game(4, 0), bye(3)]);
}

#[test]
fn a_latecomer_wins_by_forfeit_against_one_who_has_left() {
    for arrival in [Change::Enter { players: players(1) }, Change::Return { player: 3 }] {
        let mut tournament = entered(Format::KnockOut, 4);
        tournament.apply(Change::Withdraw { player: 3 }).unwrap();
        assert_eq!(pair(&mut tournament)[0], bye(0));
        tournament.apply(Change::Withdraw { player: 0 }).unwrap();
        tournament.apply(arrival).unwrap();
        assert_eq!(tournament.rounds()[0][0].games[0].outcome, Some(Outcome::BlackByForfeit));
    }
}

#[test]
fn a_bracket_shows_who_has_gone_through_and_from_which_side() {
    let mut tournament = entered(Format::KnockOut, 3);
    let first = vec![Some(0), None, Some(1), Some(2)];
    assert_eq!(tournament.bracket(), [first.clone(), vec![None; 2], vec![None]]);
    pair(&mut tournament);
    assert_eq!(tournament.bracket(), [first.clone(), vec![Some(0), None], vec![None]]);
    tournament.apply(score(0, 1, 0, Outcome::Black)).unwrap();
    assert_eq!(pair(&mut tournament), [game(2, 0)]);
    tournament.apply(score(1, 0, 0, Outcome::White)).unwrap();
    assert_eq!(tournament.bracket(), [first, vec![Some(0), Some(2)], vec![Some(2)]]);
    assert!(entered(SWISS, 3).bracket().is_empty());
}

#[test]
fn a_bracket_keeps_its_halves_when_a_whole_quarter_stays_away() {
    let mut tournament = entered(Format::KnockOut, 16);
    pair(&mut tournament);
    finish_round(&mut tournament, higher_seed_wins);
    for board in [0, 1] {
        tournament.apply(score(0, board, 0, Outcome::BothAbsent)).unwrap();
    }
    assert_eq!(pair(&mut tournament).len(), 3);
    finish_round(&mut tournament, higher_seed_wins);
    pair(&mut tournament);
    assert_eq!(tournament.bracket()[2], [None, Some(3), Some(1), Some(2)]);
    assert_eq!(tournament.planned_rounds(), 4);
}

#[test]
fn no_format_takes_rounds_without_end() {
    for (format, most) in [(SWISS, 3), (Format::RoundRobin, 2000), (Format::KnockOut, 10)] {
        let mut tournament = entered(format, 2);
        let byes = Change::Pair { pairings: vec![bye(0), bye(1)] };
        let refusal = (0..3000).find_map(|_| tournament.apply(byes.clone()).err());
        assert_eq!((refusal, tournament.rounds().len()), (Some(Refusal::Over), most));
    }
    for rounds in [0, 31, usize::MAX] {
        assert_eq!(Tournament::new(Format::Swiss { rounds }), Err(Refusal::BadLength));
    }
}
