//! Whether a name declares a variable where it stands, and with what type and scope.

use std::ops::Range;

use gridtick_problems::Language::{C, CSharp, Cpp, Java};

use super::code::{Code, Form, TokenKind, among};

const UNTYPED: &str = "let const var val auto mut for";
const WHOLE_NUMBERS: &str = "int long short Integer Long ll size_t";

pub(super) fn sets_in_python(code: &Code, statement: usize, at: usize) -> bool {
    if code.before(at) == "." || among(code.at(at + 1), "[ . (") {
        return false;
    }
    let tokens = code.statements[statement].tokens.clone();
    if code.statements[statement].form == Form::Function {
        return among(code.before(at), "( ,") && code.opener(at) == Some(tokens.start + 2);
    }
    let mut earlier = Vec::from_iter(code.own(statement).take_while(|&earlier| earlier < at))
        .into_iter()
        .rev()
        .map(|at| code.at(at));
    let is_in_index =
        code.opener(at).is_some_and(|open| open > tokens.start && code.ends_an_operand(open - 1));
    let assigns = code.assignment(statement);
    earlier.find(|word| among(word, "for in")) == Some("for")
        || !is_in_index && assigns.is_some_and(|sign| at < sign)
}

pub(super) fn declares(code: &Code, statement: usize, at: usize) -> bool {
    let (form, first) = (code.statements[statement].form, code.statements[statement].tokens.start);
    let (before, after) = (code.before(at), code.at(at + 1));
    let opener = code.opener(at);
    let is_in_head = form == Form::Loop
        && code.at(first) != "while"
        && !(first..at).any(|at| among(code.at(at), "; : in of"));
    let is_parameter =
        form == Form::Function && opener.is_some_and(|open| code.opener(open).is_none());
    let is_typed = matches!(code.language, C | Cpp | Java | CSharp);
    if !(form == Form::Declaration
        || form == Form::Class && among(before, "} ,")
        || is_in_head
        || is_parameter)
        || at == first && after != ":=" && after != ","
    {
        return false;
    }
    if is_parameter && !is_typed {
        return among(before, "( , mut val var");
    }
    let is_pattern = |open: usize| {
        among(code.before(open), UNTYPED)
            || code.before(open) == "&"
            || is_parameter
            || code.before(open) == "foreach"
    };
    let start = opener.map_or(first, |open| open + 1);
    let is_initial_value = code
        .outermost(start..at)
        .filter(|&at| among(code.at(at), ", = :=") && code.is(at, TokenKind::Mark))
        .last()
        .is_some_and(|last| code.at(last) != ",")
        || (start..at).any(|at| code.at(at) == ":=");
    let is_followed = among(after, "= := ; , ) ] [ : in of {")
        || after == "(" && code.blocks[code.statements[statement].block].runs;
    is_followed
        && !is_initial_value
        && opener.is_none_or(is_pattern)
        && (is_typed || before != ":")
        && !among(before, ". ::")
        && !(is_typed
            && (at == first
                || before == "("
                || after == "["
                    && code.at(at + 2) == "]"
                    && before != ","
                    && !code.is_name(at.wrapping_sub(1))))
        && !(is_typed
            && code.reads(at + 1, "[ ]")
            && (code.is_name(at + 3) || code.reads(at + 3, "[ ]") && code.is_name(at + 5)))
}

pub(super) fn written_type<'a>(code: &Code<'a>, at: usize) -> &'a str {
    let last = (0..at).rev().find(|&at| code.is(at, TokenKind::Word)).map_or("", |at| code.at(at));
    match last {
        _ if !matches!(code.language, C | Cpp | Java | CSharp) || among(last, UNTYPED) => "",
        _ if among(last, WHOLE_NUMBERS) => "int",
        _ => last,
    }
}

pub(super) fn scope(code: &Code, statement: usize, at: usize) -> Range<usize> {
    let tokens = |statement: usize| code.statements[statement].tokens.clone();
    let block = &code.blocks[code.statements[statement].block];
    let end = block.statements.last().map_or(at, |&last| tokens(last).end);
    match code.statements[statement].form {
        Form::Loop | Form::Function => at..tokens(statement).end,
        _ if block.runs && block.owner.is_some()
            || matches!(code.language, C | Cpp) && block.owner.is_none() =>
        {
            at..end
        }
        _ => block.owner.map_or(0, |owner| tokens(owner).start)..end,
    }
}
