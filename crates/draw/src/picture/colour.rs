//! The colours, named by their job.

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
    pub(super) fn name(self) -> &'static str {
        if self == Self::Dark { "dark" } else { "light" }
    }
}

macro_rules! colours {
    ($($name:ident $light:literal $dark:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(super) enum Colour { $($name,)* }

        impl Colour {
            pub(super) const ALL: &[Self] = &[$(Self::$name,)*];

            /// The name of its CSS variable.
            pub(super) fn name(self) -> String {
                format!("{self:?}").to_lowercase()
            }

            /// As `0xRRGGBB`.
            pub(super) fn rgb(self, theme: Theme) -> u32 {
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
    Body   0x34b27b 0x2fa873,
    Scales 0xb9f0d5 0xa5e8c6,
    Head   0x13795b 0x6ee7a8,
    White  0xfffffe 0xffffff,
    Pupil  0x10231c 0x10231c,
    Red    0xe5383b 0xf2555a,
    Spark  0xffd23f 0xffd23f,
    Bomb   0x2b3445 0x55637d,
    Fresh  0xaab6c8 0xb9c4d4,
    Glow   0xffe8c2 0x4d3316,
    Flame  0xf58a1f 0xf79433,
    Mark   0x9333ea 0xd0a2ff,
}
