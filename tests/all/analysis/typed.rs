//! Positions and layouts as people type and paste them. In these texts, `/` ends a line.

use minesweeper::{Diagram, Layout, Preset, Reading, Tile};
use proptest::prelude::*;

use super::played;
use crate::cases;

fn reading(text: &str) -> Result<Reading, String> {
    Reading::from_bytes(text.replace('/', "\n").as_bytes(), None, None).map_err(|error| error.to_string())
}

fn written(diagram: &Diagram) -> String {
    diagram.to_string().trim_end().replace('\n', "/")
}

/// Each text reads as its position, or is refused with a message that starts so. Lists all that do not.
fn check(read: impl Fn(&str) -> Result<String, String>, cases: &[(&str, &str)]) {
    let is_right = |text, expected: &str| match read(text) {
        Ok(found) => found == expected,
        Err(error) => expected.len() > 3 && error.starts_with(expected),
    };
    let wrong = cases.iter().filter(|(text, expected)| !is_right(text, expected));
    let wrong: Vec<String> =
        wrong.map(|(text, expected)| format!("{text:?}: {:?}, not {expected}", read(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn positions(cases: &[(&str, &str)]) {
    check(|text| reading(text).map(|reading| written(reading.diagram())), cases);
}

#[test]
fn no_row_or_column_is_dropped() {
    positions(&[
        ("mines: 4/```0001./0002./0014./001../001../```", "mines: 4/0001./0002./0014./001../001.."),
        ("```text/.../121```", ".../121"),
        ("___/121/000", ".../121/000"),
        ("---/121/000", ".../121/000"),
        ("###/121/000", ".../121/000"),
        ("   /121/...", "000/121/..."),
        (".../121/   /121/...", ".../121/000/121/..."),
        ("  1./  1./111./....", "001./001./111./...."),
        (" 1./ 1./ 1.", "line 1, column 2: the text can be read in two ways"),
        ("    01./    01.", "01./01."),
        ("  mines: 1/  1./  1.", "mines: 1/1./1."),
        ("  1./ 11./ 1..", "001./011./01.."),
        ("mines: 1/ 1./ 1./ 1.", "line 2, column 2: the text can be read in two ways"),
        ("    1 ./    1 ./1 1 1 ./. . . .", "001./001./111./...."),
        (".1/.1/.211/....", ".100/.100/.211/...."),
        ("mines: 2/  F2F/  121", "mines: 2/F2F/121"),
        ("01.. top/01.. second", "line 1, column 6: a remark follows this row"),
        ("abc/121/...", "121/..."),
        ("qq./121/...", "line 1, column 1: 'q' is not a cell"),
        ("121/.../The end/121/...", "line 3, column 1: this text stands between rows"),
    ]);
    assert_eq!(reading("abc/121/...").unwrap().assumptions(), ["Line 1, 'abc', was not taken for a row."]);
}

#[test]
fn the_signs_are_worked_out_from_the_whole_grid() {
    positions(&[
        ("????/1221/....", "..../1221/0000"),
        ("..?./1221/0000", "..../1221/0000"),
        ("xxxx/1221/____", "..../1221/0000"),
        ("H*HH/1221/----", ".F../1221/0000"),
        ("UMMU/1221/....", ".FF./1221/0000"),
        ("■⚑■■/1221/□□□□", ".F../1221/0000"),
        ("□□□□/1221/■■■■", "0000/1221/...."),
        ("⬜🚩⬜/1️⃣1️⃣1️⃣/0️⃣0️⃣0️⃣", ".F./111/000"),
        ("🟦🟦🟦/1️⃣2️⃣1️⃣/⬜⬜⬜", "line 1, column 1: the text can be read in two ways"),
        ("🟦🟦🟦/🟦🚩🟦/1️⃣1️⃣1️⃣/⬜⬜⬜", ".../.F./111/000"),
        ("·⚑·/111/   ", ".F./111/000"),
        ("#H#/121/000", "line 1, column 2: 'H' has no clear meaning"),
        ("oXooX/*...*", "line 1, column 1: this has mines and no number"),
    ]);
    assert_eq!(reading("????/1221/....").unwrap().assumptions(), ["Read '?' as a closed cell and '.' as a zero."]);
    assert!(reading("mines: 2/.F./121").unwrap().assumptions().is_empty());
}

#[test]
fn tables_quotes_and_matrices_are_read() {
    let texts = [
        "| . | . | . |/|---|---|---|/| 1 | 2 | 1 |/| 0 | 0 | 0 |",
        "|#|#|#|/|1|2|1|/| | | |",
        "+---+---+---+/| # | # | # |/+---+---+---+/| 1 | 2 | 1 |/+---+---+---+/|   |   |   |/+---+---+---+",
        "> .../> 121/> 000",
        "> > . . ./> > 1 2 1/> > 0 0 0",
        "[[-1,-1,-1],[1,2,1],[0,0,0]]",
        "[/  [null, null, null],/  [1, 2, 1],/  [0, 0, 0]/]",
        "[['#', '#', '#'], ['1', '2', '1'], [' ', ' ', ' ']]",
        "[\"...\", \"121\", \"000\"]",
        "#,#,#/1,2,1/,,",
        ",,/1,2,1/0,0,0",
        "  A B C/1 . . ./2 1 2 1/3 0 0 0",
        "    0 1 2/  +------/0 | . . ./1 | 1 2 1/2 | 0 0 0",
        "Is this a guess?//.../121/000//Thanks!",
    ];
    positions(&texts.map(|text| (text, ".../121/000")));
}

#[test]
fn totals_are_read_as_people_write_them() {
    let lines = ["6 mines", "Total mines: 6", "**Mines: 6**", "> mines: 6", "Beginner, 6 bombs", "5 mines left"];
    let texts = lines.map(|line| format!("{line}/F1../11../..../...."));
    positions(&texts.each_ref().map(|text| (text.as_str(), "mines: 6/F1../11../..../....")));
    positions(&[
        ("I found 3 mines so far/1./..", "1./.."),
        ("6 mines/7 mines/1./..", "line 2, column 1: a second total"),
    ]);
}

#[test]
fn our_own_screens_are_read() {
    let shown = "mines: 3/0001F/0012./111../.....";
    positions(&[
        (
            "Mines 2   Safe 6   Time 0:00  Moves 2/ ╭─0───2───4──╮/0│       1 ⚑  │/1│     1 2[·] │/2│ 1 1 1 · ·  │\
             /3│ · · · · ·  │/ ╰─── (1, 4) ─╯//space open  f flag  ? help",
            shown,
        ),
        (
            "  Mines 2   Safe 6   Time 0:00  Moves 2/ ╭──0───1───2───3───4──╮/0│              1   ⚑  │\
             / │ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ │/1│          1   2  [·] │/ │ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ │/2│  1   1   1   ·   ·  │\
             / │ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀ │/3│  ·   ·   ·   ·   ·  │/ ╰ assisted ─── (1, 4) ╯",
            shown,
        ),
        (
            "Mines 3   Safe 6   Time 0:00  Moves 1/ +-0---2---4--+/0|[ ]    1 .  |/1|     1 2 .  |/2| 1 1 1 . .  |\
             /3| . . . . .  |/ + assisted --+",
            "mines: 3/0001./0012./111../.....",
        ),
        (
            "Mines 9   Safe 60  Time 0:00/  +-4--- ^ 8 more -+/ 8| . . 1     1 .  |/ 9< . . 1 1 1 2 .  |\
             /10| . . . . . . .  |/  +----------------+",
            "cut: top,left/..1001./..1112./.......",
        ),
        (
            "A position of 6x5 with 6 mines.//     0  1  2  3  4  5/  +------------------/0 |     1f** 21 24 24\
             /1 |     1  2 17 24 24/2 |        1 62 24 24/3 |  1  1  2 21 24 24/4 | 21 79[ok]38 24 24\
             //07 = 7% chance of a mine, ok = safe, ** = mine, 3 = open, f = flag, [ ] = best move\
             /Certain: 1 safe cell and 1 mine./Best move: (4, 2) is safe.",
            "mines: 6/01F.../012.../001.../112.../......",
        ),
    ]);
}

#[test]
fn a_board_file_holds_a_position_and_a_layout() {
    let file = "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n\n[real]\n*10\n110\n\n[view]\nU10\nU10\n";
    assert_eq!(written(&file.parse().unwrap()), "mines: 1/.10/.10");
    assert_eq!(file.parse::<Layout>().unwrap().rows(), ["*..", "..."]);
    let typo = minesweeper::Replay::from_bytes(file.replace("*10", "*1z").as_bytes()).unwrap_err().to_string();
    assert!(typo.starts_with("line 7, column 3: 'z' is not a cell"), "{typo}");
    let Some(path) = crate::shared_data("reports/small.board") else { return };
    assert_eq!(written(&std::fs::read_to_string(path).unwrap().parse().unwrap()), "mines: 2/.100/.111/....");
}

#[test]
fn layouts_get_the_same_care() {
    let read = |text: &str| text.replace('/', "\n").parse::<Layout>().map_err(|error| error.to_string());
    check(
        |text| read(text).map(|layout| layout.to_string().trim_end().replace('\n', "/")),
        &[
            ("```*../.../```", "*../..."),
            ("oXooX/*...*", "line 1, column 1: 'o' is not a cell here"),
            ("oXooX/XoooX", ".*..*/*...*"),
            ("___/*../...", "line 1, column 1: '_' is not a cell here"),
            ("*../.../..*//.*./.../*..", "line 5, column 1: a second board seems to start here"),
            ("*..//...//..*", "*../.../..*"),
            ("> |*|.|/> |.|S|", "*./.S"),
            ("[[1,0,0],[0,0,1]]", "*../..*"),
            ("*10/110", "*../..."),
            ("*20/110", "line 1, column 2: '2' does not match the mines around it"),
            ("mines: 1/1./..", "this is a position, not a board"),
        ],
    );
}

#[test]
fn games_in_other_signs_are_read_rightly_or_refused() {
    let mut refused = Vec::new();
    let mut texts = 0;
    for seed in 0..8 {
        let (layout, view) = played(Preset::Beginner, seed, 0);
        let mut diagram = Diagram::from(&view).with_total(None);
        layout.mines().take(seed as usize % 3).for_each(|mine| diagram.set(mine, Tile::Flagged));
        for [closed, zero, flag] in ["#.*", "x_M", "H-F", "? ⚑", "■□🚩", "U0*", "-0F", "_ *", ". F", "⬜⬛🚩"]
            .map(|signs| <[char; 3]>::try_from(signs.chars().collect::<Vec<_>>()).unwrap())
        {
            let sign = |own| match own {
                '.' => closed.to_string(),
                '0' => zero.to_string(),
                'F' => flag.to_string(),
                number => number.to_string(),
            };
            for (before, gap, after) in
                [("", "", ""), ("", " ", ""), ("", ",", ""), ("| ", " | ", " |"), ("> ", "", "")]
            {
                let line =
                    |row: &String| format!("{before}{}{after}/", row.chars().map(sign).collect::<Vec<_>>().join(gap));
                let text: String = diagram.rows().iter().map(line).collect();
                texts += 1;
                match reading(&text) {
                    Ok(reading) => assert_eq!(written(reading.diagram()), written(&diagram), "{text}"),
                    Err(error) => refused.push(format!("{text}: {error}")),
                }
            }
        }
    }
    assert!(refused.len() * 50 < texts, "{}", refused.join("\n"));
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn any_text_is_refused_in_one_line_or_read_as_what_reads_back(
        text in r#"([.0-3F?#x_*⬜ ,|/\t>`\[\]"-]|/|/|-1|mines: 2/|cut: top/|\+---|0 \|| 1  2|safe|Hello){0,16}"#
    ) {
        match reading(&text) {
            Ok(read) if read.diagram().is_possible() && read.diagram().cut().is_empty() => {
                prop_assert_eq!(&read.diagram().to_string().parse::<Diagram>().unwrap(), read.diagram());
            }
            Ok(_) => {}
            Err(error) => prop_assert!(!error.contains(char::is_control)),
        }
        if let Err(error) = text.replace('/', "\n").parse::<Layout>() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
