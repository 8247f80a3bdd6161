use std::collections::BTreeSet;

use gridtick_problems::Language;
use gridtick_problems::lesson;

use super::code::Code;
use super::edit::Kind;
use super::switch::{Switched, is_switchable};
use super::{Mark, diff, edits, screen};
use crate::source::Source;

/// The texts that the edits of one kind give.
fn edited(language: Language, text: &str, kind: Kind) -> Vec<String> {
    let source = Source::new("a", text.as_bytes(), language);
    let code = Code::new(&source);
    let edits = edits::propose(&code, &BTreeSet::from(['L', 'D']), &[]);
    edits.iter().filter(|edit| edit.kind == kind).map(|edit| edit.apply(&code)).collect()
}

#[test]
fn each_kind_of_slip_has_its_edit() {
    use Language::{Cpp, Java, JavaScript, Python};
    for (language, kind, wrong, right) in [
        (
            Python,
            Kind::Prints,
            "if a:\n    print(1)\nprint(a)\nprint(b)\n",
            "if a:\n    pass\nprint(b)\n",
        ),
        (
            Python,
            Kind::MissingBound,
            "r = c = 0\nif 0 <= r and c < 9: f()\n",
            "r = c = 0\nif c >= 0 and 0 <= r and c < 9: f()\n",
        ),
        (
            Python,
            Kind::MisplacedStatement,
            "t = 0\nwhile a:\n    f()\nt += 1\n",
            "t = 0\nwhile a:\n    f()\n    t += 1\n",
        ),
        (
            Python,
            Kind::MissingStatement,
            "g = f()\nwhile a:\n    y, x = h()\n    g[y][x] = 2\n",
            "g = f()\ng[0][0] = 2\nwhile a:\n    y, x = h()\n    g[y][x] = 2\n",
        ),
        (Python, Kind::Misspelt, "q = []\nq.appned(1)\n", "q = []\nq.append(1)\n"),
        (
            Python,
            Kind::TextForNumber,
            "t, c = input().split()\nd[t] = c\n",
            "t, c = input().split()\nd[int(t)] = c\n",
        ),
        (
            Python,
            Kind::SharedCopy,
            "a = f()\nb = a.copy()\n",
            "a = f()\nb = [row[:] for row in a]\n",
        ),
        (
            Python,
            Kind::TextForNumber,
            "a.add(tuple(input().split()))\n",
            "a.add(tuple(list(map(int, input().split()))))\n",
        ),
        (
            Python,
            Kind::MissingStatement,
            "def f(a, h):\n    if h in a:\n        g()\n",
            "def f(a, h):\n    if h in a:\n        g()\n        a.remove(h)\n",
        ),
        (
            Python,
            Kind::MissingStatement,
            "s = f()\ns.add(1)\nt = g()\n",
            "s = f()\ns.add(1)\nt = g()\ns.remove(t)\n",
        ),
        (Cpp, Kind::Order, "int f(int a) { return a++; }", "int f(int a) { return ++a; }"),
        (Python, Kind::Order, "def f(h, w):\n    g(w)\n", "def f(w, h):\n    g(w)\n"),
        (Cpp, Kind::TooSmall, "int g[100];", "int g[205];"),
        (
            Cpp,
            Kind::NegativeRemainder,
            "int f(int d) { return (d - 1) % 4; }",
            "int f(int d) { return (d - 1 + 4) % 4; }",
        ),
        (
            Cpp,
            Kind::Overflow,
            "int main() { int t; t += 1; printf(\"%d\", t); }",
            "int main() { long long t; t += 1; printf(\"%lld\", t); }",
        ),
        (
            Java,
            Kind::ObjectsCompared,
            "class A { void f() { g(a.peek() != b.get(0)); } }",
            "class A { void f() { g(!a.peek().equals(b.get(0))); } }",
        ),
        (Python, Kind::ListForTuple, "f((r, c) in body)\n", "f([r, c] in body)\n"),
        (
            Python,
            Kind::Shadowed,
            "d = 0\ndef f():\n    d = 1\ng(d)\n",
            "d = 0\ndef f():\n    global d\n    d = 1\ng(d)\n",
        ),
        (
            Cpp,
            Kind::Shadowed,
            "int n; int f() { return n; } int main() { int n = g(); }",
            "int n; int f() { return n; } int main() { n = g(); }",
        ),
        (
            Cpp,
            Kind::FallThrough,
            "void f() { switch (d) { case 0: r--; case 1: r++; } }",
            "void f() { switch (d) { case 0: r--; break; case 1: r++; } }",
        ),
        (
            Cpp,
            Kind::Arithmetic,
            "void f(int a, int b) { a = b; }",
            "void f(int a, int b) { a = min(a, b); }",
        ),
        (
            JavaScript,
            Kind::ObjectsCompared,
            "f(s.includes([r, c]))",
            "f(s.map(String).includes(String([r, c])))",
        ),
    ] {
        let found = edited(language, wrong, kind);
        assert!(found.iter().any(|text| text == right), "{kind:?}: {found:#?}");
    }
}

#[test]
#[ignore = "slow"]
fn a_program_may_be_cut_off_or_lack_any_token() {
    let problem = gridtick_problems::find("leetcode-353").unwrap();
    let whole = gridtick_problems::find("boj-3190").unwrap();
    for (language, problem) in
        Language::ALL.into_iter().flat_map(|language| [(language, problem), (language, whole)])
    {
        let whole = Source::new(
            "a",
            lesson::starter(problem, language, Default::default()).unwrap().as_bytes(),
            language,
        );
        for at in whole.indices().step_by(7) {
            for text in
                [whole.text[..whole.span(at).start].to_owned(), whole.edited(vec![whole.blank(at)])]
            {
                let source = Source::new("a", text.as_bytes(), language);
                let code = Code::new(&source);
                let all =
                    [screen::probes(&code), edits::propose(&code, &BTreeSet::new(), &[])].concat();
                let shared = all.iter().step_by(5).filter(|edit| is_switchable(&code, edit));
                assert!(
                    Switched::new(&code, &Vec::from_iter((1..).zip(shared)))
                        .text
                        .contains("gridtick")
                );
                assert!(
                    all.iter()
                        .step_by(5)
                        .all(|edit| edit.apply(&code) != text || !edit.marks(&code).is_empty())
                );
            }
        }
    }
}

#[test]
fn a_mark_goes_back_through_earlier_edits() {
    let (text, splices) =
        ("a = 1\nb = 2\nc = 3\n", [(0..6, String::new()), (10..11, "2 + 2".to_owned())]);
    let edited = crate::source::edited(text, splices.to_vec());
    let mark = |part: &str| {
        let start = edited.find(part).unwrap();
        diff::mark(text, diff::before(start..start + part.len(), &splices))
    };
    assert_eq!(
        [mark("b"), mark("+"), mark("3")],
        [(2, 0..1), (2, 4..5), (3, 4..5)].map(|(line, bytes)| Mark { line, bytes })
    );
}
