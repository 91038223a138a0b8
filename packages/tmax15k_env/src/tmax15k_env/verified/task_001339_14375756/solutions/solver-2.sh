cd /home/user
cat > snapshotter.rs <<'EOF'
use std::{fs, io::{self, Write}, path::Path};

const ROOT: &str = "/home/user/sys_config";

fn walk(dir: &Path, log: &mut Vec<(String, usize)>) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            walk(&path, log)?;
        } else if path.is_file() && path.extension().map_or(false, |e| e == "cfg") {
            let mut out: Vec<u8> = vec![];
            for b in fs::read(&path)? {
                let n = out.len();
                if n > 0 && out[n - 1] == b && out[n - 2] < 255 { out[n - 2] += 1 } else { out.extend(&[1, b]) }
            }
            let rel = path.strip_prefix(ROOT).unwrap().display().to_string();
            let dest = format!("/home/user/snapshots/{}.rle", rel);
            let tmp = format!("{}.tmp", dest);
            fs::create_dir_all(Path::new(&dest).parent().unwrap())?;
            let mut f = fs::File::create(&tmp)?;
            f.write_all(&out)?;
            f.sync_all()?;
            std::fs::rename(&tmp, &dest)?;
            log.push((rel, out.len()));
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let mut log = vec![];
    walk(Path::new(ROOT), &mut log)?;
    log.sort();
    fs::write("/home/user/snapshot_log.txt", log.iter().map(|(p, n)| format!("{} -> {} bytes\n", p, n)).collect::<String>())
}
EOF
rustc snapshotter.rs && ./snapshotter; cat snapshot_log.txt
