//! The colours of pictures and pages.

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    /// Dark on white.
    #[default]
    Light,
    /// Light on near-black.
    Dark,
}

impl Theme {
    /// What a page calls it.
    pub fn name(self) -> &'static str {
        if self == Self::Dark { "dark" } else { "light" }
    }
}

macro_rules! colours {
    ($($name:ident $light:literal $dark:literal,)*) => {
        /// A colour, which has a shade in each theme.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[allow(missing_docs)]
        pub enum Colour { $($name,)* }

        impl Colour {
            /// In the order of their numbers.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            /// The name of its CSS variable.
            pub fn name(self) -> String {
                [$(stringify!($name),)*][self as usize].to_lowercase()
            }

            /// As `0xRRGGBB`.
            pub fn rgb(self, theme: Theme) -> u32 {
                match (self, theme) {
                    $((Self::$name, Theme::Light) => $light, (Self::$name, Theme::Dark) => $dark,)*
                }
            }
        }
    };
}

colours! {
    Paper  0xffffff 0x0f141b,
    Text   0x1c2430 0xe8edf3,
    Muted  0x657184 0x93a0b2,
    Floor  0xf5f7fa 0x19212c,
    Grid   0xdfe4ec 0x283342,
    Wall   0x475569 0x64748b,
    Green  0x34b27b 0x2fa873,
    Mint   0xb9f0d5 0xa5e8c6,
    Pine   0x13795b 0x6ee7a8,
    White  0xfffffe 0xffffff,
    Ink    0x10231c 0x10231c,
    Red    0xe5383b 0xf2555a,
    Spark  0xffd23f 0xffd23f,
    Slate  0x2b3445 0x55637d,
    Silver 0xaab6c8 0xb9c4d4,
    Glow   0xffe8c2 0x4d3316,
    Flame  0xf58a1f 0xf79433,
    Blue   0x2563eb 0x60a5fa,
    Sky    0xd3e6fd 0x1e3a5f,
    Moss   0xd3f0de 0x1b4332,
    Rose   0xfbd9dc 0x55232b,
    Lilac  0xe8dbfb 0x3b2a5c,
    Mark   0x9333ea 0xd0a2ff,
}
