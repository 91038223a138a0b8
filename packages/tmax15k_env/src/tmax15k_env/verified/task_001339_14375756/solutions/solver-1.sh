cd /home/user
cat > snapshotter.rs <<'E'
use std::{fs, io, path::Path};

const SOURCE: &str = "/home/user/sys_config";

fn walk(dir: &Path, log: &mut Vec<(String, usize)>) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            walk(&path, log)?;
        } else if path.is_file() && path.extension().map_or(false, |e| e == "cfg") {
            let mut out: Vec<u8> = Vec::new();
            for b in fs::read(&path)? {
                let n = out.len();
                if n > 0 && out[n - 1] == b && out[n - 2] < 255 {
                    out[n - 2] += 1;
                } else {
                    out.extend_from_slice(&[1, b]);
                }
            }
            let rel = path.strip_prefix(SOURCE).unwrap().display().to_string();
            let dest = format!("/home/user/snapshots/{}.rle", rel);
            let tmp = format!("{}.tmp", dest);
            fs::create_dir_all(Path::new(&dest).parent().unwrap())?;
            fs::write(&tmp, &out)?;
            fs::rename(&tmp, &dest)?;
            log.push((rel, out.len()));
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut log = Vec::new();
    walk(Path::new(SOURCE), &mut log)?;
    log.sort();
    let text: String = log.iter().map(|(p, n)| format!("{} -> {} bytes\n", p, n)).collect();
    fs::write("/home/user/snapshot_log.txt", text)
}
E
rustc snapshotter.rs && ./snapshotter; cat snapshot_log.txt; find sys_config -type f
