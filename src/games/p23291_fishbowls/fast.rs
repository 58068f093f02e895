//! Nothing is stacked. The places that the bowls take are worked out once, as a spiral that
//! unwinds from the floor and as a zigzag, and give the pairs that touch and the new order.

use crate::games::kit::scan::Scanner;

struct Layout {
    pairs: Vec<(usize, usize)>,
    order: Vec<usize>,
}

impl Layout {
    /// From each bowl's column and level.
    fn new(places: Vec<(i32, i32)>) -> Self {
        let mut order = (0..places.len()).collect::<Vec<_>>();
        order.sort_by_key(|&bowl| places[bowl]);
        let at =
            |place| Some(order[order.binary_search_by_key(&place, |&bowl| places[bowl]).ok()?]);
        let mut pairs = Vec::new();
        for (bowl, &(x, y)) in places.iter().enumerate() {
            pairs.extend(
                [(x + 1, y), (x, y + 1)].iter().copied().filter_map(at).map(|next| (bowl, next)),
            );
        }
        Self { pairs, order }
    }

    fn rolled(count: i32) -> Self {
        let side = (1..).find(|side| (side + 1) * (side + 1) > count).unwrap();
        let (width, height) = (side, side + i32::from(side * (side + 1) <= count));
        let floor = count - width * (height - 1);
        let mut places = (0..floor).rev().map(|x| (x, 0)).collect::<Vec<_>>();
        let (mut at, mut step, mut legs) = ((0, 0), (0, 1), (height - 1, width - 1));
        while legs.0 > 0 {
            for _ in 0..legs.0 {
                at = (at.0 + step.0, at.1 + step.1);
                places.push(at);
            }
            (step, legs) = ((step.1, -step.0), (legs.1, legs.0 - 1));
        }
        places.reverse();
        Self::new(places)
    }

    fn folded(count: i32) -> Self {
        let width = count / 4;
        let place = |bowl: i32| {
            let (quarter, along) = (bowl / width, bowl % width);
            (
                if quarter % 2 == 0 { width - 1 - along } else { along },
                [1, 2, 3, 0][quarter as usize],
            )
        };
        Self::new((0..count).map(place).collect())
    }
}

pub fn solve(text: &str) -> String {
    let mut scan = Scanner::new(text);
    let [count, allowed] = [(); 2].map(|()| scan.number() as i32);
    let mut bowls = (0..count).map(|_| scan.number() as i32).collect::<Vec<_>>();
    let (layouts, mut shared) = ([Layout::rolled(count), Layout::folded(count)], bowls.clone());
    let mut tidyings = 0;
    loop {
        let least = *bowls.iter().min().unwrap();
        if bowls.iter().all(|fish| fish - least <= allowed) {
            return format!("{tidyings}\n");
        }
        bowls.iter_mut().for_each(|fish| *fish += i32::from(*fish == least));
        for Layout { pairs, order } in &layouts {
            shared.copy_from_slice(&bowls);
            for &(one, other) in pairs {
                let moved = (bowls[one] - bowls[other]) / 5;
                shared[one] -= moved;
                shared[other] += moved;
            }
            bowls.iter_mut().zip(order).for_each(|(fish, &bowl)| *fish = shared[bowl]);
        }
        tidyings += 1;
    }
}
