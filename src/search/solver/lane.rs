//! One cell of the fast solver, packed into a byte, or into two for a large K.

/// Bit 0 says whether the cell is a wall. The bits above hold the most breaks left on arrival
/// plus one, or 0 while nobody has arrived.
pub(super) trait Lane: Copy + Ord {
    const MOST_BREAKS: u32;

    fn unreached(is_wall: bool) -> Self;
    fn start(breaks: u32) -> Self;
    fn is_reached(self) -> bool;
    /// This cell, after the searcher on the neighbouring cell `from` has tried to enter it.
    fn entered(self, from: Self) -> Self;
}

macro_rules! lane {
    ($number:ty) => {
        impl Lane for $number {
            const MOST_BREAKS: u32 = <$number>::MAX as u32 / 2 - 1;

            #[inline(always)]
            fn unreached(is_wall: bool) -> Self {
                is_wall.into()
            }

            #[inline(always)]
            fn start(breaks: u32) -> Self {
                (breaks as Self + 1) << 1
            }

            #[inline(always)]
            fn is_reached(self) -> bool {
                self > 1
            }

            #[inline(always)]
            fn entered(self, from: Self) -> Self {
                // A wall takes 1 from the even number: one break less above, and the wall bit set.
                self.max((from & !1).saturating_sub(self & 1))
            }
        }
    };
}

lane!(u8);
lane!(u16);
