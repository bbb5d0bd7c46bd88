//! Saves a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Writes a whole file or, on any failure, leaves the old one as it was.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Some(mut file) = begin_replacing(path)? else { return fs::write(path, bytes) };
    file.write_all(bytes)?;
    file.commit()
}

/// Fails if [`save`] would fail now. It changes nothing.
pub(crate) fn check_writable(path: &Path) -> io::Result<()> {
    begin_replacing(path)?.map_or(Ok(()), AtomicWriteFile::discard)
}

/// The file that will take the place of this one. `None` for a device or a pipe, which is written
/// to and never replaced.
fn begin_replacing(path: &Path) -> io::Result<Option<AtomicWriteFile>> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Ok(None),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // On Windows this fails while Excel has the file open.
        Ok(_) => drop(File::options().append(true).open(path)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(error) => return Err(error),
    }
    // The file behind a link is replaced or made, and the link stays. A circle of them has failed above.
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    AtomicWriteFile::open(path).map(Some)
}
