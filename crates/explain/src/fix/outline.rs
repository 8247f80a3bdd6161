//! Finds the statements and the blocks among a program's tokens.

use std::ops::Range;

use gridtick_problems::Language::{C, CSharp, Cpp, Go, Java, JavaScript, Kotlin, Rust, TypeScript};

use super::code::{Block, Code, Form, Statement, TokenKind, among};

/// Deeper blocks are taken as plain tokens.
const MOST_DEPTH: usize = 40;

const CLASSES: &str = "class struct interface namespace union impl object record trait mod";
const DECLARERS: &str = "let const var val auto static final type";

pub(super) fn read(code: &mut Code) {
    let has_top_level_code = match code.language {
        CSharp => {
            !(0..code.tokens.len()).any(|at| code.reads(at, "Main (") || code.at(at) == "class")
        }
        language => code.is_python() || matches!(language, JavaScript | TypeScript),
    };
    let (tokens, bytes) = (0..code.tokens.len(), 0..code.text.len());
    block(code, None, tokens, bytes, true, has_top_level_code);
}

fn block(
    code: &mut Code,
    owner: Option<usize>,
    tokens: Range<usize>,
    bytes: Range<usize>,
    is_open: bool,
    runs: bool,
) -> usize {
    let block = code.blocks.len();
    if owner.is_some_and(|owner| code.outwards(owner).count() > MOST_DEPTH) {
        return tokens.end;
    }
    code.blocks.push(Block { owner, statements: Vec::new(), bytes, is_open, runs });
    owner.into_iter().for_each(|owner| code.statements[owner].blocks.push(block));
    let mut at = tokens.start;
    while at < tokens.end {
        let index = code.statements.len();
        let (blocks, conditions) = (Vec::new(), Vec::new());
        code.statements.push(Statement {
            tokens: at..at,
            form: Form::Simple,
            block,
            blocks,
            conditions,
        });
        code.blocks[block].statements.push(index);
        let read = if code.is_python() { indented } else { braced };
        let (form, end) = read(code, index, at..tokens.end);
        let end = end.clamp(at + 1, tokens.end);
        (code.statements[index].form, code.statements[index].tokens) = (form, at..end);
        let unowned = code.tokens[at..end].iter_mut().filter(|token| token.statement == usize::MAX);
        unowned.for_each(|token| token.statement = index);
        at = end + usize::from(code.is_python() && code.at(end) == ";");
        // Without braces, a body is one statement.
        if !is_open && !code.is_python() {
            code.blocks[block].bytes = code.bytes(tokens.start..end);
            break;
        }
    }
    at
}

/// Reads one statement of Python from the start of `rest`, and gives its end.
fn indented(code: &mut Code, index: usize, rest: Range<usize>) -> (Form, usize) {
    let line_end = |code: &Code, from: usize| {
        let mut tokens = code.outermost(from..rest.end).skip(1);
        tokens.find(|&at| code.starts_its_line(at) && code.before(at) != "\\").unwrap_or(rest.end)
    };
    let width = |code: &Code, at: usize| code.indent(code.tokens[at].bytes.start).len();
    let form = match code.at(rest.start) {
        "if" => Form::If,
        "for" | "while" => Form::Loop,
        "try" | "with" => Form::Other,
        "def" => Form::Function,
        "class" => Form::Class,
        first => {
            let end = line_end(code, rest.start);
            let end = code.outermost(rest.start..end).find(|&at| code.at(at) == ";").unwrap_or(end);
            let is_directive = among(first, "import from global nonlocal @");
            return (if is_directive { Form::Directive } else { Form::Simple }, end);
        }
    };
    let mut clause = rest.start;
    loop {
        let head_end = line_end(code, clause);
        let Some(colon) = code.outermost(clause..head_end).find(|&at| code.at(at) == ":") else {
            return (form, head_end);
        };
        if among(code.at(clause), "if elif while") {
            code.statements[index].conditions.push(clause + 1..colon);
        }
        let mut end = head_end;
        while end < rest.end && width(code, end) > width(code, clause) {
            end = line_end(code, end);
        }
        let goes_on = end < rest.end && among(code.at(end), "elif else except finally");
        let last_byte =
            if goes_on { code.bytes(end..end).start } else { code.bytes(colon..end).end };
        let bytes = code.tokens[colon].bytes.end..last_byte;
        block(code, Some(index), colon + 1..end, bytes, colon + 1 == head_end, true);
        if !goes_on {
            return (form, end);
        }
        clause = end;
    }
}

