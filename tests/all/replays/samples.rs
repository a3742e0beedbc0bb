//! One small game, written in every format and version from their descriptions.

/// As row and column. The first click opens rows 0 to 5 but for the right edge.
pub const MINES: [(u8, u8); 10] = [(0, 7), (6, 0), (6, 1), (6, 2), (6, 3), (6, 4), (6, 5), (6, 6), (6, 7), (7, 0)];

/// Milliseconds, the code of EVF and RMV, row and column: an open, a flag, a
/// wasted chord with both buttons, one with the middle button, and seven opens that win.
pub fn events() -> Vec<(u32, u8, u8, u8)> {
    let mut events = vec![(0, 2, 0, 0), (0, 3, 0, 0), (200, 1, 0, 7), (500, 4, 0, 7), (600, 5, 0, 7)];
    events.extend([(700, 2, 0, 6), (710, 4, 0, 6), (800, 3, 0, 6), (810, 5, 0, 6), (900, 6, 1, 6), (950, 7, 1, 6)]);
    for column in 1..8 {
        events.extend([(1000 * u32::from(column), 2, 7, column), (1000 * u32::from(column) + 250, 3, 7, column)]);
    }
    events
}

/// A file in each format and version, by name.
pub fn all(name: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut files = vec![("rawvf".to_owned(), rawvf(name))];
    files.extend([52, 45, 0].map(|version| (format!("avf {version}"), avf(version, name))));
    files.extend([1, 2].map(|version| (format!("rmv {version}"), rmv(version, name))));
    files.extend([0, 1, 2, 3, 4].map(|version| (format!("evf {version}"), evf(version, name))));
    files.extend(b"5678 ".map(|sign| (format!("mvf '{}'", char::from(sign)), mvf(sign, name))));
    files.extend([96, 76].map(|version| (format!("mvf 0.{version}"), early_mvf(version, name))));
    files
}

fn pixel(index: u8) -> u16 {
    u16::from(index) * 16 + 5
}

fn u24(number: u32) -> Vec<u8> {
    number.to_be_bytes()[1..].to_vec()
}

fn board(first: u8) -> Vec<u8> {
    [8, 8, 0, 10].into_iter().chain(MINES.iter().flat_map(|(row, column)| [column + first, row + first])).collect()
}

pub fn rawvf(name: &[u8]) -> Vec<u8> {
    let mut text = "\nwidth: 8\nHEIGHT: 8\nMines: 10\nTimestamp: 2024-02-29T12:00:01\nBoard:\n".to_owned();
    for row in 0..8 {
        text.extend((0..8).map(|column| if MINES.contains(&(row, column)) { '*' } else { '0' }).chain(['\n']));
    }
    text += "0.000 start\n";
    for (time, code, row, column) in events() {
        let action = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(code) - 1];
        text += &format!("{:.2} {action} ({} {}) (l)\nnumber1 4 2\n", f64::from(time) / 1e3, pixel(column), pixel(row));
    }
    [b"Player: ", name, text.as_bytes()].concat()
}

/// Version 0 is FreeSweeper. Version 45 has a custom level, and neither a full date nor the first lines of the footer.
pub fn avf(version: u8, name: &[u8]) -> Vec<u8> {
    let mut file = vec![version, 10, 0, 0, 0];
    file.extend(if version == 45 { &[6, 7, 7, 0, 10][..] } else { &[3] });
    file.extend(MINES.iter().flat_map(|(row, column)| [row + 1, column + 1]));
    file.extend(b"\x04[\x09\x7f\x05");
    file.extend(if version == 45 { "[3|W8H8M10|29.12:00:01:6660" } else { "[0|29.2.2024.12:00:01:6660" }.bytes());
    file.extend(b"|29.12:00:08:081B8T99,99]\x04\x09\x03");
    for (time, code, row, column) in events() {
        let kind = [1, 3, if row == 7 { 21 } else { 5 }, 9, 145, 33, 193][usize::from(code) - 1];
        file.extend([
            kind,
            0,
            (time / 1000 + 1) as u8,
            pixel(column) as u8,
            (time % 1000 / 10) as u8,
            0,
            0,
            pixel(row) as u8,
        ]);
    }
    file.extend(b"\0\0\0\0\0\0\0\0\x07\rcs=");
    if version == 0 {
        file.extend(events().iter().map(|_| 0x33));
    }
    file.extend([b'\r'; 17]);
    file.extend(if version == 0 { "filler\r" } else { "" }.bytes());
    file.extend(if version == 45 { "" } else { "RealTime: 98.99\rSkin: 3.1\r" }.bytes());
    [&file, name, b"\rSweeper 1.0. Copyright \xa9 2005"].concat()
}

pub fn rmv(version: u8, name: &[u8]) -> Vec<u8> {
    let corner = if version == 1 { (12, 56) } else { (0, 0) };
    let mut stream = vec![0, 1, 2, 3, 4];
    for (time, code, row, column) in events().into_iter().skip(1) {
        stream.extend([&[code][..], &u24(time), &[0]].concat());
        stream.extend([pixel(column) + corner.0, pixel(row) + corner.1].map(u16::to_be_bytes).concat());
        stream.extend(if version == 2 { &[28, 0, 0x8f][..] } else { &[18, 0, 0] });
    }
    stream.extend([16, 0, 0, 0, 0, 0]);
    let mut sections = vec![
        b"Sweeper 1.0 (c)2008".to_vec(),
        [&[0, 1, name.len() as u8], name].concat(),
        [&1_709_208_001_u32.to_be_bytes()[..], &board(0)].concat(),
        vec![],
        vec![0, 0, 0, 0, 8, 0, 16],
    ];
    sections.insert(if version == 1 { 0 } else { 5 }, vec![0, 0]);
    let mut file = [&b"*rmv\0"[..], &[version], &vec![1; if version == 1 { 4 } else { 6 }]].concat();
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    [&file[..], &(stream.len() as u32).to_be_bytes(), &[0, 2], &sections.concat(), &stream, &[7, 7]].concat()
}

