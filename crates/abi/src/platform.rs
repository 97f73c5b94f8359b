//! The systems and processors that programs run on.

use crate::WORD;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    LinuxX64,
    LinuxArm64,
    WindowsX64,
}

impl Platform {
    pub const ALL: [Platform; 3] = [Self::LinuxX64, Self::LinuxArm64, Self::WindowsX64];

    /// The one that this code is compiled for, or else the nearest.
    pub const HOST: Platform = cfg_select! {
        windows => Self::WindowsX64,
        target_arch = "aarch64" => Self::LinuxArm64,
        _ => Self::LinuxX64,
    };

    /// Its runtime identifier, as .NET spells it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::LinuxX64 => "linux-x64",
            Self::LinuxArm64 => "linux-arm64",
            Self::WindowsX64 => "win-x64",
        }
    }

    pub const fn is_windows(self) -> bool {
        matches!(self, Self::WindowsX64)
    }

    pub const fn is_arm64(self) -> bool {
        matches!(self, Self::LinuxArm64)
    }

    /// The size of the registers that a C function must preserve.
    pub const fn preserved_register_bytes(self) -> u32 {
        match self {
            Self::LinuxX64 => 6 * WORD,
            Self::LinuxArm64 => 11 * WORD + 8 * 8,
            Self::WindowsX64 => 8 * WORD + 10 * 16,
        }
    }
}
