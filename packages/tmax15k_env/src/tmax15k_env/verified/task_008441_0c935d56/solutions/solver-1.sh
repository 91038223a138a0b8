#!/bin/bash
set -e
cd /home/user
cat > main.rs <<'E'
use std::fs;
use std::process::{exit, Command};

fn main() -> std::io::Result<()> {
    let mut size: u64 = 0;
    for entry in fs::read_dir("/home/user/data")? {
        let meta = entry?.metadata()?;
        if meta.is_file() {
            size += meta.len();
        }
    }
    if size > 50_000_000 && !Command::new("send_alert.sh").status()?.success() {
        exit(1);
    }
    Ok(())
}
E
rustc /home/user/main.rs -o /home/user/disk_monitor
cat > run_monitor.sh <<'E'
#!/bin/bash
mkdir -p /home/user/alerts
export ALERT_DIR=/home/user/alerts
export PATH="${PATH:-/usr/bin:/bin}:/home/user/bin"

if ! nc -z 127.0.0.1 2525; then
    echo "Mail offline" > /home/user/monitor_status.log
    exit 1
fi
if ! /home/user/disk_monitor; then
    echo "Monitor failed" > /home/user/monitor_status.log
    exit 2
fi
echo "Success" > /home/user/monitor_status.log
E
nohup python3 -m http.server 2525 --bind 127.0.0.1 >/dev/null 2>&1 &
for i in $(seq 100); do nc -z 127.0.0.1 2525 && break; sleep 0.2; done
env -i /bin/bash /home/user/run_monitor.sh
