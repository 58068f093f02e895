//! Integer arithmetic on other values, such as `min(10, N * M - 1)`. A condition is 1 or 0.

use std::ops::RangeInclusive;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Expression {
    Number(i64),
    /// A field's name and slot.
    Name(String, usize),
    Apply(Operator, Box<[Expression; 2]>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

impl Operator {
    pub fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::Power => "^",
            Self::Min => "min",
            Self::Max => "max",
            Self::Equal => "==",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
            Self::And => "and",
            Self::Or => "or",
        }
    }

    pub fn is_condition(self) -> bool {
        use Operator::*;
        matches!(self, Equal | Unequal | Less | AtMost | Greater | AtLeast | And | Or)
    }

    /// Division rounds down. A divisor of 0 or a negative exponent gives 0. Nothing overflows.
    fn apply(self, left: i64, right: i64) -> i64 {
        let quotient = || {
            let (left, right) = (i128::from(left), i128::from(right));
            (left * right.signum()).div_euclid(right.abs())
        };
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide | Self::Remainder if right == 0 => 0,
            Self::Divide => quotient().try_into().unwrap_or(i64::MAX),
            Self::Remainder => (i128::from(left) - quotient() * i128::from(right)) as i64,
            Self::Power if right < 0 => 0,
            Self::Power => left.saturating_pow(right.min(64 + right % 2) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::Greater => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
            Self::And => (left != 0 && right != 0).into(),
            Self::Or => (left != 0 || right != 0).into(),
        }
    }

    /// Arithmetic on plain numbers is done at once.
    pub fn of(self, left: Expression, right: Expression) -> Expression {
        match (&left, &right) {
            (&Expression::Number(left), &Expression::Number(right)) => {
                Expression::Number(self.apply(left, right))
            }
            _ => Expression::Apply(self, Box::new([left, right])),
        }
    }
}

impl Expression {
    #[inline]
    pub fn value(&self, known: &[i64]) -> i64 {
        // Kept apart so that the two common cases are inlined.
        fn applied(operator: Operator, [left, right]: &[Expression; 2], known: &[i64]) -> i64 {
            operator.apply(left.value(known), right.value(known))
        }
        match self {
            Self::Number(number) => *number,
            Self::Name(_, slot) => known[*slot],
            Self::Apply(operator, operands) => applied(*operator, operands, known),
        }
    }

    /// The slots that it uses, each once.
    pub fn slots(&self) -> Vec<usize> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Name(_, slot) => vec![*slot],
            Self::Apply(_, operands) => {
                let mut slots = [operands[0].slots(), operands[1].slots()].concat();
                slots.sort_unstable();
                slots.dedup();
                slots
            }
        }
    }

    /// Limits that its value stays within, given such limits for every slot.
    pub fn widest(&self, widest: &[RangeInclusive<i64>]) -> RangeInclusive<i64> {
        let (operator, [(a, b), (c, d)]) = match self {
            Self::Number(number) => return *number..=*number,
            Self::Name(_, slot) => return widest[*slot].clone(),
            Self::Apply(operator, operands) => {
                (*operator, operands.each_ref().map(|operand| operand.widest(widest).into_inner()))
            }
        };
        let around = |most: i64| (-most).saturating_sub(1)..=most;
        let magnitude = a.saturating_abs().max(b.saturating_abs());
        match operator {
            _ if operator.is_condition() => 0..=1,
            Operator::Divide if c <= 0 && d >= 0 => around(magnitude),
            Operator::Remainder => c.min(0)..=d.max(0),
            Operator::Power if a < 1 => around(operator.apply(magnitude.max(1), d.max(0))),
            _ => {
                let mut corners =
                    [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| operator.apply(x, y));
                corners.sort_unstable();
                corners[0]..=corners[3]
            }
        }
    }
}

impl std::fmt::Display for Expression {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let is_call = |operator: &Operator| matches!(operator, Operator::Min | Operator::Max);
        let nested = |operand: &Self| match operand {
            Self::Apply(operator, _) if !is_call(operator) => format!("({operand})"),
            _ => operand.to_string(),
        };
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Name(name, _) => f.write_str(name),
            Self::Apply(operator, operands) => match (&**operands, operator.sign()) {
                ([left, right], sign) if is_call(operator) => write!(f, "{sign}({left}, {right})"),
                ([left, right], sign) => write!(f, "{} {sign} {}", nested(left), nested(right)),
            },
        }
    }
}
