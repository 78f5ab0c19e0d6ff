use mekong_events::{Column, ListError, NameList, Sex, class_key, listed_twice, write_csv};

/// Each player as `name|class|school|age`, without the empty fields at the end.
fn read(text: &str) -> Vec<String> {
    let players = NameList::read(text).unwrap().players().into_iter();
    let fields = players.map(|it| [it.name, it.class, it.school, it.age.map_or(String::new(), |age| age.to_string())]);
    fields.map(|fields| fields.join("|").trim_end_matches('|').to_owned()).collect()
}

#[test]
fn names_are_read_as_people_type_them() {
    for text in [
        "Sok Dara\nวงศ์สกุล\nសុខ ដារ៉ា",
        "\u{feff}Name\r\n Sok\u{a0} Dara \r\n\r\nวงศ์สกุล\rសុខ ដារ៉ា\u{200b}\n",
        "Sports day\n1. Sok Dara\n๒) วงศ์สกุล\n៣. សុខ ដារ៉ា",
        "รายชื่อผู้เข้าแข่งขันหมากรุก\n- Sok Dara\n- วงศ์สกุล\n• សុខ ដារ៉ា\nรวม 3 คน",
        "Spring cup 2027\n\nSok Dara\nวงศ์สกุล\nសុខ ដារ៉ា",
        "Sok Dara, วงศ์สกุล, សុខ ដារ៉ា",
        "1. Sok Dara, 2. วงศ์สกุล, 3. សុខ ដារ៉ា",
        "```csv\nSok Dara\nวงศ์สกุล\nសុខ ដារ៉ា\n```",
    ] {
        assert_eq!(read(text), ["Sok Dara", "วงศ์สกุล", "សុខ ដារ៉ា"], "{text}");
    }
    assert_eq!(read("Dara\n\nMali\nSok, Jr\nPlayer 1"), ["Dara", "Mali", "Sok, Jr", "Player 1"]);
}

#[test]
fn any_separator_will_do() {
    let table =
        "Sports day,,,\n,,,\nNo.,Student name,Class,Age (years)\n1,\"Sok~ Dara\",5A,11\n,,,\n2,Mali,5B,\nTotal,2,,";
    for separator in [",", ";", "\t", "|"] {
        let text = table.replace(',', separator).replace('~', ",");
        assert_eq!(read(&text), ["Sok, Dara|5A||11", "Mali|5B"], "{text}");
    }
    assert_eq!(read("Sok, Dara;5A\nChan, Mali;5B"), ["Sok, Dara|5A", "Chan, Mali|5B"]);
    assert_eq!(read("sep=^\nDara^5A\nMali^5B"), ["Dara|5A", "Mali|5B"]);
}

#[test]
fn thai_and_khmer_registers_are_understood() {
    let thai = "เลขที่,รหัสนักเรียน,คำนำหน้า,ชื่อ,นามสกุล,ชื่อเล่น,ชั้น,ห้อง,โรงเรียน,อายุ\n1,5012,ด.ช.,สมชาย,ใจดี,ต้น,ป.5,2,วัดใหม่,๑๑ ปี";
    assert_eq!(read(thai), ["สมชาย ใจดี|ป.5/2|วัดใหม่|11"]);
    let khmer = "ល.រ\tគោត្តនាម និងនាម\tភេទ\tថ្នាក់ទី\tអាយុ\n១\tសុខ ដារ៉ា\tស\t៧ក\t១៣";
    assert_eq!(read(khmer), ["សុខ ដារ៉ា|៧ក||13"]);
    let merged = "ที่,ชื่อ - สกุล,,,ชั้น\n1,ด.ช.,สมชาย,ใจดี,ม.1\n2,ด.ช.,สมปอง,มีสุข,ม.1";
    assert_eq!(read(merged), ["ด.ช. สมชาย ใจดี|ม.1", "ด.ช. สมปอง มีสุข|ม.1"]);
}

#[test]
fn columns_with_no_header_are_judged_by_their_cells_and_can_be_corrected() {
    let text = "1,Sok,Dara,F,5A,11,Hill School\n2,Chan,Mali,F,5B,10,Hill School\n3,Keo,Niran,M,5A,11,Lake School";
    assert_eq!(read(text)[2], "Keo Niran|5A|Lake School|11");
    let mut list = NameList::read(text).unwrap();
    (list.columns[1], list.rows[0].is_skipped) = (Column::Ignored, true);
    assert_eq!(list.players()[0].name, "Mali");
}

