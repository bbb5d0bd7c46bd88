//! What `export` is about to write.

/// A file's bytes, and what to say that it holds.
pub(super) struct ExportedFile {
    pub(super) bytes: Vec<u8>,
    pub(super) contents: String,
}
