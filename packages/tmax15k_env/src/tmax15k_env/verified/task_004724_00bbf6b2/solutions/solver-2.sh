mkdir -p /home/user/build_broker/src; cd /home/user/build_broker
printf '[package]\nname = "build_broker"\nversion = "0.1.0"\nedition = "2021"\n' > Cargo.toml
cat > src/main.rs <<'E'
use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

fn quote(s: &str) -> String {
    let body: String = s.chars().map(|c| match c {
        '"' | '\\' => format!("\\{}", c),
        c if c < ' ' => format!("\\u{:04x}", c as u32),
        c => c.to_string(),
    }).collect();
    format!("\"{}\"", body)
}

fn job(target: &str, script: &str) -> Option<String> {
    let (mut cmd, mut env) = ("", BTreeMap::new());
    for line in script.lines().map(str::trim) {
        if line == "RUN" {
            let env: Vec<_> = env.into_iter().map(|(k, v)| format!("{}: {}", quote(k), quote(v))).collect();
            return Some(format!("{{\"target\": {}, \"cmd\": {}, \"env\": {{{}}}}}", quote(target), quote(cmd), env.join(", ")));
        } else if let Some(c) = line.strip_prefix("CMD ") {
            cmd = c;
        } else if let Some((k, v)) = line.strip_prefix("ENV ").and_then(|e| e.split_once('=')) {
            env.insert(k, v);
        }
    }
    None
}

fn head(r: &mut impl BufRead) -> io::Result<Vec<String>> {
    r.lines().take_while(|l| !matches!(l, Ok(s) if s.is_empty())).collect()
}

fn frame(s: &mut TcpStream, opcode: u8, data: &[u8]) -> io::Result<()> {
    let mut f = vec![0x80 | opcode];
    match data.len() {
        n if n < 126 => f.push(0x80 | n as u8),
        n if n < 65536 => { f.push(0xfe); f.extend((n as u16).to_be_bytes()) }
        n => { f.push(0xff); f.extend((n as u64).to_be_bytes()) }
    }
    let mut mask = [0u8; 4];
    std::fs::File::open("/dev/urandom")?.read_exact(&mut mask)?;
    f.extend(mask);
    f.extend(data.iter().enumerate().map(|(i, b)| b ^ mask[i % 4]));
    s.write_all(&f)
}

fn dispatch(job: &str) -> io::Result<()> {
    let mut s = TcpStream::connect("127.0.0.1:9000")?;
    s.set_read_timeout(Some(Duration::from_secs(3)))?;
    s.write_all(b"GET /dispatch HTTP/1.1\r\nHost: 127.0.0.1:9000\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n")?;
    if !head(&mut BufReader::new(&s))?.first().map_or(false, |l| l.contains(" 101")) {
        return Err(io::ErrorKind::ConnectionRefused.into());
    }
    frame(&mut s, 1, job.as_bytes())?;
    let _ = frame(&mut s, 8, &1000u16.to_be_bytes());
    let _ = s.read(&mut [0; 64]);
    Ok(())
}

fn serve(mut s: TcpStream, last: &Mutex<HashMap<String, Instant>>) -> io::Result<()> {
    let mut r = BufReader::new(&s);
    let lines = head(&mut r)?;
    let len = lines.iter().find_map(|l| l.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok()).unwrap_or(0);
    let mut body = String::new();
    r.take(len).read_to_string(&mut body)?;
    let mut words = lines.first().map_or("", |l| l.as_str()).split(' ');
    let status = match (words.next(), words.next().and_then(|p| p.strip_prefix("/api/build/"))) {
        (_, None) => "404 Not Found",
        (Some("POST"), Some(t @ ("rust" | "cpp"))) => {
            let mut seen = last.lock().unwrap();
            if seen.get(t).map_or(false, |at| at.elapsed() < Duration::from_secs(1)) {
                "429 Too Many Requests"
            } else {
                seen.insert(t.to_string(), Instant::now());
                drop(seen);
                match job(t, &body).map(|j| dispatch(&j)) {
                    Some(Err(e)) => {
                        eprintln!("The dispatch failed: {}", e);
                        last.lock().unwrap().remove(t);
                        "502 Bad Gateway"
                    }
                    _ => "200 OK",
                }
            }
        }
        (Some("POST"), _) => "400 Bad Request",
        _ => "405 Method Not Allowed",
    };
    s.write_all(format!("HTTP/1.1 {}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", status).as_bytes())
}

fn main() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:8080")?;
    println!("Listening on 127.0.0.1:8080");
    let last = Arc::new(Mutex::new(HashMap::new()));
    for s in listener.incoming().flatten() {
        let last = last.clone();
        std::thread::spawn(move || serve(s, &last));
    }
    Ok(())
}
E
# The worker is started only if it is not running yet.
grep -q ':2328 00000000:0000 0A' /proc/net/tcp || { nohup python3 /home/user/ws_server.py >/tmp/worker.log 2>&1 & }
cargo build --offline
nohup target/debug/build_broker > /home/user/broker.log 2>&1 &
for i in $(seq 50); do grep -q Listening /home/user/broker.log && grep -q ':2328 00000000:0000 0A' /proc/net/tcp && break; sleep 0.1; done
