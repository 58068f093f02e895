//! One column of a line or record, or all the cells of a row or grid.

use super::UNSET;
use super::choices::{Choices, Domain};

pub struct Field {
    pub name: String,
    /// Where expressions find its value.
    pub slot: usize,
    pub domain: Domain,
    /// For a word, the characters allowed at each place. Empty for a number.
    pub letters: Vec<Vec<char>>,
    /// The columns of its own line that its limits depend on.
    pub needs: Vec<usize>,
    /// A table's side, or the number of cases, depends on it.
    pub is_size: bool,
    /// Small tests keep it small.
    pub is_scaled: bool,
    /// It is the number of cases.
    pub counts_cases: bool,
    pub form: Form,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// A size that the input shows without writing it. Only readers and writers know it from
    /// another size: that of a table or of the cases is a line of its own, before them.
    Unwritten(Counted),
    /// A list or a word within a line has a column for each item that it may hold. Those beyond
    /// its length are unset.
    Item {
        index: usize,
        length_slot: usize,
        is_letter: bool,
    },
}

/// How a reader finds a size that is not written.
#[derive(Clone, PartialEq, Eq)]
pub enum Counted {
    /// The values of the next word, which have so many characters each.
    Letters(usize),
    Words,
    LinesBefore(String),
    Cases,
}

impl Field {
    #[inline]
    pub fn choices(&self, known: &[i64]) -> Choices<'_> {
        if self.is_absent(known) { Choices::only(UNSET) } else { self.domain.now(known) }
    }

    #[inline]
    pub fn is_absent(&self, known: &[i64]) -> bool {
        matches!(self.form, Form::Item { index, length_slot, .. } if known[length_slot] <= index as i64)
    }

    pub fn is_later_item(&self) -> bool {
        matches!(self.form, Form::Item { index: 1.., .. })
    }

    pub fn is_letter(&self) -> bool {
        matches!(self.form, Form::Item { is_letter: true, .. })
    }

    pub fn length_slot(&self) -> Option<usize> {
        if let Form::Item { length_slot, .. } = self.form { Some(length_slot) } else { None }
    }

    pub fn is_integer(&self) -> bool {
        self.letters.is_empty() && self.domain.decimals == 0
    }

    /// The value of the word that the text starts with, and its length in bytes.
    pub fn word_at(&self, text: &str) -> Option<(i64, usize)> {
        self.letters.iter().try_fold((0, 0), |(value, length), set| {
            let letter = text[length..].chars().next()?;
            let index = set.iter().position(|&allowed| allowed == letter)?;
            Some((value * set.len() as i64 + index as i64, length + letter.len_utf8()))
        })
    }
}
