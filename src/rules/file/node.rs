//! A value in a TOML file, which knows where it stands.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::DeValue;

use super::error::{Expected, Fault, Flaw, Noun};
use crate::rules::limits::LONGEST_NAME;
use crate::text::printable;

#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    value: &'a Spanned<DeValue<'a>>,
    /// The offset of the value, unless that is the whole file.
    at: Option<usize>,
}

/// A key of a table, and its value.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub key: &'a str,
    at: usize,
    pub value: Node<'a>,
}

/// The place of a name among those that are known. `at` is where it stands.
fn place_among<'k>(
    name: &str,
    at: Option<usize>,
    noun: Noun,
    known: impl Iterator<Item = &'k str> + Clone,
) -> Result<usize, Flaw> {
    known.clone().position(|known| known == name).ok_or_else(|| {
        let name = printable(name).chars().take(2 * LONGEST_NAME).collect();
        Flaw { fault: Fault::Unknown { noun, name, known: known.map(str::to_owned).collect() }, at }
    })
}

/// Whether a text can stand in a sentence, as it is.
fn is_name(text: &str) -> bool {
    (1..=LONGEST_NAME).contains(&text.chars().count()) && printable(text).trim() == text
}

impl<'a> Node<'a> {
    pub fn root(value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { value, at: None }
    }

    fn of(value: &'a Spanned<DeValue<'a>>) -> Self {
        Self { value, at: Some(value.span().start) }
    }

    pub fn flaw(self, fault: Fault) -> Flaw {
        Flaw { fault, at: self.at }
    }

    pub fn expected(self, what: Expected) -> Flaw {
        self.flaw(Fault::Expected(what))
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    pub fn as_str(self) -> Option<&'a str> {
        self.value.get_ref().as_str()
    }

    /// The entries of a table, in the order of the file.
    pub fn entries(self) -> Result<Vec<Entry<'a>>, Flaw> {
        let table =
            self.value.get_ref().as_table().ok_or_else(|| self.expected(Expected::Table))?;
        let mut entries = Vec::with_capacity(table.len());
        for (key, value) in table {
            entries.push(Entry {
                key: key.get_ref(),
                at: key.span().start,
                value: Self::of(value),
            });
        }
        entries.sort_by_key(|entry| entry.at);
        Ok(entries)
    }

    /// The values of a table that may have these keys and no other.
    pub fn fields<const N: usize>(self, keys: [&str; N]) -> Result<[Option<Self>; N], Flaw> {
        let mut values = [None; N];
        for entry in self.entries()? {
            values[entry.place_among(Noun::Key, keys.into_iter())?] = Some(entry.value);
        }
        Ok(values)
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(self) -> Result<Vec<Self>, Flaw> {
        match self.value.get_ref().as_array() {
            Some(items) if items.is_empty() => Err(self.expected(Expected::NotEmpty)),
            Some(items) => Ok(items.iter().map(Self::of).collect()),
            None => Ok(vec![self]),
        }
    }

    /// A list of two, such as `example`.
    pub fn pair(self, example: &'static str) -> Result<[Self; 2], Flaw> {
        self.items()?.try_into().map_err(|_| self.expected(Expected::Pair(example)))
    }

    pub fn name(self) -> Result<&'a str, Flaw> {
        self.as_str().filter(|text| is_name(text)).ok_or_else(|| self.expected(Expected::Name))
    }

    /// The place of the name that it is, among those that are known.
    pub fn place_among<'k>(
        self,
        noun: Noun,
        known: impl Iterator<Item = &'k str> + Clone,
    ) -> Result<usize, Flaw> {
        self.place_of_part(self.name()?, noun, known)
    }

    /// The same for one word of it.
    pub fn place_of_part<'k>(
        self,
        word: &str,
        noun: Noun,
        known: impl Iterator<Item = &'k str> + Clone,
    ) -> Result<usize, Flaw> {
        place_among(word, self.at, noun, known)
    }

    pub fn boolean(self) -> Result<bool, Flaw> {
        self.value.get_ref().as_bool().ok_or_else(|| self.expected(Expected::Boolean))
    }

    pub fn whole(self, range: RangeInclusive<i64>) -> Result<i64, Flaw> {
        let number = self.value.get_ref().as_integer();
        let number =
            number.and_then(|digits| i64::from_str_radix(digits.as_str(), digits.radix()).ok());
        let (least, most) = (*range.start(), *range.end());
        number
            .filter(|number| range.contains(number))
            .ok_or_else(|| self.expected(Expected::Whole(least, most)))
    }
}

impl<'a> Entry<'a> {
    pub fn flaw(self, fault: Fault) -> Flaw {
        Flaw { fault, at: Some(self.at) }
    }

    /// Its key, as a new name.
    pub fn name(self) -> Result<&'a str, Flaw> {
        if is_name(self.key) {
            Ok(self.key)
        } else {
            Err(self.flaw(Fault::Expected(Expected::Name)))
        }
    }

    /// The place of its key among the names that are known.
    pub fn place_among<'k>(
        self,
        noun: Noun,
        known: impl Iterator<Item = &'k str> + Clone,
    ) -> Result<usize, Flaw> {
        place_among(self.key, Some(self.at), noun, known)
    }
}

/// A yes or no that may be left out.
pub(super) fn is_true(node: Option<Node>) -> Result<bool, Flaw> {
    node.map_or(Ok(false), Node::boolean)
}

/// The items of a list that may be left out.
pub(super) fn items(node: Option<Node>) -> Result<Vec<Node>, Flaw> {
    node.map_or(Ok(Vec::new()), Node::items)
}

/// The entries of a table that may be left out.
pub(super) fn entries(node: Option<Node>) -> Result<Vec<Entry>, Flaw> {
    node.map_or(Ok(Vec::new()), Node::entries)
}
