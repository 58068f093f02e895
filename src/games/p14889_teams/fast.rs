//! Give each player the sum of their row and their column. A team's weights, less the table's
//! total, are then its lead over the other team. That leaves a subset sum, met in the middle.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let players = scan.size();
    let (mut weights, mut total) = (vec![0; players], 0);
    for entry in 0..players * players {
        let bonus = scan.number();
        weights[entry / players] += bonus;
        weights[entry % players] += bonus;
        total += bonus;
    }
    let (front, back) = weights.split_at(players / 2);
    let mut least = i64::MAX;
    for (sums, partners) in sums_by_count(front).iter().zip(sums_by_count(back).iter().rev()) {
        for sum in sums {
            // Leads below zero are the same splits, seen from the other team.
            let enough = partners.partition_point(|partner| sum + partner < total);
            least = partners.get(enough).map_or(least, |partner| least.min(sum + partner - total));
        }
    }
    format!("{least}\n")
}

/// For each number of players, the sums of so many weights, in ascending order.
fn sums_by_count(weights: &[i64]) -> Vec<Vec<i64>> {
    let mut sums = vec![Vec::new(); weights.len() + 1];
    sums[0].push(0);
    for weight in weights {
        for count in (0..weights.len()).rev() {
            let grown: Vec<_> = sums[count].iter().map(|sum| sum + weight).collect();
            sums[count + 1].extend(grown);
        }
    }
    sums.iter_mut().for_each(|sums| sums.sort_unstable());
    sums
}
