//! Integer arithmetic on earlier values, such as `min(10, N * M - 1)`.

/// Far above real use, and low enough that parsing cannot exhaust the stack.
const MOST_CHARS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expression {
    Number(i64),
    /// A place in the list of names.
    Name(usize),
    Apply(Operator, Box<[Expression; 2]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

/// Gives the place of a name that may be used here.
pub type Scope<'a> = &'a dyn Fn(&str) -> Option<usize>;

impl Expression {
    pub fn parse(text: &str, scope: Scope) -> Result<Self, String> {
        if text.len() > MOST_CHARS {
            return Err(format!("an expression may have at most {MOST_CHARS} characters"));
        }
        let mut parser = Parser { rest: text.trim(), scope };
        let expression = parser.sum()?;
        if parser.rest.is_empty() { Ok(expression) } else { Err(parser.expected("an operator")) }
    }

    /// Division rounds down, and gives 0 for a divisor of 0. Nothing overflows.
    pub fn value(&self, known: &[i64]) -> i64 {
        match self {
            Self::Number(number) => *number,
            Self::Name(place) => known[*place],
            Self::Apply(operator, operands) => {
                let (left, right) = (operands[0].value(known), operands[1].value(known));
                match operator {
                    Operator::Add => left.saturating_add(right),
                    Operator::Subtract => left.saturating_sub(right),
                    Operator::Multiply => left.saturating_mul(right),
                    Operator::Divide => left
                        .saturating_mul(right.signum())
                        .checked_div_euclid(right.saturating_abs())
                        .unwrap_or(0),
                    Operator::Min => left.min(right),
                    Operator::Max => left.max(right),
                }
            }
        }
    }

    pub fn first_name(&self) -> Option<usize> {
        match self {
            Self::Number(_) => None,
            Self::Name(place) => Some(*place),
            Self::Apply(_, operands) => operands.iter().find_map(Self::first_name),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    scope: Scope<'a>,
}

type Parsed = Result<Expression, String>;

impl Parser<'_> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest.trim_start()).is_some()
    }

    fn expect(&mut self, sign: char) -> Result<(), String> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(&format!("`{sign}`"))) }
    }

    fn expected(&self, what: &str) -> String {
        match self.rest {
            "" => format!("expected {what}, found nothing"),
            rest => format!("expected {what}, found `{rest}`"),
        }
    }

    fn chain(&mut self, signs: [(char, Operator); 2], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Some((_, operator)) = signs.into_iter().find(|&(sign, _)| self.eat(sign)) {
            left = Expression::Apply(operator, Box::new([left, operand(self)?]));
        }
        Ok(left)
    }

    fn sum(&mut self) -> Parsed {
        self.chain([('+', Operator::Add), ('-', Operator::Subtract)], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain([('*', Operator::Multiply), ('/', Operator::Divide)], Self::atom)
    }

    fn atom(&mut self) -> Parsed {
        if self.eat('-') {
            return Ok(Expression::Apply(
                Operator::Subtract,
                Box::new([Expression::Number(0), self.atom()?]),
            ));
        }
        if self.eat('(') {
            let inner = self.sum()?;
            return self.expect(')').map(|()| inner);
        }
        let (word, rest) =
            self.rest.split_at(self.rest.find(|c| !is_name_char(c)).unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(self.expected("a number or a name"));
        }
        self.rest = rest.trim_start();
        if matches!(word, "min" | "max") && self.eat('(') {
            let first = self.sum()?;
            self.expect(',')?;
            let operands = Box::new([first, self.sum()?]);
            self.expect(')')?;
            return Ok(Expression::Apply(
                if word == "min" { Operator::Min } else { Operator::Max },
                operands,
            ));
        }
        if word.starts_with(|c: char| c.is_ascii_digit()) {
            let number = word
                .replace('_', "")
                .parse()
                .map_err(|_| format!("`{word}` is not a 64-bit integer"))?;
            return Ok(Expression::Number(number));
        }
        (self.scope)(word)
            .map(Expression::Name)
            .ok_or_else(|| format!("`{word}` is not an integer named earlier"))
    }
}

pub fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_has_the_usual_precedence_and_rounds_down() {
        let value = |text| {
            Expression::parse(text, &|name| (name == "N").then_some(0))
                .map(|parsed| parsed.value(&[7]))
        };
        assert_eq!(value("1 + N * 2 - 3 - 1"), Ok(11));
        assert_eq!(value("min(1_000, (N + 1) * N) / 5"), Ok(11));
        assert_eq!([value("-N / 2"), value("N / -2"), value("N / 0")], [Ok(-4), Ok(-4), Ok(0)]);
        assert_eq!(value("N + M"), Err("`M` is not an integer named earlier".into()));
        assert_eq!(value("N N"), Err("expected an operator, found `N`".into()));
    }
}
