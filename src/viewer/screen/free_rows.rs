//! Shares out the rows of a screen, the most important part first.

/// The rows that no part has been given yet.
pub(super) struct FreeRows(pub u16);

impl FreeRows {
    /// Gives all of these rows, or none if there are not so many left.
    pub fn take(&mut self, rows: u16) -> u16 {
        if rows > self.0 {
            return 0;
        }
        self.0 -= rows;
        rows
    }

    /// Gives as many of these rows as are left.
    pub fn take_up_to(&mut self, rows: u16) -> u16 {
        self.take(rows.min(self.0))
    }
}
