//! All that a searcher carries as one number, which is also the number of its layer.

use super::input::Numbers;
use super::limits::{MOST_LAYERS, MOST_VARIABLES};
use super::variable::Variable;

/// Each variable is a digit of that number, the first the most significant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layers {
    /// What 1 in each variable is worth.
    units: [u32; MOST_VARIABLES],
    count: u32,
}

impl Layers {
    /// A variable with more values than there is room for keeps those that fit.
    pub(super) fn new(variables: &[Variable], numbers: &Numbers) -> Self {
        let mut layers = Self { units: [1; MOST_VARIABLES], count: 1 };
        for (place, variable) in variables.iter().enumerate().rev() {
            let room = MOST_LAYERS as u64 / u64::from(layers.count);
            layers.units[place] = layers.count;
            layers.count *= variable.size(numbers).min(room) as u32;
        }
        layers
    }

    pub fn count(&self) -> usize {
        self.count as usize
    }

    /// How many values a variable has.
    #[inline(always)]
    pub fn size(&self, variable: usize) -> u32 {
        let above = variable.checked_sub(1).map_or(self.count, |above| self.units[above]);
        above / self.units[variable]
    }

    /// The value of one variable in a layer.
    #[inline(always)]
    pub fn value(&self, layer: u16, variable: usize) -> u16 {
        let own_and_below = match variable.checked_sub(1) {
            Some(above) => u32::from(layer) % self.units[above],
            None => u32::from(layer),
        };
        // Most problems have one variable, and a division is slow.
        let unit = self.units[variable];
        (if unit == 1 { own_and_below } else { own_and_below / unit }) as u16
    }

    /// The layer in which one variable has this value, and the others are as they were.
    #[inline(always)]
    pub fn with(&self, layer: u16, variable: usize, value: u16) -> u16 {
        let unit = self.units[variable];
        let others = u32::from(layer) - u32::from(self.value(layer, variable)) * unit;
        (others + u32::from(value) * unit) as u16
    }
}
