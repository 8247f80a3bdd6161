//! The sites that set the problems.

use crate::Language;

/// A site that sets problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judge {
    /// Takes only a whole program.
    Baekjoon,
    /// Takes only a class. It makes imports unasked, and has some packages installed.
    LeetCode,
    /// Takes a function in its stub, and runs the `main` of a file that has one.
    HackerRank,
    /// A person's own problem, which is judged here and nowhere else.
    Own,
}

impl Judge {
    /// The name that people use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Baekjoon => "Baekjoon",
            Self::LeetCode => "LeetCode",
            Self::HackerRank => "HackerRank",
            Self::Own => "gridtick",
        }
    }

    /// Whether it publishes its time and memory limits. Otherwise they are ours.
    pub fn has_known_limits(self) -> bool {
        matches!(self, Self::Baekjoon | Self::Own)
    }

    /// The class that it starts a whole Java program in.
    pub fn main_class(self) -> &'static str {
        if self == Self::HackerRank { "Solution" } else { "Main" }
    }

    /// Its toolchain is of this version or later: GCC's for C and C++, and .NET's for C#.
    pub fn least_version(self, language: Language) -> [u32; 2] {
        let [baekjoon, leetcode, hackerrank] = match language {
            Language::Python => [[3, 11], [3, 11], [3, 7]],
            Language::C | Language::Cpp => [[11, 0], [14, 0], [8, 0]],
            Language::Java => [[15, 0], [21, 0], [15, 0]],
            Language::Kotlin => [[1, 6], [2, 1], [1, 6]],
            Language::JavaScript => [[16, 0], [22, 0], [14, 0]],
            Language::TypeScript => [[4, 0], [5, 7], [4, 0]],
            Language::Go => [[1, 18], [1, 23], [1, 13]],
            Language::CSharp => [[6, 0], [8, 0], [6, 0]],
            Language::Rust => [[1, 57], [1, 85], [1, 50]],
        };
        match self {
            Self::Baekjoon => baekjoon,
            Self::LeetCode => leetcode,
            Self::HackerRank => hackerrank,
            Self::Own => [0, 0],
        }
    }
}
