//! Kinds of file that people have: lists of positions, annotated games, and moves that were typed.

use mekong_rules::record::{Cause, Format, Note, Record};

use crate::{main_line, read, read_all, sample};

fn text_of(name: &str) -> String {
    String::from_utf8(sample(&format!("ordinary/{name}"))).unwrap()
}

/// The PGN without its tags, in one line.
fn moves_of(record: &Record) -> String {
    record.write(Format::Pgn).split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[test]
fn a_list_of_positions_gives_each_with_its_title() {
    let list = text_of("fen-list.epd");
    let boards: Vec<_> = list.lines().map(|fen| fen.split(' ').next().unwrap()).collect();
    let layouts = [
        ("FEN\n", ""),
        ("FEN\n\n", ""),
        ("#. FEN\n", ""),
        ("• FEN\n", ""),
        ("[FEN \"FEN\"]\n", ""),
        ("Puzzle #\nFEN\n", "Puzzle #"),
        ("โจทย์ที่ #\nขาวเดินก่อน\nFEN\n\n", "โจทย์ที่ #"),
        ("លំហាត់ #\n\nFEN\n\n", "លំហាត់ #"),
        ("#. Mate in two\nFEN\n", "#. Mate in two"),
        ("Puzzle #: FEN\n", "Puzzle #:"),
        ("FEN\nPuzzle #\n\n", "Puzzle #"),
        ("FEN White to play\n", ""),
        ("FEN ;D1 23 ;D2 529\n", ""),
        ("FEN bm Nd2; id \"Test #\";\n", "Test #"),
        ("BOARD w - - bm Nd2; id \"Test #\"; c0 \"Quiet\";\n", "Test #"),
        ("BOARD w - - c1 \"Quiet\"; acd 12;\n", ""),
        ("BOARD w bm Nd2\n", ""),
    ];
    for (layout, title) in layouts {
        let numbered = |text: &str, at: usize| text.replace('#', &(at + 1).to_string());
        let entry = |(at, fen)| {
            let layout = numbered(layout, at).replace("BOARD", boards[at]);
            layout.rsplit_once("FEN").map_or(layout.clone(), |(before, after)| format!("{before}{fen}{after}"))
        };
        let text: String = list.lines().enumerate().map(entry).collect();
        let found: Vec<_> = (read_all(&text).into_iter())
            .map(|entry| entry.unwrap_or_else(|error| panic!("{error} in {text}")))
            .map(|entry| {
                (entry.record.start().board().to_string(), entry.title.unwrap_or_default(), entry.record.turns().len())
            })
            .collect();
        let expected: Vec<_> = (0..3).map(|at| (boards[at].to_owned(), numbered(title, at), 0)).collect();
        assert_eq!(found, expected, "{text}");
    }
    assert_eq!(read(format!("{} w - - bm Nd2; ce 10;", boards[0])).record.comment, "bm Nd2; ce 10;");
    assert!(read_all(format!("{} w\n1. foo bar", boards[0]))[0].is_err());
}

#[test]
fn a_comment_before_a_move_stays_before_it() {
    let record = read(text_of("comment-before.pgn")).record;
    assert_eq!(moves_of(&record), "1. e4 d5 2. exd5 ({Quieter is} 2. Nd2 {keeping the tension.}) 2... exd5 *");
    for format in [Format::Pgn, Format::Thai, Format::Json] {
        assert_eq!(read(record.write(format)).record, record);
    }
    let moves = |text| moves_of(&read(text).record);
    assert_eq!(moves("1. e4 (1. {ឬ} d4) 1... {แล้ว} d5"), "1. e4 ({ឬ} 1. d4) 1... {แล้ว} d5 *");
    assert_eq!(moves("1. e4 d5 2. {Resigns} 0-1"), "1. e4 d5 {Resigns} 0-1");
}

#[test]
fn a_variation_is_kept_up_to_a_null_move() {
    let entry = read(text_of("null-move.pgn"));
    assert_eq!(moves_of(&entry.record), "1. e4 d5 2. f4 c5 3. Nd2 1-0");
    assert_eq!(entry.notes, [Note::NullMove { line: 3 }]);
    for null in ["--", "Z0", "—"] {
        for gap in [" ", "\n"] {
            let text = format!(
                "1. จ4 (1. c4 {{Kept}} c5 2.{gap}{null}{gap}d5 (2... e5 {null}) {{Left\nout}} 3. e4) (1. d4) ង៥ 1-0"
            );
            let entry = read(&text);
            assert_eq!(moves_of(&entry.record), "1. e4 (1. c4 {Kept} 1... c5) (1. d4) 1... e5 1-0", "{text}");
            assert!(entry.notes.iter().any(|note| matches!(note, Note::NullMove { .. })));
        }
    }
    let cause = |text| read_all(text).remove(0).unwrap_err().cause;
    assert_eq!(cause("1. e4 (1. -- d5"), Cause::UnclosedVariation);
    assert!(matches!(cause("1. e4 -- 2. d4"), Cause::Move(_)));
}

#[test]
fn a_comma_may_follow_a_piece() {
    let others = ["1. P,f3-f4 P,c6-c5 2. N,g1-f3 N, c6 3. M,f2 S,c7", "1. ច៤,គ៥ 2. ♘,ច៣ ♞,គ៦ 3. ♕,ច២ ♝,គ៧"];
    for text in others.map(String::from).into_iter().chain([text_of("piece-comma.txt")]) {
        assert_eq!(moves_of(&read(&text).record), "1. f4 c5 2. Nf3 Nc6 3. Mf2 Sc7 *", "{text}");
    }
}

#[test]
fn bullets_are_no_moves() {
    let lists = [
        text_of("bullet-moves.txt"),
        "- 1. ฉ4 ค5\n- 2. ม-ฉ3 ม-ค6\n- 3. ขง1-ข2 ขจ8-ช7".into(),
        "- ច៤\n- គ៥\n- ♘ច៣\n- ♘គ៦\n- ♔ខ២\n- ♔ឆ៧".into(),
    ];
    for bullet in
        ["- ", "-", "* ", "+ ", "•", "  ◦ ", "▪\u{fe0f} ", "– ", "· ", "●\t", "o\t", "\u{f0b7}\t", "👉 ", "> - "]
    {
        for list in &lists {
            let text = list.lines().map(|line| line.replacen("- ", bullet, 1) + "\n").collect::<String>();
            assert_eq!(moves_of(&read(&text).record), "1. f4 c5 2. Nf3 Nc6 3. Kb2 Kg7 *", "{text}");
        }
    }
    assert_eq!(read("1. e4 {Plans:\n- d4\n* c4}\n± d5").record.turns()[0].comment, "Plans:\n- d4\n* c4");
    assert_eq!(main_line(&read("♘d2\n♞d7").record), "b1d2 b8d7");
}

#[test]
fn the_commands_of_other_programs_are_written_as_they_came() {
    let comment = "{[%eval 0.17] Good\n[%clk 0:02:59]}";
    let record = read(format!("1. e4 {comment} d5")).record;
    assert!([Format::Pgn, Format::Thai].iter().all(|&format| record.write(format).contains(comment)));
}
