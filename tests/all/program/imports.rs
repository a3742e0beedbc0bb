//! The program's parts depend on each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

type Module = Vec<String>;

/// The paths in `a::{b, c::d}`, up to the first sign that belongs to none.
fn paths(text: &str) -> Vec<Module> {
    let mut found = Vec::new();
    let mut groups: Vec<Module> = Vec::new();
    let mut path = vec![String::new()];
    for sign in text.replace("::", ":").chars() {
        match sign {
            ':' => path.push(String::new()),
            '{' if path.last().unwrap().is_empty() => groups.push(path.clone()),
            ',' | '}' if !groups.is_empty() => {
                found.push(path);
                path = if sign == ',' { groups.last().cloned() } else { groups.pop() }.unwrap();
            }
            _ if sign.is_alphanumeric() || sign == '_' => path.last_mut().unwrap().push(sign),
            _ if sign.is_whitespace() && !groups.is_empty() => {}
            _ => break,
        }
    }
    found.push(path);
    found
}

/// Each module of the program, and the paths that it names. Tests may look anywhere.
fn references() -> BTreeMap<Module, Vec<Module>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/minesweeper");
    let mut references = BTreeMap::new();
    for file in WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = file.strip_prefix(&root).unwrap().with_extension("");
        if file.extension() != Some("rs".as_ref()) || name.iter().any(|part| part == "tests") {
            continue;
        }
        let module: Module = name.iter().filter(|&part| part != "mod").map(|part| part.display().to_string()).collect();
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let starts = ["crate::", "super::"].into_iter().flat_map(|start| code.match_indices(start));
        let whole = starts.filter(|&(place, _)| !code[..place].ends_with("::"));
        let absolute = |path: Module| {
            let ups = path.iter().take_while(|&part| part == "super").count();
            if ups == 0 { path[1..].to_vec() } else { [&module[..module.len() - ups], &path[ups..]].concat() }
        };
        let named = whole.flat_map(|(place, _)| paths(&code[place..])).map(absolute).collect();
        references.insert(module, named);
    }
    references
}

/// The pairs of sibling modules of which the first, or anything in it, uses the second.
fn dependencies() -> BTreeSet<(String, String)> {
    let references = references();
    let mut pairs = BTreeSet::new();
    for (module, paths) in &references {
        for path in paths {
            let common = module.iter().zip(path).take_while(|(own, other)| own == other).count();
            if common < module.len().min(path.len()) && references.contains_key(&path[..=common]) {
                pairs.insert((module[..=common].join("::"), path[..=common].join("::")));
            }
        }
    }
    pairs
}

#[test]
fn no_import_leads_back() {
    let mut pairs = dependencies();
    for (user, used) in [("commands", "tui"), ("tui", "store"), ("tui", "args"), ("tui::app", "tui::screens")] {
        assert!(pairs.contains(&(user.to_owned(), used.to_owned())), "{user} is not seen to use {used}");
    }
    // What uses nothing, or is used by nothing, is in no circle.
    loop {
        let before = pairs.clone();
        pairs.retain(|(user, used)| {
            before.iter().any(|pair| pair.0 == *used) && before.iter().any(|pair| pair.1 == *user)
        });
        if pairs == before {
            break;
        }
    }
    assert!(pairs.is_empty(), "these imports form a circle: {pairs:#?}");
}
