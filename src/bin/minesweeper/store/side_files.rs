//! The files that SQLite keeps beside the history: its write-ahead log, and the log's index.

use std::path::{Path, PathBuf};
use std::{fs, io};

const LOG: &str = "-wal";
const INDEX: &str = "-shm";
/// A log that was found beside a history that it does not belong to.
const STALE_LOG: &str = "-wal.stale";

fn beside(history: &Path, ending: &str) -> PathBuf {
    // SQLite follows a link to the file itself.
    let mut path = fs::canonicalize(history).unwrap_or_else(|_| history.to_owned()).into_os_string();
    path.push(ending);
    path.into()
}

/// Whether changes wait in the log, so that the history alone does not tell all.
pub fn has_log(history: &Path) -> bool {
    fs::metadata(beside(history, LOG)).is_ok_and(|log| log.len() > 0)
}

/// Whether the history may have been put in place after its log was last written.
pub fn is_newer_than_log(history: &Path) -> bool {
    match (fs::metadata(history), fs::metadata(beside(history, LOG))) {
        (Ok(history), Ok(log)) => log.len() > 0 && is_placed_after(&history, &log),
        _ => false,
    }
}

#[cfg(unix)]
fn is_placed_after(history: &fs::Metadata, log: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (history.ctime(), history.ctime_nsec()) >= (log.mtime(), log.mtime_nsec())
}

/// Elsewhere a copy keeps the times of its original.
#[cfg(not(unix))]
fn is_placed_after(_: &fs::Metadata, _: &fs::Metadata) -> bool {
    true
}

/// Keeps the log under another name.
pub fn set_log_aside(history: &Path) -> io::Result<()> {
    fs::rename(beside(history, LOG), beside(history, STALE_LOG))?;
    // There may be none.
    let _ = fs::remove_file(beside(history, INDEX));
    Ok(())
}

/// Side files that were made while the history was read-only would block every write to it.
pub fn make_writable(history: &Path) {
    let Ok(permissions) = fs::metadata(history).map(|history| history.permissions()) else { return };
    for path in [beside(history, LOG), beside(history, INDEX)] {
        if !permissions.readonly() && fs::metadata(&path).is_ok_and(|file| file.permissions().readonly()) {
            // If this fails, so does the write, which says why.
            let _ = fs::set_permissions(path, permissions.clone());
        }
    }
}

#[cfg(target_os = "linux")]
pub fn is_on_network(history: &Path) -> bool {
    const NFS: u32 = 0x6969;
    const CIFS: u32 = 0xff53_4d42;
    const SMB2: u32 = 0xfe53_4d42;
    const AFS: u32 = 0x5346_414f;
    const CEPH: u32 = 0x00c3_6400;
    rustix::fs::statfs(history).is_ok_and(|disk| [NFS, CIFS, SMB2, AFS, CEPH].contains(&(disk.f_type as u32)))
}

#[cfg(not(target_os = "linux"))]
pub fn is_on_network(history: &Path) -> bool {
    fs::canonicalize(history).is_ok_and(|path| path.to_string_lossy().starts_with(r"\\?\UNC\"))
}
