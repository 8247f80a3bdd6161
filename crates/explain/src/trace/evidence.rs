//! The small games that are traced beside the counterexample, to learn which variable is which.

use gridtick_problems::cases::Case;
use gridtick_problems::frame::Window;
use gridtick_problems::mistakes::Situations;
use gridtick_problems::{Candidate, Problem};

/// In a plain game a wrong program stays right for longest. The rich ones show all that it can do.
const PLAIN_GAMES: usize = 2;
const RICH_GAMES: usize = 3;
/// A longer game tells no more, and uses up a tracer's time.
const ENOUGH_STATES: usize = 9;
const MOST_STEPS: u64 = 30;
/// On a smaller board variables agree by chance, and on a larger one tracing is slow.
const CELLS: std::ops::RangeInclusive<u64> = 12..=130;

struct Probe {
    case: Case,
    /// How many different states it goes through.
    states: usize,
    situations: Situations,
}

/// The same few cases for every program.
pub fn evidence(problem: &'static Problem) -> Vec<Case> {
    let mut pool = Vec::from_iter(problem.probes().into_iter().filter_map(measured));
    let (mut chosen, mut seen) = (Vec::new(), Situations::new());
    for index in 0..PLAIN_GAMES + RICH_GAMES {
        let merit = |Probe { states, situations, .. }: &Probe| {
            let new = situations.difference(&seen).count();
            let surplus = if index < PLAIN_GAMES { situations.len() } else { 0 };
            (3 * states.min(&ENOUGH_STATES) + new) as i64 - 2 * surplus as i64
        };
        let Some(best) = (0..pool.len()).rev().max_by_key(|&at| merit(&pool[at])) else { break };
        let probe = pool.remove(best);
        seen.extend(probe.situations);
        chosen.push(probe.case);
    }
    chosen
}

fn measured(probe: Candidate) -> Option<Probe> {
    let playback = probe.scenario.as_ref()?.playback();
    let (board, last) = (playback.board_info(), playback.last());
    // A game that repeats has shown all that it can sooner.
    let most_steps = if playback.horizon() > last { MOST_STEPS / 3 } else { MOST_STEPS };
    (CELLS.contains(&board.rows.saturating_mul(board.cols)) && last <= most_steps).then_some(())?;
    let mut states = Vec::new();
    for time in 0..=last {
        let layers = playback.frame(time, Window::whole(board)).layers.into_iter();
        let state =
            Vec::from_iter(layers.filter(|layer| layer.is_state).map(|layer| layer.content));
        states.extend((!states.contains(&state)).then_some(state));
    }
    Some(Probe { states: states.len(), situations: probe.situations(), case: probe.case.clone() })
}