/// The same for the languages with braces.
fn braced(code: &mut Code, index: usize, rest: Range<usize>) -> (Form, usize) {
    let is_labelled = code.at(rest.start + 1) == ":"
        && among(code.at(rest.start + 2), "for while do loop")
        && code.at(rest.start) != "default";
    let start = rest.start + 2 * usize::from(is_labelled);
    let form = match code.at(start) {
        "if" => Form::If,
        "for" | "foreach" | "while" | "do" | "loop" => Form::Loop,
        "switch" | "try" | "{" => Form::Other,
        "#" => {
            let is_past = |&at: &usize| code.starts_its_line(at) && code.before(at) != "\\";
            return (Form::Directive, (start + 1..rest.end).find(is_past).unwrap_or(rest.end));
        }
        _ => {
            let is_label = code.at(start) == "case"
                || code.at(start + 1) == ":"
                    && among(code.at(start), "default public private protected");
            let colon = code.outermost(rest.clone()).find(|&at| among(code.at(at), ": ->"));
            return match colon.filter(|&at| is_label && code.at(at) == ":") {
                Some(colon) => (Form::Directive, colon + 1),
                None => plain(code, index, rest),
            };
        }
    };
    let mut at = start;
    loop {
        at += usize::from(code.reads(at, "else if"));
        let keyword = code.at(at);
        let head = match code.language {
            _ if keyword == "{" => at..at,
            _ if among(keyword, "else do loop finally") || code.at(at + 1) == "{" => at + 1..at + 1,
            Go | Rust => {
                at + 1
                    ..code
                        .outermost(at..rest.end)
                        .find(|&at| code.at(at) == "{")
                        .unwrap_or(rest.end)
            }
            _ => code.inside(at + 1),
        };
        let mut parts = code.split(head.clone(), ";");
        if among(keyword, "if while")
            || keyword == "for" && (parts.len() == 3 || code.language == Go)
        {
            let condition =
                parts.swap_remove(if keyword == "for" { parts.len() / 2 } else { parts.len() - 1 });
            code.statements[index].conditions.extend((!condition.is_empty()).then_some(condition));
        }
        at = head.end + usize::from(code.at(head.end) == ")");
        if keyword == "while" && code.at(start) == "do" {
            return (form, at + usize::from(code.at(at) == ";"));
        }
        at = if code.at(at) == "{" {
            between_braces(code, index, at, true)
        } else {
            block(code, Some(index), at..rest.end, code.bytes(at..at), false, true)
        };
        let follows = match keyword {
            "if" => "else",
            "do" => "while",
            "try" | "catch" => "catch finally",
            _ => return (form, at),
        };
        if at >= rest.end || !among(code.at(at), follows) {
            return (form, at);
        }
    }
}

fn between_braces(code: &mut Code, owner: usize, open: usize, runs: bool) -> usize {
    let mut inside = code.inside(open);
    // Kotlin's lambdas have their parameters inside.
    let on_its_line =
        inside.clone().take_while(|&at| !code.starts_its_line(at) && !among(code.at(at), "{ ="));
    if let Some(arrow) = on_its_line.last().filter(|&at| code.at(at) == "->") {
        inside.start = arrow + 1;
    }
    // Nothing may come before a constructor's call of another.
    if among(code.at(inside.start), "super this")
        && code.at(inside.start + 1) == "("
        && code.at(code.partner(inside.start + 1) + 1) == ";"
    {
        inside.start = (code.partner(inside.start + 1) + 2).min(inside.end);
    }
    let bytes = code.tokens[inside.start - 1].bytes.end..code.bytes(inside.end..inside.end).start;
    block(code, Some(owner), inside.clone(), bytes, true, runs);
    inside.end + 1
}

