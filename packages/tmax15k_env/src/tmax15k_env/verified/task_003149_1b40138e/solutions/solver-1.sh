cd /home/user
cat > quota_monitor.rs <<'E'
use std::{fs, io::{self, Write}, net::TcpStream, path::Path};

fn size(dir: &Path) -> io::Result<u64> {
    let mut total = 0;
    for entry in fs::read_dir(dir)? {
        let entry = entry?;
        let meta = entry.metadata()?;
        if meta.is_dir() { total += size(&entry.path())?; } else if meta.is_file() { total += meta.len(); }
    }
    Ok(total)
}

fn main() -> io::Result<()> {
    let total = size(Path::new("/home/user/user_data"))?;
    if total > 5000 {
        match TcpStream::connect("127.0.0.1:5555") {
            Ok(mut s) => s.write_all(format!("QUOTA_EXCEEDED:{}", total).as_bytes())?,
            Err(_) => fs::write("/home/user/tunnel_cmd.sh", "ssh -N -f -L 5555:metrics.internal:80 admin@bastion.host")?,
        }
    }
    Ok(())
}
E
rustc -o quota_monitor quota_monitor.rs; ls -l
