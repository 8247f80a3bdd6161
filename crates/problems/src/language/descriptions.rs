//! One description for each language.

use super::Quote::{Escaped, Raw};
use super::{Allowance, Definition, Description, Language, Start, Syntax};

impl Language {
    /// Every language, in the order that they are listed to people.
    pub const ALL: [Self; 10] = {
        use Language::*;
        [Python, C, Cpp, Java, Kotlin, JavaScript, TypeScript, Go, CSharp, Rust]
    };

    /// All that is known of it.
    pub fn description(self) -> &'static Description {
        match self {
            Self::Python => &PYTHON,
            Self::C => &C,
            Self::Cpp => &CPP,
            Self::Java => &JAVA,
            Self::Kotlin => &KOTLIN,
            Self::JavaScript => &JAVASCRIPT,
            Self::Go => &GO,
            Self::CSharp => &CSHARP,
            Self::Rust => &RUST,
            Self::TypeScript => &TYPESCRIPT,
        }
    }
}

const NO_EXTRA: Allowance = Allowance { seconds: (1, 0), megabytes: (1, 0) };

const LIKE_C: Syntax = Syntax {
    comment: "//",
    quotes: &[],
    has_lifetimes: false,
    definition: Definition::ReturnType,
    needs_class: false,
};

const PYTHON: Description = Description {
    name: "Python",
    extensions: &["py", "py3"],
    syntax: Syntax {
        comment: "#",
        quotes: &[Escaped("\"\"\""), Escaped("'''")],
        definition: Definition::KeywordOnly,
        ..LIKE_C
    },
    start: Start::Script,
    reads_input: &["input (", "stdin", "open ( 0", "fileinput", "read ( 0"],
    self_test: "print(1)",
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 32) },
    sanitized: None,
    out_of_memory: &["\nMemoryError"],
    stack_overflow: &["RecursionError"],
};

const C: Description = Description {
    name: "C",
    extensions: &["c"],
    syntax: LIKE_C,
    start: Start::Main,
    reads_input: &["cin", "stdin", "scanf", "getchar", "getchar_unlocked", "gets", "read ( 0"],
    self_test: "#include <stdio.h>\nint main(void) { puts(\"1\"); return 0; }",
    allowance: NO_EXTRA,
    sanitized: Some(Allowance { seconds: (5, 2), megabytes: (3, 256) }),
    out_of_memory: &["std::bad_alloc"],
    stack_overflow: &["stack-overflow"],
};

const CPP: Description = Description {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    syntax: Syntax { quotes: &[Raw("R\"(", ")\"")], ..LIKE_C },
    self_test: "#include <cstdio>\nint main() { std::puts(\"1\"); }",
    ..C
};

const JAVA: Description = Description {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax { quotes: &[Escaped("\"\"\"")], needs_class: true, ..LIKE_C },
    start: Start::Main,
    reads_input: &["System . in", "FileDescriptor . in"],
    self_test: "class Main { public static void main(String[] a) { System.out.println(1); } }",
    allowance: Allowance { seconds: (2, 1), megabytes: (2, 16) },
    sanitized: None,
    out_of_memory: &["java.lang.OutOfMemoryError"],
    stack_overflow: &["StackOverflow"],
};

const KOTLIN: Description = Description {
    name: "Kotlin",
    extensions: &["kt"],
    syntax: Syntax {
        quotes: &[Raw("\"\"\"", "\"\"\"")],
        definition: Definition::KeywordOnly,
        ..LIKE_C
    },
    reads_input: &["readLine", "readln", "readlnOrNull", "System . ` in", "FileDescriptor . ` in"],
    self_test: "fun main() = println(1)",
    ..JAVA
};

const JAVASCRIPT: Description = Description {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    syntax: Syntax { quotes: &[Escaped("`")], definition: Definition::Assignment, ..LIKE_C },
    start: Start::Script,
    reads_input: &["stdin", "readFileSync", "readSync", "createInterface"],
    self_test: "console.log(1);",
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 0) },
    sanitized: None,
    out_of_memory: &["JavaScript heap out of memory"],
    stack_overflow: &["Maximum call stack size exceeded"],
};

const TYPESCRIPT: Description = Description {
    name: "TypeScript",
    extensions: &["ts", "cts", "mts"],
    self_test: "const one: number = 1; console.log(one);",
    ..JAVASCRIPT
};

const GO: Description = Description {
    name: "Go",
    extensions: &["go"],
    syntax: Syntax { quotes: &[Raw("`", "`")], definition: Definition::KeywordOnly, ..LIKE_C },
    start: Start::Main,
    reads_input: &["Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln"],
    self_test: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
    allowance: Allowance { seconds: (1, 2), megabytes: (1, 512) },
    sanitized: None,
    out_of_memory: &["runtime: out of memory"],
    stack_overflow: &["stack overflow"],
};

const CSHARP: Description = Description {
    name: "C#",
    extensions: &["cs"],
    syntax: Syntax { quotes: &[Raw("\"\"\"", "\"\"\""), Raw("@\"", "\"")], ..JAVA.syntax },
    start: Start::Anywhere,
    reads_input: &["ReadLine", "Console . Read", "Console . In", "OpenStandardInput"],
    self_test: "class Program { static void Main() { System.Console.WriteLine(1); } }",
    out_of_memory: &["System.OutOfMemoryException"],
    stack_overflow: &["StackOverflow", "Stack overflow."],
    ..JAVA
};

const RUST_EXTRA: Allowance = Allowance { seconds: (1, 0), megabytes: (1, 16) };

const RUST: Description = Description {
    name: "Rust",
    extensions: &["rs"],
    syntax: Syntax {
        quotes: &[Raw("r\"", "\""), Raw("r#\"", "\"#"), Escaped("\"")],
        has_lifetimes: true,
        ..GO.syntax
    },
    start: Start::Main,
    reads_input: &["stdin"],
    self_test: "fn main() { println!(\"1\"); }",
    allowance: RUST_EXTRA,
    sanitized: Some(RUST_EXTRA),
    out_of_memory: &["memory allocation of "],
    stack_overflow: &["stack overflow"],
};
