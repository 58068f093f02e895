//! The text within a key's quotes: expressions, conditions, and sets of values.

use crate::shape::choices::Domain;
use crate::shape::expression::Expression::{self, Number};
use crate::shape::expression::Operator::{self, *};

/// Far above real use, and low enough that parsing cannot exhaust the stack.
const MOST_CHARS: usize = 200;
/// A set is searched from its start for every value.
const MOST_RUNS: usize = 1000;

/// Gives the slot of a name that may be used here.
pub type Scope<'a> = &'a dyn Fn(&str) -> Option<usize>;

pub type Parsed<T = Expression> = Result<T, String>;

pub fn expression(text: &str, scope: Scope) -> Parsed {
    whole(text, scope, Parser::sum)
}

/// A comparison, several joined by `and` and `or`, or `if A then B`.
pub fn condition(text: &str, scope: Scope) -> Parsed {
    let test = whole(text, scope, |parser| {
        if !parser.eat("if") {
            return parser.either();
        }
        let premise = parser.either()?;
        parser.expect("then")?;
        Ok(Or.of(Equal.of(premise, Number(0)), parser.either()?))
    })?;
    match test {
        Expression::Apply(operator, _) if operator.is_condition() => Ok(test),
        _ => Err("expected a comparison of named values, such as `a < b`".into()),
    }
}

/// `LOW..HIGH` with a `step` or not, one value, or a set such as `0, 2..1024 doubling`.
pub fn domain(text: &str, scope: Scope) -> Parsed<Domain> {
    let mut items = Vec::new();
    for item in split_commas(text) {
        items.extend(whole(item, scope, Parser::item)?);
    }
    let mut runs = Vec::new();
    for item in &items {
        match *item {
            (Number(low), Number(high), _) if low > high => {
                return Err(format!("no value lies in {}", text.trim()));
            }
            (Number(i64::MIN), ..) => return Err(format!("{} is too low a limit", i64::MIN)),
            _ if items.len() == 1 => {}
            (Number(low), Number(high), 1) => runs.push((low, high)),
            (Number(low), Number(high), step) => runs
                .extend((low..=high).step_by(step as usize).take(MOST_RUNS + 1).map(|at| (at, at))),
            _ => return Err("the values of a set with commas must be fixed numbers".into()),
        }
    }
    match <[_; 1]>::try_from(items) {
        Ok([(low, high, step)]) => {
            Ok(Domain { low, high, step, runs, written: text.trim().into() })
        }
        Err(_) => set(runs, text),
    }
}

/// The values of some runs, of which there is at least one.
pub fn set(mut runs: Vec<(i64, i64)>, written: &str) -> Parsed<Domain> {
    runs.sort_unstable();
    if runs.len() > MOST_RUNS {
        return Err(format!("a set may list at most {MOST_RUNS} values or ranges"));
    }
    if let Some(pair) = runs.windows(2).find(|pair| pair[0].1 >= pair[1].0) {
        return Err(format!("`{}` holds a value twice: {}", written.trim(), pair[1].0));
    }
    let (low, high) = (Number(runs[0].0), Number(runs[runs.len() - 1].1));
    if runs.windows(2).all(|pair| pair[0].1 + 1 == pair[1].0) {
        runs.clear();
    }
    Ok(Domain { low, high, step: 1, runs, written: written.trim().into() })
}

/// The characters allowed at each place of a word such as `[A-D][+-]`.
pub fn letters(text: &str) -> Parsed<Vec<Vec<char>>> {
    let complaint = "expected different characters with no spaces between brackets, such as `[.#]`";
    let inside = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).ok_or(complaint)?;
    let sets: Vec<_> = match inside.split("][").any(str::is_empty) {
        true => vec![characters(inside)],
        false => inside.split("][").map(characters).collect(),
    };
    let is_set = |set: &Vec<char>| {
        let is_new_and_visible = |(at, c): (usize, &char)| {
            (c.is_ascii_graphic() || c.is_alphanumeric()) && !set[..at].contains(c)
        };
        (1..=256).contains(&set.len()) && set.iter().enumerate().all(is_new_and_visible)
    };
    if sets.iter().all(is_set) { Ok(sets) } else { Err(complaint.into()) }
}

/// A dash is a range only between two digits, or two letters of one case, in rising order.
fn characters(set: &str) -> Vec<char> {
    let kinds = [char::is_ascii_digit, char::is_ascii_lowercase, char::is_ascii_uppercase];
    let (written, mut characters): (Vec<_>, _) = (set.chars().collect(), Vec::new());
    let mut rest = &written[..];
    loop {
        rest = match rest {
            [low, '-', high, rest @ ..]
                if low < high && kinds.iter().any(|is| is(low) && is(high)) =>
            {
                characters.extend(*low..=*high);
                rest
            }
            [character, rest @ ..] => {
                characters.push(*character);
                rest
            }
            [] => return characters,
        };
    }
}

