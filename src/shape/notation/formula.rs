//! Formulas, conditions and ranges, parsed with the number of decimals of each part.

use crate::shape::decimal::{self, MOST_DECIMALS};
use crate::shape::expression::Expression::{self, Number};
use crate::shape::expression::Operator::{self, *};

/// Far above real use, and low enough that parsing cannot exhaust the stack.
const MOST_CHARS: usize = 200;

/// Gives the slot and the decimals of a name that may be used here.
pub type Scope<'a> = &'a dyn Fn(&str) -> Option<(usize, u32)>;

pub type Parsed<T = Expression> = Result<T, String>;

/// A formula, counted in units of its last decimal.
#[derive(Clone)]
pub struct Term {
    units: Expression,
    pub decimals: u32,
}

/// One value, or a range whose ends may be open.
pub struct Item {
    pub ends: [Option<Term>; 2],
    pub step: Option<Term>,
    pub is_doubling: bool,
}

pub fn expression(text: &str, scope: Scope) -> Parsed {
    whole(text, scope, Parser::sum)?.with_decimals(0)
}

/// A comparison, several joined by `and` and `or`, or `if A then B`.
pub fn condition(text: &str, scope: Scope) -> Parsed {
    let test = whole(text, scope, |parser| {
        if !parser.eat("if") {
            return Ok(parser.either()?.units);
        }
        let premise = parser.either()?.units;
        parser.expect("then")?;
        Ok(Or.of(Equal.of(premise, Number(0)), parser.either()?.units))
    })?;
    match test {
        Expression::Apply(operator, _) if operator.is_condition() => Ok(test),
        _ => Err("expected a comparison of named values, such as `a < b`".into()),
    }
}

pub fn item(text: &str, scope: Scope) -> Parsed<Item> {
    whole(text, scope, |parser| {
        let low = (!parser.rest.starts_with("..")).then(|| parser.sum()).transpose()?;
        let high = match parser.eat("..=") || parser.eat("..") {
            true if parser.rest.is_empty() && low.is_some() => None,
            true => Some(parser.sum()?),
            false => low.clone(),
        };
        let is_doubling = parser.eat("doubling");
        let step = (!is_doubling && parser.eat("step")).then(|| parser.sum()).transpose()?;
        Ok(Item { ends: [low, high], step, is_doubling })
    })
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.chars().all(is_name_char)
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl Term {
    pub fn with_decimals(self, decimals: u32) -> Parsed {
        let one = match decimals.checked_sub(self.decimals) {
            Some(0) => return Ok(self.units),
            Some(more) => 10i64.pow(more),
            None if decimals == 0 => return Err("expected an integer, found a real number".into()),
            None => return Err(format!("expected at most {decimals} decimals")),
        };
        match Multiply.of(self.units, Number(one)) {
            Number(i64::MIN | i64::MAX) => Err(too_long()),
            units => Ok(units),
        }
    }

    fn apply(self, operator: Operator, other: Self) -> Parsed<Self> {
        let decimals = match operator {
            Multiply => self.decimals + other.decimals,
            _ => self.decimals.max(other.decimals),
        };
        let units = match operator {
            _ if decimals > MOST_DECIMALS => return Err(too_long()),
            Divide | Remainder | Power if decimals > 0 => {
                return Err(format!("`{}` takes integers only", operator.sign()));
            }
            Multiply => operator.of(self.units, other.units),
            _ => operator.of(self.with_decimals(decimals)?, other.with_decimals(decimals)?),
        };
        Ok(Self { units, decimals: if operator.is_condition() { 0 } else { decimals } })
    }
}

pub fn too_long() -> String {
    format!("a real number may have at most {MOST_DECIMALS} digits, with its decimals")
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

    fn operator(&mut self, operators: &[Operator]) -> Option<Operator> {
        operators.iter().copied().find(|operator| self.eat(operator.sign()))
    }

    fn chain(
        &mut self,
        operators: &[Operator],
        operand: fn(&mut Self) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let mut left = operand(self)?;
        while let Some(operator) = self.operator(operators) {
            left = left.apply(operator, operand(self)?)?;
        }
        Ok(left)
    }

    fn either(&mut self) -> Parsed<Term> {
        self.chain(&[Or], |parser| parser.chain(&[And], Self::comparison))
    }

    fn comparison(&mut self) -> Parsed<Term> {
        const COMPARISONS: &[Operator] = &[Equal, Unequal, AtMost, AtLeast, Less, Greater];
        let left = self.sum()?;
        let Some(operator) = self.operator(COMPARISONS) else { return Ok(left) };
        let right = self.sum()?;
        match self.operator(COMPARISONS) {
            None => left.apply(operator, right),
            Some(_) => Err("join two comparisons with `and`, as in `a < b and b < c`".into()),
        }
    }

    fn sum(&mut self) -> Parsed<Term> {
        self.chain(&[Add, Subtract], |parser| {
            parser.chain(&[Multiply, Divide, Remainder], Self::power)
        })
    }

    fn power(&mut self) -> Parsed<Term> {
        if self.eat("-") {
            return Term { units: Number(0), decimals: 0 }.apply(Subtract, self.power()?);
        }
        let base = self.atom()?;
        if self.eat("^") { base.apply(Power, self.power()?) } else { Ok(base) }
    }

    fn atom(&mut self) -> Parsed<Term> {
        if self.eat("(") {
            let inner = self.either()?;
            return self.expect(")").map(|()| inner);
        }
        let is_number = self.rest.starts_with(|c: char| c.is_ascii_digit());
        let before_range = self.rest.split("..").next().unwrap_or_default();
        let word = before_range.split(|c| !(is_name_char(c) || is_number && c == '.')).next();
        let word = word.filter(|word| !word.is_empty());
        let word = word.ok_or_else(|| self.expected("a number or a name"))?;
        self.rest = self.rest[word.len()..].trim_start();
        if matches!(word, "min" | "max") && self.eat("(") {
            let first = self.sum()?;
            self.expect(",")?;
            let second = self.sum()?;
            self.expect(")")?;
            return first.apply(if word == "min" { Min } else { Max }, second);
        }
        if is_number {
            let digits = word.replace('_', "");
            let decimals = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len() as u32);
            let number = decimal::parse(&digits, decimals).filter(|_| decimals <= MOST_DECIMALS);
            let number = number.ok_or_else(|| format!("`{word}` is not a 64-bit number"))?;
            return Ok(Term { units: Number(number), decimals });
        }
        let (slot, decimals) =
            (self.scope)(word).ok_or_else(|| format!("`{word}` is not a number named earlier"))?;
        Ok(Term { units: Expression::Name(word.into(), slot), decimals })
    }
}
