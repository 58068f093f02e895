//! The room is one flat array, and the walls round it make checks of bounds needless.

use crate::games::kit::scan::Scanner;

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [rows, columns, row, column, mut facing] = [(); 5].map(|()| scan.size());
    let is_wall: Vec<bool> = (0..rows * columns).map(|_| scan.size() == 1).collect();
    let (mut is_done, mut at, mut cleaned) = (is_wall.clone(), row * columns + column, 0);
    while !is_wall[at] {
        cleaned += u32::from(!std::mem::replace(&mut is_done[at], true));
        let beside = [at - columns, at + 1, at + columns, at - 1];
        match [3, 2, 1, 0]
            .map(|turn| (facing + turn) % 4)
            .iter()
            .find(|&&way| !is_done[beside[way]])
        {
            Some(&way) => (at, facing) = (beside[way], way),
            None => at = beside[facing ^ 2],
        }
    }
    format!("{cleaned}\n")
}