/// Version 1 uses the codes that toggle a button. The win is fair. Version 4 is converted, and has every event that is skipped.
pub fn evf(version: u8, name: &[u8]) -> Vec<u8> {
    let mut file = [&[version, 0x28][..], if version >= 3 { &[0] } else { &[] }].concat();
    file.extend([8, 8, 0, 10, 16, 0, 0, 0, 99, 0, 0, 0]);
    if version == 4 {
        file.extend([&b"\0XX"[..], &1_709_208_001_000_000_u64.to_be_bytes(), &[0; 8]].concat());
        file.extend([b"Sweeper 1.0\0converter\0\0", name, b"\0\0\0\0\x02id"].concat());
    } else {
        file.extend([b"Sweeper 1.0\0", name, b"\0\0\x001709208001000000\0\0\0"].concat());
        file.extend(if version >= 2 { "id\0" } else { "" }.bytes());
    }
    file.extend((0..8).map(|row| MINES.iter().filter(|mine| mine.0 == row).map(|mine| 0x80 >> mine.1).sum::<u8>()));
    if version < 4 {
        for (time, code, row, column) in events() {
            let code = if version == 1 && code > 1 { 9 + code / 2 } else { code };
            file.extend([&[code][..], &u24(time), &pixel(column).to_be_bytes(), &pixel(row).to_be_bytes()].concat());
        }
        return [file, if version == 3 { vec![0; 33] } else { vec![255] }].concat();
    }
    file.extend(b"\0\x01metric\0");
    let mut last = (0, 0, 0);
    for (time, code, row, column) in events() {
        let (x, y) = (pixel(column), pixel(row));
        file.extend([[255].as_slice(), &((time - last.0) as u16).to_be_bytes(), &[code, 0]].concat());
        file.extend([x.wrapping_sub(last.1), y.wrapping_sub(last.2)].map(u16::to_be_bytes).concat());
        file.extend([100, 0, row, column]);
        last = (time, x, y);
    }
    [&file[..], b"\x52\0\xc8\0\x27\x10\0\0\0\0\0\0\0\0\xc9\0\x27\x10text\0\0\0\x01c"].concat()
}

/// A set with checksums of two bytes.
pub fn evfs(games: &[Vec<u8>]) -> Vec<u8> {
    let entry = |game: &Vec<u8>| [b"game.evf\0", &(game.len() as u32).to_be_bytes()[..], game, b"cs"].concat();
    [0, 0, 2].into_iter().chain(games.iter().flat_map(entry)).collect()
}

/// Milliseconds, x, y, and whether left, right and middle are down.
fn samples() -> impl Iterator<Item = (u64, u64, u64, [u64; 3])> {
    events().into_iter().scan([0; 3], |down, (time, code, row, column)| {
        if code > 1 {
            down[usize::from(code / 2 - 1)] = u64::from(1 - code % 2);
        }
        Some((time.into(), pixel(column).into(), pixel(row).into(), *down))
    })
}

/// By the sign at offset 27; a space for the build that has no header.
pub fn mvf(sign: u8, name: &[u8]) -> Vec<u8> {
    // The digits that the key 1234 gives.
    const DIGITS: &[u8] = b"159539035578429172656714578808745852964581081938";
    let is_097 = !matches!(sign, b'6' | b'7');
    let mut file = if sign == b' ' { vec![0; 7] } else { [&b"\x11Minesweeper Clone\t2004-200"[..], &[sign]].concat() };
    file.resize(
        if sign == b' ' {
            7
        } else if is_097 {
            74
        } else {
            71
        },
        b'.',
    );
    file.extend([2, 29, 0x07, 0xe8, 12, 0, 1, 1, 1]);
    file.extend(vec![0; if is_097 { 14 } else { 4 }]);
    file.extend(
        [&board(1)[..], &[name.len() as u8], name, &1234_u16.to_be_bytes(), &u24(events().len() as u32)].concat(),
    );
    let size = if is_097 { 5 } else { 6 };
    let places: Vec<usize> =
        (b'0'..=b'9').flat_map(|digit| (0..8 * size).filter(move |&at| DIGITS[at] == digit)).collect();
    for (time, x, y, [left, right, middle]) in samples() {
        let fields = match is_097 {
            true => y << 3 | x << 12 | (time % 1000 / 10) << 21 | (time / 1000) << 28,
            false => (y + 32) << 3 | (x + 32) << 14 | time << 25,
        };
        let bits = fields | right | middle << 1 | left << 2;
        let stored: u64 = places.iter().enumerate().map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&stored.to_le_bytes()[..size]);
    }
    [file, vec![0; 32]].concat()
}

/// Version 96, 76 or 75. The last release is missing.
pub fn early_mvf(version: u8, name: &[u8]) -> Vec<u8> {
    let mut file = [board(0), vec![0, 0]].concat();
    for (time, x, y, [left, right, middle]) in samples() {
        let buttons = if time == 7250 { 1 } else { left | middle << 1 | right << 2 };
        file.extend([time / 1000, time % 1000 / 10, buttons, 0, x, 0, y, 0].map(|field| field as u8));
    }
    file.extend([3, 0, 1, 0, 0, 0, 0, 0, 9, 9, 0, 7, 25]);
    if version > 75 {
        file.extend(name.iter().chain(&[b' '; 100]).take(100));
    }
    [&file[..], if version == 96 { &[0xaa; 22] } else { b"0123456789" }].concat()
}
