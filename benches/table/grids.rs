//! Large inputs of Bomberman and leetcode-353, each with an answer found without gridtick.

use std::collections::{HashSet, VecDeque};
use std::fmt::Write;

pub(crate) struct Work {
    pub(crate) input: Vec<u8>,
    pub(crate) answer: Vec<u8>,
}

/// A cheap stream of well-mixed numbers.
pub(crate) fn noise() -> impl FnMut() -> u64 {
    let mut state = 1_u64;
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        state >> 33
    }
}

/// 15% bombs and n = 10^9 + 1, which shows the grid after two blasts.
pub(crate) fn bomberman(rows: usize, cols: usize, line_end: &str) -> Work {
    let mut next = noise();
    let start: Vec<_> = (0..rows * cols).map(|_| next() % 100 < 15).collect();
    let blast = |bombs: &[bool]| {
        let mut after = Vec::with_capacity(bombs.len());
        for row in 0..rows {
            after.extend((row * cols..).zip(0..cols).map(|(at, col)| {
                let across = (col > 0 && bombs[at - 1]) | (col + 1 < cols && bombs[at + 1]);
                let along = (row > 0 && bombs[at - cols]) | (row + 1 < rows && bombs[at + cols]);
                !(bombs[at] | across | along)
            }));
        }
        after
    };
    let print = |mut text: Vec<u8>, bombs: &[bool], line_end: &str| {
        for row in bombs.chunks(cols) {
            text.extend(row.iter().map(|&bomb| if bomb { b'O' } else { b'.' }));
            text.extend(line_end.bytes());
        }
        text
    };
    let header = format!("{rows} {cols} 1000000001{line_end}").into_bytes();
    Work {
        input: print(header, &start, line_end),
        answer: print(vec![], &blast(&blast(&start)), "\n"),
    }
}

/// A snake that climbs random staircases round the largest board that the judge allows, and eats
/// once in every `food_interval` moves. Its next direction cannot be predicted.
pub(crate) fn leetcode(moves: usize, food_interval: usize) -> Work {
    const SIDE: i32 = 10_000;
    const LEG: i32 = 4000;
    let steps = [('R', 0, 1), ('D', 1, 0), ('L', 0, -1), ('U', -1, 0)];
    let mut next = noise();
    let mut route = vec![steps[0]; LEG as usize + 10];
    // Each side of a diamond is a shuffle of as many steps one way as the other.
    for side in (0..4).cycle().take(moves / LEG as usize) {
        let mut left = [LEG as u64; 2];
        while left != [0, 0] {
            let which = usize::from(next() % (left[0] + left[1]) >= left[0]);
            left[which] -= 1;
            route.push(steps[(side + which) % 4]);
        }
        // A straight piece keeps neighbouring sides apart.
        route.extend([steps[(side + 1) % 4]; 2]);
    }
    route.truncate(moves);

    let (mut body, mut covered) = (VecDeque::from([(0, 0)]), HashSet::from([(0, 0)]));
    let (mut food, mut arguments, mut answer) = (Vec::new(), String::new(), "[null".to_owned());
    for (index, (letter, down, right)) in route.into_iter().enumerate() {
        let head = (body[0].0 + down, body[0].1 + right);
        if (index + 1) % food_interval == 0 {
            food.push(format!("[{},{}]", head.0, head.1));
        } else {
            covered.remove(&body.pop_back().unwrap());
        }
        body.push_front(head);
        assert!(covered.insert(head) && head.0.min(head.1) >= 0 && head.0.max(head.1) < SIDE);
        write!(arguments, r#",["{letter}"]"#).unwrap();
        write!(answer, ",{}", food.len()).unwrap();
    }
    let (calls, food) = (r#","move""#.repeat(moves), food.join(","));
    let input = format!("[\"SnakeGame\"{calls}]\n[[{SIDE},{SIDE},[{food}]]{arguments}]\n");
    Work { input: input.into_bytes(), answer: (answer + "]\n").into_bytes() }
}
