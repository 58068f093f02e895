//! Each outer district is a run from the board's edge in each of its rows, so sums of the rows'
//! beginnings give it, and district 5 is what remains.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let side = scan.size();
    let mut before = [[0; 21]; 20];
    for sums in &mut before[..side] {
        for column in 0..side {
            sums[column + 1] = sums[column] + scan.number();
        }
    }
    let before = &before[..side];
    let everyone: i64 = before.iter().map(|sums| sums[side]).sum();
    let mut best = i64::MAX;
    for top in 0..side {
        for apex in 1..side {
            for left in 1..=apex {
                for right in 1..(side - apex).min(side.saturating_sub(top + left)) {
                    let (bottom, base) = (top + left + right, apex - left + right);
                    let mut totals = [0; 5];
                    for (row, sums) in before.iter().enumerate() {
                        // The columns of district 5 in this row, which may be none.
                        let (start, end) = match row {
                            _ if row < top => (apex + 1, apex + 1),
                            _ if row > bottom => (base, base),
                            _ => (
                                apex - left + row.abs_diff(top + left),
                                apex + right + 1 - row.abs_diff(top + right),
                            ),
                        };
                        totals[if row < top + left { 0 } else { 2 }] += sums[start];
                        totals[if row <= top + right { 1 } else { 3 }] += sums[side] - sums[end];
                    }
                    totals[4] = everyone - totals.iter().sum::<i64>();
                    totals.sort_unstable();
                    best = best.min(totals[4] - totals[0]);
                }
            }
        }
    }
    format!("{best}\n")
}