/// A statement that starts with no keyword of control: a definition, a declaration or an expression.
fn plain(code: &mut Code, index: usize, rest: Range<usize>) -> (Form, usize) {
    let (start, runs) = (rest.start, code.blocks[code.statements[index].block].runs);
    let mut end = rest.end;
    let mut definition = None;
    for at in code.outermost(rest.clone()) {
        if code.at(at) == ";" || at > start && ends_before(code, at) {
            end = at + usize::from(code.at(at) == ";");
            break;
        }
        let has = |words| {
            code.outermost(start..at).any(|at| among(code.at(at), words) && code.before(at) != ".")
        };
        if code.at(at) == "{" && definition.is_none() && !has("= := => return import enum") {
            let returns_a_struct = matches!(code.language, C | Cpp) && has("(");
            if has(CLASSES) && !returns_a_struct {
                definition = Some((Form::Class, at));
            } else if has("function fun func fn") || !runs && has("( init") {
                definition = Some((Form::Function, at));
            }
            // In C and C++, variables may follow a class.
            let goes_on =
                matches!(code.language, C | Cpp) && has("class struct union") && !returns_a_struct;
            if definition.is_some() && !goes_on {
                end = code.partner(at) + 1;
                break;
            }
        }
    }
    if let Some((form, open)) = definition {
        between_braces(code, index, open, form == Form::Function);
        return (form, end);
    }
    let mut at = start;
    while at < end {
        at = if is_a_lambdas_body(code, at) {
            between_braces(code, index, at, true)
        } else {
            at + 1
        };
    }
    let form = match code.at(start) {
        "import" | "package" | "using" | "use" | "typedef" | ";" => Form::Directive,
        "case" | "default" => Form::Declaration,
        _ if !runs || declares(code, start..end) => Form::Declaration,
        _ => Form::Simple,
    };
    (form, end)
}

/// Whether the end of a line ends the statement before the token `at`.
fn ends_before(code: &Code, at: usize) -> bool {
    matches!(code.language, JavaScript | TypeScript | Kotlin | Go)
        && code.starts_its_line(at)
        && (!code.is(at - 1, TokenKind::Mark)
            || among(code.before(at), ") ] } ++ -- !!")
            || code.reads(at.wrapping_sub(2), ". *"))
        && (!code.is(at, TokenKind::Mark)
            || among(code.at(at), "++ -- @")
            || code.language != JavaScript && among(code.at(at), "( * ["))
}

fn is_a_lambdas_body(code: &Code, at: usize) -> bool {
    code.at(at) == "{"
        && match code.language {
            Kotlin => {
                let is_when =
                    code.before(at) == "when" || code.before(code.partner(at - 1)) == "when";
                !is_when && code.tokens[code.partner(at)].line > code.tokens[at].line
            }
            Rust => code.before(at) == "|",
            Java => among(code.before(at), "-> )"),
            _ => among(code.before(at), "=> )") && code.language != C,
        }
}

fn declares(code: &Code, tokens: Range<usize>) -> bool {
    let start = tokens.start;
    if among(code.at(start), DECLARERS) || code.outermost(tokens).any(|at| code.at(at) == ":=") {
        return true;
    }
    // A type, and then a name.
    let mut at = start + 1;
    while code.is(at, TokenKind::Type)
        || among(code.at(at), ":: . * &")
        || code.reads(at, "[ ]")
        || code.at(at) == "]"
    {
        at += 1 + usize::from(among(code.at(at), ":: ."));
    }
    matches!(code.language, C | Cpp | Java | CSharp)
        && code.is_name(start)
        && !among(code.at(start), "break continue")
        && code.is_name(at)
}
