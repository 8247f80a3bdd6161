//! HackerRank has people fill in one function, and many keep only that.

use crate::Judge;
use crate::Language;
use crate::drivers::{Driver, Drivers};

pub(super) struct BomberMan;

impl Drivers for BomberMan {
    fn driver(&self, language: Language) -> Option<Driver> {
        let source = match language {
            Language::Python => include_str!("bomber_man.py"),
            Language::C => include_str!("bomber_man.c"),
            Language::Cpp => include_str!("bomber_man.cpp"),
            Language::Java => include_str!("bomber_man.java"),
            Language::Kotlin => include_str!("bomber_man.kt"),
            Language::JavaScript | Language::TypeScript => include_str!("bomber_man.cjs"),
            Language::Go => include_str!("bomber_man.go"),
            Language::CSharp => include_str!("bomber_man.cs"),
            Language::Rust => include_str!("bomber_man.rs.txt"),
        };
        let calls: &[&str] = match language {
            Language::C => &["bomberMan(n, grid_count, grid, result_count)"],
            _ => &["bomberMan(n, grid)"],
        };
        let entries = &["bomberMan", "bomber_man", "BomberMan", "bomberman"];
        Some(Driver { entries, methods: &[], calls, judge: Judge::HackerRank, source })
    }
}
