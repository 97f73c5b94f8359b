//! Target frameworks such as `net8.0`. Every program runs as on .NET 10, so they choose only symbols and conditions.

use std::fmt;

/// Later is preferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Family {
    Framework,
    Standard,
    Core,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Framework {
    pub family: Family,
    pub version: Version,
    /// The `windows` of `net8.0-windows10.0`.
    pub platform: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(pub [u32; 4]);

pub(crate) const LATEST: &str = "net10.0";

impl Version {
    /// Ignores a leading `v`, and a suffix such as `-beta`.
    pub fn parse(text: &str) -> Option<Version> {
        let mut version = Version::default();
        let numbers = text.trim().trim_start_matches(['v', 'V']).split(['-', '+']).next()?;
        for (place, number) in numbers.split('.').enumerate() {
            *version.0.get_mut(place)? = number.parse().ok()?;
        }
        Some(version)
    }

    pub fn with_parts(self, count: usize) -> String {
        let written = self.0.iter().rposition(|&number| number != 0).map_or(0, |last| last + 1);
        self.0[..count.max(written).min(4)].iter().map(u32::to_string).collect::<Vec<_>>().join(".")
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.with_parts(2))
    }
}

impl Framework {
    pub fn parse(written: &str) -> Option<Framework> {
        let written = written.trim().to_ascii_lowercase();
        let (name, platform) = written.split_once('-').unwrap_or((&written, ""));
        let (letters, digits) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        // `net472` is 4.7.2.
        let dotted = digits.chars().map(String::from).collect::<Vec<_>>().join(".");
        let version = Version::parse(if digits.contains('.') { digits } else { &dotted })?;
        let family = match letters {
            "netcoreapp" => Family::Core,
            "netstandard" => Family::Standard,
            "net" if version.0[0] >= 5 => Family::Core,
            "net" => Family::Framework,
            _ => return None,
        };
        let platform = platform.trim_end_matches(|c: char| !c.is_ascii_alphabetic()).to_owned();
        Some(Framework { family, version, platform })
    }

    pub fn identifier(&self) -> &'static str {
        match self.family {
            Family::Framework => ".NETFramework",
            Family::Standard => ".NETStandard",
            Family::Core => ".NETCoreApp",
        }
    }

    /// Whether a project for this framework can reference one for the other.
    pub fn accepts(&self, other: &Framework) -> bool {
        let newest_standard = match (self.family, self.version.0) {
            (Family::Core, [(3..), ..]) => Version([2, 1, 0, 0]),
            _ => Version([2, 0, 0, 0]),
        };
        let is_old_enough = match other.family {
            family if family == self.family => other.version <= self.version,
            Family::Standard => other.version <= newest_standard,
            Family::Framework | Family::Core => false,
        };
        is_old_enough && (other.platform.is_empty() || other.platform == self.platform)
    }

    /// The C# that the SDK chooses for it, as a major version.
    pub fn language_version(&self) -> u32 {
        match (self.family, self.version.0) {
            (Family::Core, [major @ (5..), ..]) => major.saturating_add(4),
            (Family::Core, [(3..), ..]) | (Family::Standard, [2, (1..), ..]) => 8,
            _ => 7,
        }
    }

    /// Its preprocessor symbols.
    pub fn symbols(&self) -> Vec<String> {
        let (family, releases) = match self.family {
            Family::Core => ("NETCOREAPP", "1.0 1.1 2.0 2.1 2.2 3.0 3.1 5.0 6.0 7.0 8.0 9.0 10.0 11.0"),
            Family::Standard => ("NETSTANDARD", "1.0 1.1 1.2 1.3 1.4 1.5 1.6 2.0 2.1"),
            Family::Framework => {
                ("NETFRAMEWORK", "2.0 3.0 3.5 4.0 4.5 4.5.1 4.5.2 4.6 4.6.1 4.6.2 4.7 4.7.1 4.7.2 4.8 4.8.1")
            }
        };
        let symbol = |version: Version| match (self.family, version.0[0]) {
            (Family::Framework, _) => format!("NET{}", version.to_string().replace('.', "")),
            (Family::Core, 5..) => format!("NET{}", version.to_string().replace('.', "_")),
            _ => format!("{family}{}", version.to_string().replace('.', "_")),
        };
        let mut symbols = vec![family.to_owned(), symbol(self.version)];
        symbols.extend((self.family == Family::Core && self.version.0[0] >= 5).then(|| "NET".to_owned()));
        symbols.extend((!self.platform.is_empty()).then(|| self.platform.to_ascii_uppercase()));
        let earlier = releases.split(' ').filter_map(Version::parse).filter(|&release| release <= self.version);
        symbols.extend(earlier.map(|release| symbol(release) + "_OR_GREATER"));
        symbols
    }
}

/// The best of `TargetFrameworks` for a project that is referenced from `parent`, or is not referenced.
pub(crate) fn choose<'a>(names: impl Iterator<Item = &'a str>, parent: Option<&Framework>) -> Option<&'a str> {
    let latest = Framework::parse(LATEST)?;
    names.max_by_key(|name| {
        let framework = Framework::parse(name)?;
        Some((parent.unwrap_or(&latest).accepts(&framework), framework))
    })
}
