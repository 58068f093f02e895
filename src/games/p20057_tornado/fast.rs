//! The board is one array with a margin of two cells, which collects the lost sand unchecked.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let side = scan.size();
    let width = side + 4;
    let mut sand = vec![0; width * width];
    let inside = |row: usize| (row + 2) * width + 2..(row + 2) * width + 2 + side;
    for row in 0..side {
        sand[inside(row)].fill_with(|| scan.size() as u32);
    }

    let (mut at, down) = (sand.len() as isize / 2, width as isize);
    for ring in 1..=side / 2 {
        let edge = 2 * ring;
        let legs = [
            (-1, down, 1),
            (down, 1, edge - 1),
            (1, down, edge),
            (-down, 1, edge),
            (-1, down, edge),
        ];
        for (ahead, aside, length) in legs {
            for _ in 0..length {
                at += ahead;
                let all = std::mem::take(&mut sand[at as usize]);
                let mut add = |offset: isize, amount: u32| sand[(at + offset) as usize] += amount;
                let [one, two, five, seven, ten] =
                    [all / 100, all / 50, all / 20, all * 7 / 100, all / 10];
                for aside in [aside, -aside] {
                    add(aside - ahead, one);
                    add(2 * aside, two);
                    add(aside, seven);
                    add(aside + ahead, ten);
                }
                add(2 * ahead, five);
                add(ahead, all - five - 2 * (one + two + seven + ten));
            }
        }
    }
    (0..side).for_each(|row| sand[inside(row)].fill(0));
    format!("{}\n", sand.iter().sum::<u32>())
}