/// Splits at the commas that are outside parentheses and brackets.
pub fn split_commas(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut in_set) = (0, false);
    text.split(move |c| {
        match c {
            '[' | ']' => in_set = c == '[',
            '(' if !in_set => depth += 1,
            ')' if !in_set => depth -= 1,
            _ => {}
        }
        c == ',' && depth == 0 && !in_set
    })
}

/// The two sides of `ROWS by COLUMNS`.
pub fn sides(text: &str, scope: Scope) -> Parsed<[Expression; 2]> {
    let text = text.replace(char::is_whitespace, " ");
    let (rows, columns) =
        text.split_once(" by ").ok_or("expected ROWS by COLUMNS, such as `N by M`")?;
    Ok([expression(rows, scope)?, expression(columns, scope)?])
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(is_name_char)
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn whole<'a, T>(
    text: &'a str,
    scope: Scope<'a>,
    parse: impl FnOnce(&mut Parser<'a>) -> Parsed<T>,
) -> Parsed<T> {
    let mut parser = Parser { rest: text.trim(), scope };
    if text.split("..").any(|expression| expression.len() > MOST_CHARS + 1) {
        return Err(format!("an expression may have at most {MOST_CHARS} characters"));
    }
    let parsed = parse(&mut parser)?;
    if parser.rest.is_empty() { Ok(parsed) } else { Err(parser.expected("an operator")) }
}

struct Parser<'a> {
    rest: &'a str,
    scope: Scope<'a>,
}

impl Parser<'_> {
    fn eat(&mut self, sign: &str) -> bool {
        let is_whole =
            |rest: &&str| !(sign.ends_with(is_name_char) && rest.starts_with(is_name_char));
        let rest = self.rest.strip_prefix(sign).filter(is_whole);
        rest.map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn expect(&mut self, sign: &str) -> Parsed<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    fn expected(&self, what: &str) -> String {
        match self.rest {
            "" => format!("expected {what}, found nothing"),
            rest => format!("expected {what}, found `{rest}`"),
        }
    }

    /// Ranges, each with its step.
    fn item(&mut self) -> Parsed<Vec<(Expression, Expression, i64)>> {
        let low = self.sum()?;
        let high = if self.eat("..=") || self.eat("..") { self.sum()? } else { low.clone() };
        if self.eat("doubling") {
            return match (low, high) {
                (Number(low @ 1..), Number(high)) if low <= high => {
                    let values = std::iter::successors(Some(low), |value| value.checked_mul(2));
                    Ok(values
                        .take_while(|&at| at <= high)
                        .map(|at| (Number(at), Number(at), 1))
                        .collect())
                }
                _ => {
                    Err("`doubling` needs fixed limits above 0, such as `2..1024 doubling`".into())
                }
            };
        }
        match if self.eat("step") { self.sum()? } else { Number(1) } {
            Number(step @ 1..) => Ok(vec![(low, high, step)]),
            _ => Err("a step must be a fixed number above 0".into()),
        }
    }

    fn operator(&mut self, operators: &[Operator]) -> Option<Operator> {
        operators.iter().copied().find(|operator| self.eat(operator.sign()))
    }

    fn chain(&mut self, operators: &[Operator], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators) {
            left = operator.of(left, operand(self)?);
        }
        Ok(left)
    }

    fn either(&mut self) -> Parsed {
        self.chain(&[Or], |parser| parser.chain(&[And], Self::comparison))
    }

    fn comparison(&mut self) -> Parsed {
        const COMPARISONS: &[Operator] = &[Equal, Unequal, AtMost, AtLeast, Less, Greater];
        let left = self.sum()?;
        let Some(operator) = self.operator(COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        match self.operator(COMPARISONS) {
            None => Ok(operator.of(left, right)),
            Some(_) => Err("join two comparisons with `and`, as in `a < b and b < c`".into()),
        }
    }

    fn sum(&mut self) -> Parsed {
        self.chain(&[Add, Subtract], |parser| {
            parser.chain(&[Multiply, Divide, Remainder], Self::power)
        })
    }

    fn power(&mut self) -> Parsed {
        if self.eat("-") {
            return Ok(Subtract.of(Number(0), self.power()?));
        }
        let base = self.atom()?;
        Ok(if self.eat("^") { Power.of(base, self.power()?) } else { base })
    }

    fn atom(&mut self) -> Parsed {
        if self.eat("(") {
            let inner = self.either()?;
            return self.expect(")").map(|()| inner);
        }
        let (word, rest) =
            self.rest.split_at(self.rest.find(|c| !is_name_char(c)).unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(self.expected("a number or a name"));
        }
        self.rest = rest.trim_start();
        if matches!(word, "min" | "max") && self.eat("(") {
            let first = self.sum()?;
            self.expect(",")?;
            let second = self.sum()?;
            self.expect(")")?;
            return Ok(if word == "min" { Min } else { Max }.of(first, second));
        }
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let number = word.replace('_', "").parse();
            return number.map(Number).map_err(|_| format!("`{word}` is not a 64-bit integer"));
        }
        (self.scope)(word)
            .map(|slot| Expression::Name(word.into(), slot))
            .ok_or_else(|| format!("`{word}` is not an integer named earlier"))
    }
}
