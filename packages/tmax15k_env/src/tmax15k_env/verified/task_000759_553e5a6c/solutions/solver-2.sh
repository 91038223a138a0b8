cd /home/user; mkdir -p frames safe_tar/src
ffmpeg -nostdin -v error -i /app/project_demo.mp4 -vf fps=1 frames/raw_%04d.jpg
for f in frames/raw_*; do mv $f ${f/raw_/frame_}; done
cd safe_tar
printf '[package]\nname = "safe_tar"\nversion = "0.1.0"\nedition = "2021"\n' >Cargo.toml
cat >src/main.rs <<'P'
use std::{fs::{self, File}, io::{self, Read, Seek, SeekFrom}, path::{Component, Path}};
type Res<T> = Result<T, Box<dyn std::error::Error>>;
fn text(b: &[u8]) -> String { String::from_utf8_lossy(b.split(|&c| c == 0).next().unwrap()).into() }
fn octal(b: &[u8]) -> Res<u64> { Ok(u64::from_str_radix(text(b).trim(), 8)?) }
fn run(input: &str, out: &Path) -> Res<()> {
    let mut f = File::open(input)?;
    let len = f.metadata()?.len();
    let (mut pos, mut entries, mut long) = (0, vec![], None);
    // The first pass validates every header before anything is written.
    while pos < len {
        let mut h = [0u8; 512];
        f.seek(SeekFrom::Start(pos))?; f.read_exact(&mut h)?; pos += 512;
        if h.iter().all(|&b| b == 0) { continue; }
        let sum: u64 = h.iter().enumerate().map(|(i, &b)| if (148..156).contains(&i) { 32 } else { b as u64 }).sum();
        let size = octal(&h[124..136])?;
        if sum != octal(&h[148..156])? || pos + size > len { return Err("corrupt archive".into()); }
        match h[156] {
            b'L' | b'x' | b'g' => {
                let mut b = vec![]; (&mut f).take(size.min(1 << 20)).read_to_end(&mut b)?;
                if h[156] == b'L' { long = Some(text(&b)); } else {
                    let mut rest = &b[..];
                    while !rest.is_empty() {
                        let sp = rest.iter().position(|&c| c == b' ').ok_or("bad record")?;
                        let n: usize = text(&rest[..sp]).parse()?;
                        let rec = rest.get(sp + 1..n.saturating_sub(1)).ok_or("bad record")?;
                        if let Some(p) = rec.strip_prefix(b"path=") { long = Some(text(p)); }
                        rest = rest.get(n..).ok_or("bad record")?;
                    }
                }
            }
            0 | b'0' | b'5' => {
                let mut name = text(&h[..100]);
                if &h[257..263] == b"ustar\0" && h[345] != 0 { name = format!("{}/{}", text(&h[345..500]), name); }
                let name = long.take().unwrap_or(name);
                if Path::new(&name).components().any(|c| !matches!(c, Component::Normal(_) | Component::CurDir)) { return Err("unsafe path".into()); }
                entries.push((out.join(&name), h[156] == b'5' || name.ends_with('/'), pos, size));
            }
            _ => return Err("link or special file".into()),
        }
        pos += (size + 511) / 512 * 512;
    }
    fs::create_dir_all(out)?;
    let list = || -> Vec<_> { fs::read_dir(out).into_iter().flatten().flatten().map(|e| e.path()).collect() };
    let before = list();
    let result = entries.into_iter().try_for_each(|(path, dir, pos, size)| -> Res<()> {
        if dir { return Ok(fs::create_dir_all(path.components().collect::<std::path::PathBuf>())?); }
        fs::create_dir_all(path.parent().ok_or("bad path")?)?;
        let tmp = out.join(format!(".safe_tar.{}.tmp", std::process::id()));
        f.seek(SeekFrom::Start(pos))?;
        io::copy(&mut (&mut f).take(size), &mut File::create(&tmp)?)?;
        Ok(fs::rename(tmp, path)?)
    });
    if result.is_err() { for p in list() { if !before.contains(&p) { let _ = fs::remove_file(&p).or_else(|_| fs::remove_dir_all(&p)); } } }
    result
}
fn main() {
    let a: Vec<String> = std::env::args().collect();
    if a.len() == 3 && run(&a[1], Path::new(&a[2])).is_ok() { println!("ACCEPT") } else { println!("REJECT"); std::process::exit(1) }
}
P
cargo build --release --offline
ls ../frames | wc -l
