//! The kinds of board, within which games are compared.

use std::collections::BTreeMap;
use std::fmt;

use minesweeper::{Dimensions, Mines, Preset, Rules, Session};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Fault, narrow};

/// The deal of a board from a file or an ID, and that of a replay.
const GIVEN: &str = "given";
const IMPORTED: &str = "imported";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kind {
    pub rules: Rules,
    pub dimensions: Dimensions,
    pub mines: Mines,
    pub deal: String,
    pub level: Option<String>,
}

impl Kind {
    pub fn of(session: &Session) -> Self {
        let (view, spec) = (session.view(), session.record().spec());
        Self {
            rules: session.rules(),
            dimensions: view.dimensions(),
            mines: spec.map_or(Mines::Count(view.mine_count()), |spec| spec.mines()),
            deal: spec.map_or(GIVEN, |spec| spec.deal().name()).to_owned(),
            level: spec.and_then(|spec| spec.level()).map(|level| level.to_string()),
        }
    }

    pub(super) fn imported(self) -> Self {
        Self { deal: IMPORTED.to_owned(), ..self }
    }

    pub fn preset(&self) -> Option<Preset> {
        let fits =
            |preset: &Preset| (preset.dimensions(), Mines::Count(preset.mine_count())) == (self.dimensions, self.mines);
        Preset::ALL.iter().copied().find(fits)
    }

    /// Its row in the file, which is added if need be.
    pub(super) fn id(&self, db: &Connection) -> Result<i64, Fault> {
        let mines = match self.mines {
            Mines::Chance(density) => density.to_string(),
            Mines::Count(count) => count.to_string(),
            mines => mines.to_string(),
        };
        let (width, height) = (narrow(self.dimensions.width()), narrow(self.dimensions.height()));
        let values = params![self.rules.name(), width, height, mines, self.deal, self.level.as_deref().unwrap_or("")];
        let find = "SELECT id FROM kinds WHERE (rules, width, height, mines, deal, level) = (?, ?, ?, ?, ?, ?)";
        match db.prepare_cached(find)?.query_row(values, |row| row.get(0)).optional()? {
            Some(id) => Ok(id),
            None => Ok(db.prepare_cached("INSERT INTO kinds VALUES (NULL, ?, ?, ?, ?, ?, ?)")?.insert(values)?),
        }
    }

    fn parse((rules, size, mines, deal, level): (String, String, String, String, String)) -> Option<Self> {
        let mines =
            if mines.ends_with('%') { Mines::Chance(mines.parse().ok()?) } else { Mines::Count(mines.parse().ok()?) };
        let level = Some(level).filter(|level| !level.is_empty());
        Some(Self { rules: rules.parse().ok()?, dimensions: size.parse().ok()?, mines, deal, level })
    }
}

/// `expert, no-guess`, or `4x4, 4 mines, safe, basic rules`.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.preset() {
            Some(preset) => write!(f, "{preset}")?,
            None => write!(f, "{}, {}", self.dimensions, self.mines)?,
        }
        write!(f, ", {}", self.deal)?;
        self.level.iter().try_for_each(|level| write!(f, ", {level}"))?;
        if self.rules == Rules::Standard { Ok(()) } else { write!(f, ", {} rules", self.rules) }
    }
}

/// The kinds in the file, by their ids.
pub(super) struct Kinds(BTreeMap<i64, Kind>);

impl Kinds {
    pub fn read(db: &Connection) -> Result<Self, Fault> {
        let mut query = db.prepare_cached("SELECT rules, width || 'x' || height, mines, deal, level, id FROM kinds")?;
        let rows = query.query_map([], |row| Ok((row.get("id")?, Kind::parse(row.try_into()?))))?;
        Ok(Self(rows.filter_map(|row| row.map(|(id, kind)| Some((id, kind?))).transpose()).collect::<Result<_, _>>()?))
    }

    pub fn get(&self, id: i64) -> Result<Kind, Fault> {
        self.0.get(&id).cloned().ok_or_else(|| Fault::Damaged("a kind of board in it cannot be read".to_owned()))
    }
}