#[test]
fn ages_are_read_or_left_unknown_and_a_school_is_no_name() {
    let text = "Name,Age\nA,1.1E+01\nB,１２\nC,9.5\nD,3/4/2015\nE,2015\nF,NaN";
    assert_eq!(read(text), ["A|||11", "B|||12", "C|||9", "D", "E", "F"]);
    assert_eq!(read("Name,Age group,Age\nDara,U12,11"), ["Dara|||11"]);
    assert_eq!(read("Dara,7E1,1.1E+01\nMali,7E2,1.0E+01"), ["Dara|7E1||11", "Mali|7E2||10"]);
    assert_eq!(read("School,Age\nHill School,11"), [""; 0]);
}

#[test]
fn a_list_that_cannot_be_read_says_why() {
    assert_eq!(NameList::read(" \n\t\n"), Err(ListError::Empty));
    assert_eq!(NameList::read("Dara\n\n\"Mali\nNiran\n"), Err(ListError::UnclosedQuote { line: 3 }));
    assert_eq!(NameList::read(&"Dara\n".repeat(5001)), Err(ListError::TooLarge));
}

#[test]
fn no_text_upsets_the_reader() {
    let pieces =
        ["\n", "\r", ",", ";", "\t", "\"", " ", "name", "ชั้น", "Dara", "1", "៩", "99999999999", "sep=", ".", ":"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let text: String = (0..random.usize(..20)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let Ok(list) = NameList::read(&text) else { continue };
        assert!(list.rows.iter().all(|row| row.cells.len() == list.columns.len()), "{text:?}");
        assert!(list.players().iter().all(|player| !player.name.trim().is_empty()), "{text:?}");
    }
}

#[test]
fn an_exported_name_is_never_a_formula() {
    let names = ["=1+1", " +A1", "\t-2", "@SUM(A1)", "a;=1", "\"=1", "Anne-Marie", "สมชาย \"ต้น\""];
    let expected = ["'=1+1", " '+A1", "\t'-2", "'@SUM(A1)", "a;'=1", "\"'=1", "Anne-Marie", "สมชาย \"ต้น\""];
    let text = write_csv([names]);
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    assert_eq!(reader.headers().unwrap(), &expected[..]);
}

#[test]
fn an_exported_class_is_never_a_date_and_is_read_back_as_it_was() {
    for class in ["5/1", "๕/๑", "1-2", "7E1", "1.2.3"] {
        let text = write_csv([["Name", "Class"], ["Dara", class]]);
        assert!(text.ends_with(&format!(",\"\u{200b}{class}\"\r\n")), "{text}");
        assert_eq!(read(&text), [format!("Dara|{class}")]);
    }
    assert_eq!(write_csv([["12", "7.25", "5A", "3w 1"]]), "\u{feff}12,7.25,\"5A\",\"3w 1\"\r\n");
}

#[test]
fn a_pupil_whose_name_is_also_a_heading_is_no_header() {
    assert_eq!(read("ต้น\nมด\nทีม\nSage\nบอล"), ["ต้น", "มด", "ทีม", "Sage", "บอล"]);
    assert_eq!(read("1,ต้น,5/1\n2,ทีม,5/2\n3,บอล,5/1"), ["ต้น|5/1", "ทีม|5/2", "บอล|5/1"]);
    assert_eq!(read("ต้น,ใจดี\nทีม,ทองดี\nบอล,มีสุข"), ["ต้น ใจดี", "ทีม ทองดี", "บอล มีสุข"]);
    assert_eq!(read("Sports day\nNom,Class\nDara,5A"), ["Dara|5A"]);
    assert_eq!(read("Nom,Class\nDara,5A\nMali,5B"), ["Dara|5A", "Mali|5B"]);
}

#[test]
fn the_signatures_under_a_register_are_no_pupils() {
    for foot in [",ลงชื่อ ครูประจำชั้น,\n,(นางมาลี ใจดี),", ",បានឃើញ និងឯកភាព,\n,គ្រូបន្ទុកថ្នាក់,", ",Teacher ..........,"]
    {
        let text = format!("No.,Name,Class\n1,Dara,5A\n2,Mali,5B\n,Late,\n{foot}");
        assert_eq!(read(&text), ["Dara|5A", "Mali|5B", "Late"], "{foot}");
    }
}

#[test]
fn blocks_side_by_side_are_read_one_after_the_other() {
    let text = ",,,,Sports day,,\nNo.,Name,Class,,No.,Name,Class\n1,Dara,5A,,3,Niran,5B\n2,Mali,5A,,,,";
    assert_eq!(read(text), ["Dara|5A", "Mali|5A", "Niran|5B"]);
    assert_eq!(NameList::read(text).unwrap().rows[0].cells, ["Sports day", "", ""]);
    assert_eq!(read("Name,Name\nSok,Dara"), ["Sok Dara"]);
    let long = format!("No.,Name,No.,Name\n{}", "1,Dara,2,Mali\n".repeat(2500));
    assert_eq!(NameList::read(&long), Err(ListError::TooLarge));
}

#[test]
fn a_spreadsheets_error_is_an_empty_cell() {
    assert_eq!(read("Name,Class\nDara,#NAME?\n#REF!,5B\nMali,5B"), ["Dara", "Mali|5B"]);
}

#[test]
fn two_stray_quotation_marks_join_no_pupils() {
    for (text, line) in [
        ("Dara\n\n\"Mali\n\"Niran\nSok", 3),
        ("\"Dara\nMali \"Li\" Chan", 1),
        ("Dara\n\"Mali\nNiran\nSok\"", 2),
        ("Name,Class\n\"Dara,5A\nMali\",5B", 2),
        ("1,Dara,5A\n2,Mali,\"\n3,Niran,\"", 2),
        ("Name\tClass\n\"Dara\t5A\nMali\"\t", 2),
        ("\"Sok\nDara\",\"5A\nMali,\"5B", 2),
        ("Dara\n\"Mali", 2),
    ] {
        assert_eq!(NameList::read(text), Err(ListError::UnclosedQuote { line }), "{text}");
    }
}

#[test]
fn a_quoted_cell_may_hold_a_line_break() {
    assert_eq!(read("\"Sok\nDara\"\r\n\"Chan\nMali\n\"\r\nNiran"), ["Sok Dara", "Chan Mali", "Niran"]);
    assert_eq!(read("No.\t\"Full\nname\"\tClass\n1\t\"Sok\n\"\"Da\"\" Dara\"\t5A"), ["Sok \"Da\" Dara|5A"]);
    assert_eq!(read("Name,Class\n\"Sok,\nDara\",5A"), ["Sok, Dara|5A"]);
    assert_eq!(read("Name,Address\nDara,\"12 Hill Road\nKep, Cambodia\""), ["Dara"]);
    assert_eq!(read("Name,Notes\nDara,\"New\nquiet, kind\""), ["Dara"]);
}

#[test]
fn a_sub_heading_is_the_class_of_the_pupils_below() {
    let text = "Sok\nClass 5A\nDara\nชั้น ป.5/1\nถนนฯ\nថ្នាក់ទី៥ក\nសុខ\nม.1/2 (30 คน)\nต้น";
    assert_eq!(read(text), ["Sok", "Dara|5A", "ถนนฯ|ป.5/1", "សុខ|៥ក", "ต้น|ม.1/2"]);
    let mut list = NameList::read(text).unwrap();
    list.rows[1].is_skipped = false;
    assert_eq!(list.players()[1].name, "Class 5A");

    assert_eq!(read("Class 5A:\n1. Dara\n\nClass 5B:\n1. Mali"), ["Dara|5A", "Mali|5B"]);
    assert_eq!(read("Name,Class\nGrade 5,\nDara,5A"), ["Dara|5A"]);
    for text in ["Dara\nป.5 เอ\nClass 5A Mali\nPlayer 1\nชั้นฟ้า", "Class 5A\nClass 5B"] {
        assert_eq!(read(text), text.lines().collect::<Vec<_>>());
    }
}

#[test]
fn of_a_name_in_two_scripts_the_first_is_taken() {
    for header in ["", "ឈ្មោះ,Name\n", "Khmer name,English name\n", "ឈ្មោះជាភាសាខ្មែរ,ឈ្មោះជាអក្សរឡាតាំង\n"]
    {
        let text = format!("{header}សុខ ដារ៉ា,Sok Dara\nចាន់ ម៉ាលី,Chan Mali\n,John Smith");
        assert_eq!(read(&text), ["សុខ ដារ៉ា", "ចាន់ ម៉ាលី", "John Smith"], "{header}");
    }
    assert_eq!(read("English name,Thai name\nSomchai Jaidee,สมชาย ใจดี"), ["Somchai Jaidee"]);
    assert_eq!(read("ชื่อ,นามสกุล,First name,Surname\nสมชาย,ใจดี,Somchai,Jaidee"), ["สมชาย ใจดี"]);
    assert_eq!(read("Name,English name\nSok Dara,David"), ["Sok Dara"]);
    assert_eq!(read("ชื่อ,นามสกุล\nสมชาย,Smith"), ["สมชาย Smith"]);
}

#[test]
fn the_first_pupil_is_no_header() {
    assert_eq!(read("ทีม,ทองดี\nต้น,ใจดี\nบอล,มีสุข"), ["ทีม ทองดี", "ต้น ใจดี", "บอล มีสุข"]);
    assert_eq!(read("Sage,Hill School\nDara,Lake School"), ["Sage||Hill School", "Dara||Lake School"]);
    assert_eq!(read("Smith,Sage\nSok,Dara"), ["Smith Sage", "Sok Dara"]);
    assert_eq!(read("Nom,Team\nDara,Tigers\nMali,Lions"), ["Dara||Tigers", "Mali||Lions"]);
    assert_eq!(read("Class,Nom\n5A,Dara\n5B,Mali"), ["Dara|5A", "Mali|5B"]);
}

#[test]
fn a_header_that_comes_again_is_no_pupil() {
    let players = read(include_str!("lists/repeated-header.txt"));
    assert_eq!((players.len(), &*players[15], &*players[16]), (20, "พิมพ์ใจ แสนดี|ป.4/1", "ภูมิ มีสุข|ป.4/2"));
    for header in ["No.\tID\tName", "ល.រ\tអត្តលេខ\tឈ្មោះ", "No.\tCard\tName"] {
        let text = format!("Hill School\nPage 1\n{header}\n1\t101\tDara\nHill School\nPage 2\n{header}\n2\t102\tMali");
        assert_eq!(read(&text), ["Dara", "Mali"], "{header}");
    }
    assert_eq!(read("Sports day\nName\nDara\nMali\nName\nSok"), ["Dara", "Mali", "Sok"]);
}

#[test]
fn a_title_may_name_the_class() {
    let players = read(include_str!("lists/class-in-title.txt"));
    let classes: Vec<_> = players.iter().map(|player| player.split_once('|').unwrap().1).collect();
    assert_eq!(classes, ["ป.4/1", "ป.4/1", "ป.4/1", "ป.4/2", "ป.4/2", "ป.4/2"]);
    for (title, class) in [
        ("Pupils of Class #A, school year 2026", "#A"),
        ("Grade # student list", "#"),
        ("Students in grade 5, room #", "5/#"),
        ("បញ្ជីឈ្មោះសិស្សថ្នាក់ទី#ក ឆ្នាំសិក្សា ២០២៦-២០២៧", "#ក"),
        ("รายชื่อนักเรียน ม.1/# ปีการศึกษา 2569", "ม.1/#"),
        ("รายชื่อนักเรียนชั้นประถมศึกษาปีที่ 4 ห้อง #", "ประถมศึกษาปีที่ 4/#"),
    ] {
        for header in ["", "No.\tName\n"] {
            let part =
                |number: &str, name| format!("{}\n{header}1\t{name} Sok\n2\t{name} Keo\n", title.replace('#', number));
            let players = read(&(part("4", "Dara") + &part("5", "Mali")));
            let player = |name, number| format!("{name}|{}", class.replace('#', number));
            let expected = [("Dara Sok", "4"), ("Dara Keo", "4"), ("Mali Sok", "5"), ("Mali Keo", "5")];
            assert_eq!(players, expected.map(|(name, number)| player(name, number)), "{title}");
        }
    }
    for title in ["Tournament of the year 2026", "รายชื่อนักเรียน 30 คน", "World class players", "Uniform 2 tournament"]
    {
        assert_eq!(read(&format!("{title}\nNo.\tName\n1\tDara")), ["Dara"], "{title}");
    }
}

#[test]
fn a_sub_heading_may_be_a_letter_or_have_no_label() {
    for (label, first, second) in [
        ("Class ", "A", "B"),
        ("ห้อง ", "ก", "ข"),
        ("ថ្នាក់ ", "ក", "ខ"),
        ("", "5A", "5B"),
        ("", "4/1", "4/2"),
        ("", "៧ក", "៧ខ"),
        ("Class:\t", "5A", "5B"),
    ] {
        let text = format!("{label}{first}\n1. Dara\n2. Mali\n{label}{second}\n1. Sok");
        assert_eq!(read(&text), [format!("Dara|{first}"), format!("Mali|{first}"), format!("Sok|{second}")], "{text}");
    }
    assert_eq!(read("5A\n5B\n6A"), ["5A", "5B", "6A"]);
    assert_eq!(read("1 A\n2.B\n3 Forma\nForma\n2Pac"), ["A", "B", "Forma", "Forma", "2Pac"]);
}

#[test]
fn a_number_alone_is_an_empty_row() {
    assert_eq!(read(include_str!("lists/bare-numbers.txt")), ["ก้องภพ แสนดี", "ขวัญใจ มีสุข", "คมสัน ทองคำ"]);
    assert_eq!(read("1) Dara\n2)\n3\n4. ........\n៥។\n6. Mali\n7 20457"), ["Dara", "Mali"]);
    assert_eq!(read("101\n102"), ["101", "102"]);
}

#[test]
fn the_numbers_before_a_name_are_no_part_of_it() {
    let names = ["เด็กชายก้องภพ แสนดี", "เด็กหญิงขวัญใจ มีสุข", "เด็กชายคมสัน ทองคำ"];
    assert_eq!(read(include_str!("lists/id-before-name.txt")), names);
    assert_eq!(read("ល.រ អត្តលេខ ឈ្មោះ\n១ ០០១២៣ សុខ ដារ៉ា\n២. ០០១២៤ ចាន់"), ["សុខ ដារ៉ា", "ចាន់"]);
    assert_eq!(
        read("ID Name\nS1024 Dara\n(2) 65-0123 Mali\n3. 20451Sok\n◦ Keo\nID Name\nR2 Chan"),
        ["Dara", "Mali", "Sok", "Keo", "R2 Chan"]
    );
}

#[test]
fn sex_and_rating_are_read_from_columns_and_titles() {
    let details = |text: &str| -> Vec<_> {
        NameList::read(text).unwrap().players().iter().map(|player| (player.sex, player.rating)).collect()
    };
    let (girl, boy) = (Some(Sex::Female), Some(Sex::Male));
    for text in [
        "Name,Gender,FIDE rating\nMali,F,1450\nDara,male,0\nKeo,1,-",
        "ชื่อ;เพศ;เรตติ้ง\nมาลี;หญิง;๑๔๕๐\nสมชาย;ช.;\nนายิกา;;",
        "ឈ្មោះ\tភេទ\tElo\nម៉ាលី\tស\t1,450\nដារ៉ា\tប្រុស\t\nកញ្ញា សុខ\t\t",
        "คำนำหน้า,ชื่อ,Rtg\nด.ญ.,มาลี,1.450\nนาย,สมชาย,\n,ต้น,",
        "คำนำหน้า ชื่อ-สกุล,Rating\nเด็กหญิงมาลี ใจดี,1.45E+03\nด.ช. สมชาย ใจดี,\nMsuya,",
    ] {
        assert_eq!(details(text), [(girl, Some(1450)), (boy, None), (None, None)], "{text}");
    }
    assert_eq!(details("Mali,F,1450\nDara,M,1451\nKeo,M,1452"), [(girl, None), (boy, None), (boy, None)]);
    assert_eq!(details("Name,Stream\nMali,B\nDara,B"), [(None, None); 2]);
}

#[test]
fn a_class_is_one_however_it_is_spelt() {
    let classes: [&[&str]; 6] = [
        &["ม.1/2", "มัธยมศึกษาปีที่ 1/2", "ชั้นมัธยมศึกษาปีที่ ๑ ห้อง ๒", "ม 1-2", "ม1/2"],
        &["ป.1/2", "ประถมศึกษาปีที่ 1/2"],
        &["ม.1/12"],
        &["ม.11/2"],
        &["5A", "Class 5 a", "5-A", "5/A"],
        &["៧ក", "ថ្នាក់ទី 7 ក"],
    ];
    for (at, spellings) in classes.iter().enumerate() {
        assert!(spellings.iter().all(|it| class_key(it) == class_key(spellings[0])), "{spellings:?}");
        assert!(classes[..at].iter().all(|other| class_key(other[0]) != class_key(spellings[0])), "{spellings:?}");
    }
}

#[test]
fn a_pupil_who_is_listed_twice_is_found_but_a_namesake_is_not() {
    let text = "Name,Class\nด.ช.สมชาย ใจดี,ม.1/2\nสมชาย ใจดี,ม.1/3\nเด็กชายสมชาย  ใจดี,มัธยมศึกษาปีที่ 1/2\n\
                Sok Dara,5A\nSOK DARA,\nសុខ\u{200b}ដារ៉ា,5A\nសុខ ដារ៉ា,5a";
    assert_eq!(listed_twice(&NameList::read(text).unwrap().players()), [2, 4, 6]);
}

#[test]
fn a_sheets_name_is_the_class_unless_its_rows_give_one() {
    let class = |sheet, text| NameList::read_sheet(sheet, text).unwrap().players().remove(0).class;
    assert_eq!(
        [class("ม.1-2", "Dara"), class("5A", "Dara"), class("5A", "Name,Class\nDara,6B")],
        ["ม.1/2", "5A", "6B"]
    );
    assert_eq!([class("Sheet1", "Dara"), class("2026", "Dara"), class("", "Dara")], [""; 3]);
}
