cd /home/user
cat > quota_monitor.rs <<'E'
use std::{fs, io::{self, Write}, net::TcpStream, path::Path};
fn size(p: &Path) -> io::Result<u64> {
    let mut t = 0;
    for e in fs::read_dir(p)? {
        let e = e?;
        let m = e.metadata()?;
        if m.is_dir() { t += size(&e.path())?; } else if m.is_file() { t += m.len(); }
    }
    Ok(t)
}
fn main() -> io::Result<()> {
    let t = size(Path::new("/home/user/user_data"))?;
    if t > 5000 {
        match TcpStream::connect("127.0.0.1:5555") {
            Ok(mut s) => s.write_all(format!("QUOTA_EXCEEDED:{}", t).as_bytes())?,
            Err(_) => fs::write("/home/user/tunnel_cmd.sh", "ssh -N -f -L 5555:metrics.internal:80 admin@bastion.host")?,
        }
    }
    Ok(())
}
E
rustc quota_monitor.rs -o quota_monitor; ls
