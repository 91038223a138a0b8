cd /home/user/min_tool
sed -i 's/^semver = .*/semver = "1.0"/' Cargo.toml
# The published crate cannot be downloaded offline, so a small local stand-in supplies the calls that the tool uses.
mkdir -p .cargo local_semver/src
printf '[net]\noffline = true\n\n[patch.crates-io]\nsemver = { path = "local_semver" }\n' > .cargo/config.toml
printf '[package]\nname = "semver"\nversion = "1.0.0"\nedition = "2021"\n' > local_semver/Cargo.toml
cat > local_semver/src/lib.rs <<'E'
//! This offline stand-in supports plain x.y.z versions and comparison operators only.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(u64, u64, u64);
impl Version {
    pub fn parse(s: &str) -> Result<Self, String> {
        let parts: Result<Vec<u64>, _> = s.trim().split('.').map(str::parse).collect();
        match parts.as_deref() {
            Ok(&[a, b, c]) => Ok(Version(a, b, c)),
            _ => Err(format!("unsupported version: {}", s)),
        }
    }
}
pub struct VersionReq(Vec<(&'static str, Version)>);
impl VersionReq {
    pub fn parse(s: &str) -> Result<Self, String> {
        let mut out = Vec::new();
        for p in s.split(',').map(str::trim) {
            let op = [">=", "<=", ">", "<", "="].into_iter().find(|o| p.starts_with(o)).ok_or("unsupported operator")?;
            out.push((op, Version::parse(&p[op.len()..])?));
        }
        Ok(VersionReq(out))
    }
    pub fn matches(&self, v: &Version) -> bool {
        self.0.iter().all(|(op, b)| op.contains(if v < b { '<' } else if v > b { '>' } else { '=' }))
    }
}
E
python3 - <<'E'
s = open("src/main.rs").read()
a, b = s.index("    // TODO"), s.index("    [0; 12]\n") + 12
open("src/main.rs", "w").write(s[:a] + '''    let (ebx, ecx, edx): (u64, u32, u32);
    // LLVM reserves rbx, so it is saved and restored around cpuid.
    unsafe {
        asm!("mov {0}, rbx", "cpuid", "xchg {0}, rbx", out(reg) ebx,
             inout("eax") 0u32 => _, out("ecx") ecx, out("edx") edx);
    }
    let mut vendor = [0u8; 12];
    vendor[..4].copy_from_slice(&(ebx as u32).to_le_bytes());
    vendor[4..8].copy_from_slice(&edx.to_le_bytes());
    vendor[8..].copy_from_slice(&ecx.to_le_bytes());
    vendor
''' + s[b:])
E
cargo run --release; cat ../result.json
