//! Edits that delete, move or copy a statement.

use super::Proposals;
use crate::fix::code::{Form, Gap, among};
use crate::fix::edit::{Change, Kind};
use crate::source::edited;

const JUMPS: &str = "return break continue throw exit";
/// A longer statement is not a small thing to move.
const MOST_MOVED_TOKENS: usize = 150;

impl Proposals<'_> {
    pub(super) fn statements(&mut self, statement: usize) {
        let code = self.code;
        self.results_kept(statement);
        self.removals_of_unused(statement);
        if !code.is_loose(statement) {
            return;
        }
        let (tokens, form) =
            (code.statements[statement].tokens.clone(), code.statements[statement].form);
        let is_a_jump = among(code.at(tokens.start), JUMPS);
        // A compiler refuses a function that may end without its value.
        let is_last = code.gap(statement, 1).index
            == code.blocks[code.statements[statement].block].statements.len();
        let is_needed = !code.is_a_script()
            && is_last
            && tokens.clone().any(|at| code.at(at) == "return")
            && !self.has_code_after(statement);
        if form == Form::Simple
            && code.is_a_script()
            && code.parent(statement).is_none()
            && code.at(tokens.start + 1) == "("
        {
            let print = code.family.prints[0].replace(' ', "");
            let call = code.operand_from(tokens.start);
            self.replace(Kind::Unprinted, 2, call.clone(), format!("{print}({})", code.text(call)));
        }
        if tokens.len() <= MOST_MOVED_TOKENS && !is_needed {
            self.add(
                Kind::ExtraStatement,
                1 + u8::from(form != Form::Simple),
                vec![self.removal(statement)],
            );
        }
        if tokens.len() <= MOST_MOVED_TOKENS && !is_needed && (!is_a_jump || code.is_python()) {
            for (rank, gap) in self.destinations(statement) {
                if !is_a_jump && self.jumps_out(statement) && !self.is_in_a_loop(gap)
                    || is_a_jump && !self.is_in_a_loop(gap) && code.at(tokens.start) != "return"
                {
                    continue;
                }
                let insert = Change::Insert(gap, self.dedented(statement, Vec::new()));
                self.add(
                    Kind::MisplacedStatement,
                    rank,
                    vec![self.removal(statement), insert.clone()],
                );
                if form == Form::Simple
                    && !is_a_jump
                    && gap.block != code.statements[statement].block
                {
                    self.add(Kind::MissingStatement, 3, vec![insert]);
                }
            }
        }
        match form {
            Form::Simple if !is_a_jump => {
                self.copies_for_the_start(statement);
                self.copies_for_the_centre(statement);
                self.end_of_a_row(statement);
            }
            Form::If => self.consequences(statement),
            _ => {}
        }
        self.uses_of_unused(statement);
    }

    /// Whether its function goes on after one of the statements around it.
    fn has_code_after(&self, statement: usize) -> bool {
        let code = self.code;
        let mut around = code.outwards(statement).take_while(|&outer| code.is_loose(outer));
        around.any(|outer| {
            code.gap(outer, 1).index < code.blocks[code.statements[outer].block].statements.len()
        })
    }

    /// Whether leaving the loop around a statement leads to more code, as compilers demand.
    pub(super) fn may_break(&self, statement: usize) -> bool {
        let code = self.code;
        let inner =
            code.outwards(statement).find(|&outer| code.statements[outer].form == Form::Loop);
        code.is_a_script()
            || inner.is_some_and(|inner| self.has_code_after(inner) || self.jumps_out(inner))
    }

    pub(super) fn end_of(&self, block: usize) -> Gap {
        let code = self.code;
        let statements = &code.blocks[block].statements;
        let jumps = statements
            .last()
            .is_some_and(|&last| among(code.at(code.statements[last].tokens.start), JUMPS));
        Gap { block, index: statements.len() - usize::from(jumps) }
    }

    pub(super) fn is_usable(&self, Gap { block, index }: Gap) -> bool {
        let (code, block) = (self.code, &self.code.blocks[block]);
        let previous = index.checked_sub(1).and_then(|index| block.statements.get(index));
        let follows_a_jump = previous
            .is_some_and(|&previous| among(code.at(code.statements[previous].tokens.start), JUMPS));
        let precedes_the_labels = index == 0
            && block.statements.first().is_some_and(|&first| {
                among(code.at(code.statements[first].tokens.start), "case default")
            });
        block.is_open
            && block.runs
            && !precedes_the_labels
            && index <= block.statements.len()
            && !follows_a_jump
    }

    pub(super) fn jumps_out(&self, statement: usize) -> bool {
        self.code.statements[statement]
            .tokens
            .clone()
            .any(|at| among(self.code.at(at), "break continue"))
    }

    pub(super) fn is_in_a_loop(&self, gap: Gap) -> bool {
        let owners = self.code.blocks[gap.block]
            .owner
            .into_iter()
            .flat_map(|owner| self.code.outwards(owner));
        // A loop outside a lambda does not count.
        let mut owners = owners.take_while(|&owner| {
            matches!(self.code.statements[owner].form, Form::If | Form::Loop | Form::Other)
        });
        owners.any(|owner| self.code.statements[owner].form == Form::Loop)
    }

    /// Elsewhere in its block, in a block beside it, and around the statement that holds it.
    fn destinations(&self, statement: usize) -> Vec<(u8, Gap)> {
        let code = self.code;
        let Gap { block, index } = self.code.gap(statement, 0);
        let siblings = &code.blocks[block].statements;
        let is_top = code.blocks[block].owner.is_none();
        let mut gaps = Vec::new();
        for (at, &sibling) in siblings.iter().enumerate().filter(|(at, _)| *at != index) {
            let distance = at.abs_diff(index);
            if distance <= if is_top { 2 } else { 8 } {
                let is_far = distance > 1 && at != 0 && at + 1 != siblings.len();
                gaps.push((
                    2 + u8::from(is_far),
                    Gap { block, index: at + usize::from(at > index) },
                ));
            }
            if distance == 1 && code.is_loose(sibling) {
                for &inner in &code.statements[sibling].blocks {
                    gaps.push((
                        2,
                        if at < index {
                            self.end_of(inner)
                        } else {
                            Gap { block: inner, index: 0 }
                        },
                    ));
                }
            }
        }
        for (rank, outer) in
            (2..4).zip(code.outwards(statement).skip(1).take_while(|&outer| code.is_loose(outer)))
        {
            gaps.extend([0, 1].map(|offset| (rank, self.code.gap(outer, offset))));
            let others =
                code.statements[outer].blocks.iter().filter(|&&other| other != block && rank == 2);
            gaps.extend(others.map(|&other| (rank, self.end_of(other))));
        }
        gaps.retain(|&(_, gap)| self.is_usable(gap) && self.variables.are_seen_in(statement, gap));
        gaps
    }

    /// A statement's text with some tokens replaced, as it would stand at the left margin.
    pub(super) fn dedented(
        &self,
        statement: usize,
        replaced: Vec<(std::ops::Range<usize>, String)>,
    ) -> String {
        let code = self.code;
        let bytes = code.bytes(code.statements[statement].tokens.clone());
        let relative = |(tokens, text)| {
            let inner = code.bytes(tokens);
            (inner.start - bytes.start..inner.end - bytes.start, text)
        };
        let text = edited(&code.text[bytes.clone()], replaced.into_iter().map(relative).collect());
        text.replace(&format!("\n{}", code.indent(bytes.start)), "\n")
    }
}
