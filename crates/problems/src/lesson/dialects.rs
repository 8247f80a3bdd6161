//! How each language reads an input. In a template, `$name` and the like are filled in.

use crate::Language;

pub(super) struct Dialect {
    pub(super) program: &'static str,
    /// Of a 32-bit number, a 64-bit number, a letter and a word.
    pub(super) types: [&'static str; 4],
    /// What reads each of those, and then what reads a row of `$count` numbers.
    pub(super) reads: [&'static str; 5],
    pub(super) list: &'static str,
    pub(super) parameter: &'static str,
    pub(super) declare: &'static str,
    /// Declares a list that is about to get `$count` items.
    pub(super) declare_list: &'static str,
    pub(super) store: &'static str,
    /// The first line of a loop over `i`, and its last.
    pub(super) repeat: [&'static str; 2],
    /// A 64-bit `$count` as a size.
    pub(super) narrow: &'static str,
    pub(super) indent: &'static str,
}

const C: Dialect = Dialect {
    program: include_str!("starters/starter.c.txt"),
    types: ["int", "long long", "char", "char *"],
    reads: ["number()", "number()", "word()[0]", "word()", "numbers($count)"],
    list: "$type *",
    parameter: "$type $name",
    declare: "$type $name = $value;",
    declare_list: "$list $name = calloc($count, sizeof *$name);",
    store: "$name[i] = $value;",
    repeat: ["for (int i = 0; i < $count; i++) {", "}"],
    narrow: "$count",
    indent: "    ",
};

const JAVA: Dialect = Dialect {
    program: include_str!("starters/starter.java.txt"),
    types: ["int", "long", "char", "String"],
    reads: ["number()", "number()", "word().charAt(0)", "word()", "numbers($count)"],
    list: "$type[]",
    declare_list: "$list $name = new $sized;",
    narrow: "(int) ($count)",
    ..C
};

const JAVASCRIPT: Dialect = Dialect {
    program: include_str!("starters/starter.cjs.txt"),
    types: ["number", "bigint", "string", "string"],
    reads: ["Number(word())", "BigInt(word())", "word()", "word()", "numbers($count)"],
    list: "$type[]",
    parameter: "$name",
    declare: "const $name = $value;",
    declare_list: "const $name = [];",
    store: "$name.push($value);",
    repeat: ["for (let i = 0; i < $count; i++) {", "}"],
    narrow: "$count",
    indent: "  ",
};

pub(super) fn dialect(language: Language) -> Dialect {
    match language {
        Language::C => C,
        Language::Java => JAVA,
        Language::JavaScript => JAVASCRIPT,
        Language::Python => Dialect {
            program: include_str!("starters/starter.py.txt"),
            types: ["int", "int", "str", "str"],
            reads: [
                "int(next(words))",
                "int(next(words))",
                "next(words)",
                "next(words)",
                "[int(next(words)) for _ in range($count)]",
            ],
            list: "list[$type]",
            parameter: "$name: $type",
            declare: "$name = $value",
            declare_list: "$name = []",
            store: "$name.append($value)",
            repeat: ["for i in range($count):", ""],
            ..C
        },
        Language::Cpp => Dialect {
            program: include_str!("starters/starter.cpp.txt"),
            types: ["int", "long long", "char", "string"],
            reads: [
                "read<int>()",
                "read<long long>()",
                "read<char>()",
                "read<string>()",
                "numbers($count)",
            ],
            list: "vector<$type>",
            declare_list: "$list $name($count);",
            ..C
        },
        Language::CSharp => Dialect {
            program: include_str!("starters/starter.cs.txt"),
            types: ["int", "long", "char", "string"],
            reads: ["Number()", "Number()", "Word()[0]", "Word()", "Numbers($count)"],
            ..JAVA
        },
        Language::TypeScript => Dialect {
            program: include_str!("starters/starter.ts.txt"),
            parameter: "$name: $type",
            declare_list: "const $name: $list = [];",
            ..JAVASCRIPT
        },
        Language::Kotlin => Dialect {
            program: include_str!("starters/starter.kt.txt"),
            types: ["Int", "Long", "Char", "String"],
            reads: [
                "word().toInt()",
                "word().toLong()",
                "word()[0]",
                "word()",
                "List($count) { $read }",
            ],
            list: "List<$type>",
            parameter: "$name: $type",
            declare: "val $name = $value",
            declare_list: "val $name = mutableListOf<$type>()",
            store: "$name.add($value)",
            repeat: ["for (i in 0 until $count) {", "}"],
            narrow: "($count).toInt()",
            ..C
        },
        Language::Go => Dialect {
            program: include_str!("starters/starter.go.txt"),
            types: ["int", "int", "byte", "string"],
            list: "[]$type",
            parameter: "$name $type",
            declare: "$name := $value",
            declare_list: "$name := make($list, $count)",
            store: "$name[i] = $value",
            repeat: ["for i := 0; i < $count; i++ {", "}"],
            indent: "\t",
            ..C
        },
        Language::Rust => Dialect {
            program: include_str!("starters/starter.rs.txt"),
            types: ["i32", "i64", "char", "String"],
            reads: [
                "next::<i32>(words)",
                "next::<i64>(words)",
                "next(words)",
                "next(words)",
                "(0..$count).map(|_| next(words)).collect()",
            ],
            list: "Vec<$type>",
            parameter: "$name: $type",
            declare: "let $name = $value;",
            declare_list: "let mut $name: $list = Vec::new();",
            store: "$name.push($value);",
            repeat: ["for i in 0..($count) as usize {", "}"],
            ..C
        },
    }
}
