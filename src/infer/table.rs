//! An `[[input]]` table that is being drawn up, and its text.

use std::fmt::{self, Display, Write};

use toml::Value;

#[derive(Default)]
pub struct Table {
    /// Such as `grid` and `spaces`.
    pub keys: Vec<(&'static str, Value)>,
    /// The values of a line or, with no name, those of the cells.
    pub fields: Vec<(String, Values)>,
    pub rules: Vec<Rule>,
    /// What else the user should check.
    pub doubts: Vec<String>,
}

/// Something that is true of the samples, and perhaps by chance.
pub struct Rule {
    pub key: String,
    pub value: Value,
    pub meaning: String,
}

#[derive(Clone)]
pub enum Values {
    Range { low: String, high: String, step: i64 },
    Written(String),
}

pub enum End {
    Low,
    High,
}

impl Rule {
    pub fn new(
        key: impl Into<String>,
        value: impl Into<Value>,
        meaning: impl Into<String>,
    ) -> Self {
        Self { key: key.into(), value: value.into(), meaning: meaning.into() }
    }
}

impl Values {
    pub fn range(low: impl ToString, high: impl ToString) -> Self {
        Self::Range { low: low.to_string(), high: high.to_string(), step: 1 }
    }

    pub fn narrow(&mut self, end: End, limit: String) {
        let Self::Range { low, high, step } = self else { return };
        match end {
            // Steps are counted from the low end.
            End::Low => (*low, *step) = (format!("max({low}, {limit})"), 1),
            End::High => *high = format!("min({high}, {limit})"),
        }
    }
}

impl Display for Values {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Written(text) => out.write_str(text),
            Self::Range { low, high, step: 1 } => write!(out, "{low}..{high}"),
            Self::Range { low, high, step } => write!(out, "{low}..{high} step {step}"),
        }
    }
}

impl Table {
    /// Each key with its value, and for a rule what it means.
    pub fn entries(&self) -> Vec<(String, String)> {
        let values = match &self.fields[..] {
            [] => None,
            [(name, values)] if name.is_empty() => Some(("values", values.to_string().into())),
            fields => {
                let named: Vec<_> =
                    fields.iter().map(|(name, it)| format!("{name}: {it}")).collect();
                Some(("line", named.join(", ").into()))
            }
        };
        let mut keys = self.keys.clone();
        let sizes = usize::from(keys.first().is_some_and(|(key, _)| *key != "position"));
        keys.splice(sizes..sizes, values);
        let mut entries: Vec<_> =
            keys.iter().map(|(key, value)| (format!("{key} = {value}"), String::new())).collect();
        let mut done = Vec::new();
        for Rule { key, value, .. } in &self.rules {
            if done.contains(&key) {
                continue;
            }
            done.push(key);
            let same: Vec<_> = self.rules.iter().filter(|rule| rule.key == *key).collect();
            let list = Value::Array(same.iter().map(|rule| rule.value.clone()).collect());
            let mut meanings: Vec<_> = same.iter().map(|rule| &*rule.meaning).collect();
            meanings.dedup();
            let value = if same.len() == 1 { value } else { &list };
            entries.push((format!("{key} = {value}"), meanings.join("; ")));
        }
        entries
    }

    pub fn toml(&self, is_guess: bool) -> String {
        let mut text = String::from("[[input]]\n");
        for doubt in &self.doubts {
            let _ = writeln!(text, "# {doubt}");
        }
        for (entry, meaning) in self.entries() {
            let comment = if meaning.is_empty() { meaning } else { format!("  # {meaning}?") };
            let _ = writeln!(text, "{entry}{comment}");
        }
        if is_guess {
            let what = match (self.fields.is_empty(), self.rules.is_empty()) {
                (true, _) => "that the statement has several cases, and how many",
                (false, true) => "the limits",
                (false, false) => "the limits, and each rule with a question",
            };
            let _ = writeln!(text, "guessed = true  # check {what}");
        }
        text
    }
}
