//! One pass over the days, with the most that can be earned before each.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let days = scan.size();
    let mut earned_before = [0; 20];
    for day in 0..days {
        let (end, pay) = (day + scan.size(), scan.number());
        earned_before[end] = earned_before[end].max(earned_before[day] + pay);
        earned_before[day + 1] = earned_before[day + 1].max(earned_before[day]);
    }
    format!("{}\n", earned_before[days])
}
