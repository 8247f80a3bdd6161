//! The small games that are traced beside the counterexample, to learn which variable is which.

/// For a snake, these make a program show each thing that it can do, even if it does one of them
/// wrongly: wander without food across its own old path, eat from the first second on, hit its
/// body, and go straight.
pub(super) fn evidence(problem: &str) -> Vec<String> {
    let lines = |inputs: &[&str]| inputs.iter().map(|it| it.replace('/', "\n") + "\n").collect();
    match problem {
        // The apples are out of order, or reading them would look like a growing snake.
        "boj-3190" => lines(&[
            "5/1/5 1/5/2 D/4 L/5 L/6 L/30 D",
            "5/5/2 4/1 4/3 4/1 3/1 2/4/3 D/6 D/9 L/30 D",
            "6/4/2 5/1 5/1 3/1 4/5/4 D/6 D/7 D/8 D/30 L",
            "8/2/1 3/1 5/1/20 D",
        ]),
        "leetcode-353" => vec![
            steered("5,4,[[3,0]]", "RRDDRULLLL"),
            steered("5,4,[[0,1],[0,2],[0,3],[1,3],[2,3],[0,4]]", "RRRDDDLLLU"),
            steered("5,5,[[0,2],[0,3],[0,4],[1,4],[3,0]]", "RRRRDDLUR"),
            steered("3,7,[[2,0],[0,2]]", "DDDDDRU"),
        ],
        "boj-10875" => lines(&[
            "5/5/2 L/3 L/4 L/5 L/6 L",
            "6/5/3 R/2 R/1 R/5 L/1 L",
            "4/5/1 L/2 R/2 R/3 L/9 L",
            // The turns after the death tell the loop that reads from the loop that plays.
            "7/6/20 L/1 L/1 R/1 R/1 L/1 L",
        ]),
        "bomberman" | "boj-16918" | "boj-16919" => lines(&[
            "3 4 3/.O../O.../...O",
            "3 4 5/.O../O.../...O",
            "2 3 1/..O/O..",
            "2 3 2/.O./...",
        ]),
        _ => Vec::new(),
    }
}

fn steered(arguments: &str, moves: &str) -> String {
    let calls = ",\"move\"".repeat(moves.len());
    let moves: String = moves.chars().map(|letter| format!(",[\"{letter}\"]")).collect();
    format!("[\"SnakeGame\"{calls}]\n[[{arguments}]{moves}]\n")
}
