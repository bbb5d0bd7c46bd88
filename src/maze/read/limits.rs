//! How much a file may hold.

/// The most bytes that a file may hold.
pub(crate) const MAX_BYTES: usize = 64 << 20;

/// The most mazes that a file may hold.
pub(crate) const MAX_CASES: usize = 1_000_000;
