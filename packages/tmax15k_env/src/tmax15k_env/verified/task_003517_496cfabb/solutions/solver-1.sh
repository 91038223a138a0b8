cd /home/user
cat > parser.rs <<'E'
use std::{fs,io::{self,BufRead,Write}};
fn run()->io::Result<()>{
 let f=io::BufReader::new(fs::File::open("/home/user/telemetry.log")?);
 let mut o=io::BufWriter::new(fs::OpenOptions::new().create(true).append(true).open("/home/user/memory_dashboard.csv")?);
 for l in f.split(b'\n'){let l=l?;let l=String::from_utf8_lossy(&l);
  if let Some((t,r))=l.trim().strip_prefix('[').and_then(|s|s.split_once(']')){
   if let Some(v)=r.split_once(" - ").and_then(|x|x.1.strip_prefix("memory_utilization:")){writeln!(o,"{},{}",t,v.trim())?;}}}
 o.flush()}
fn main(){if let Err(e)=run(){eprintln!("parser: {}",e);std::process::exit(1);}}
E
rustc parser.rs -o parser
printf '/home/user/telemetry.log {\n    size 100k\n    rotate 4\n    compress\n    copytruncate\n}\n' > logrotate.conf
chmod 644 logrotate.conf
# logrotate refuses a log whose directory is world-writable.
chmod 755 /home/user
printf '#!/bin/bash\nPATH=$PATH:/usr/sbin\n/home/user/parser\nlogrotate -s /home/user/logrotate.state /home/user/logrotate.conf\n' > process_metrics.sh; chmod +x process_metrics.sh
echo '*/5 * * * * /home/user/process_metrics.sh' | crontab -
echo '*/5 * * * * /home/user/process_metrics.sh' | crontab -u user -
crontab -l
