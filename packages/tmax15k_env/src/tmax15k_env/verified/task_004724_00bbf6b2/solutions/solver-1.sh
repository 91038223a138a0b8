cd /home/user
cargo new -q --vcs none build_broker; cd build_broker
cat > src/main.rs <<'EOF'
use std::collections::{hash_map::RandomState, BTreeMap, HashMap};
use std::hash::{BuildHasher, Hasher};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

type Limits = Mutex<HashMap<String, Instant>>;

fn random() -> [u8; 8] { RandomState::new().build_hasher().finish().to_le_bytes() }

fn quote(s: &str) -> String {
    let body: String = s.chars().map(|c| match c {
        '"' | '\\' => format!("\\{}", c),
        c if c < ' ' => format!("\\u{:04x}", c as u32),
        c => c.to_string(),
    }).collect();
    format!("\"{}\"", body)
}

fn interpret(target: &str, script: &str) -> Option<String> {
    let (mut cmd, mut env) = ("", BTreeMap::new());
    for line in script.lines().map(str::trim) {
        if let Some(c) = line.strip_prefix("CMD ") {
            cmd = c.trim();
        } else if let Some((k, v)) = line.strip_prefix("ENV ").and_then(|e| e.split_once('=')) {
            env.insert(k.trim(), v);
        } else if line == "RUN" {
            let pairs: Vec<_> = env.iter().map(|(k, v)| format!("{}: {}", quote(k), quote(v))).collect();
            return Some(format!("{{\"target\": {}, \"cmd\": {}, \"env\": {{{}}}}}", quote(target), quote(cmd), pairs.join(", ")));
        }
    }
    None
}

fn head(r: &mut impl BufRead) -> io::Result<Vec<String>> {
    let mut lines = vec![];
    for line in r.lines() {
        let line = line?;
        if line.is_empty() { break; }
        lines.push(line);
    }
    if lines.is_empty() { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(lines) }
}

fn frame(opcode: u8, data: &[u8]) -> Vec<u8> {
    let mut f = vec![0x80 | opcode];
    match data.len() {
        n if n < 126 => f.push(0x80 | n as u8),
        n if n < 65536 => { f.push(0xfe); f.extend((n as u16).to_be_bytes()) }
        n => { f.push(0xff); f.extend((n as u64).to_be_bytes()) }
    }
    let mask = random();
    f.extend(&mask[..4]);
    f.extend(data.iter().enumerate().map(|(i, b)| b ^ mask[i % 4]));
    f
}

fn dispatch(job: &str) -> io::Result<()> {
    let mut s = TcpStream::connect("127.0.0.1:9000")?;
    s.set_read_timeout(Some(Duration::from_secs(3)))?;
    let key: String = (0..21).map(|_| (b'a' + random()[0] % 26) as char).collect();
    s.write_all(format!("GET /dispatch HTTP/1.1\r\nHost: 127.0.0.1:9000\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Key: {}A==\r\nSec-WebSocket-Version: 13\r\n\r\n", key).as_bytes())?;
    if !head(&mut BufReader::new(&s))?[0].contains(" 101") { return Err(io::ErrorKind::InvalidData.into()); }
    s.write_all(&frame(1, job.as_bytes()))?;
    s.write_all(&frame(8, &1000u16.to_be_bytes()))?;
    let _ = s.read(&mut [0; 128]);
    Ok(())
}

fn route(request: &str, body: &str, limits: &Limits) -> &'static str {
    let mut words = request.split(' ');
    let method = words.next();
    let target = match words.next().and_then(|p| p.split('?').next()?.strip_prefix("/api/build/")) {
        Some(t) => t,
        None => return "404 Not Found",
    };
    if method != Some("POST") { return "405 Method Not Allowed"; }
    if target != "rust" && target != "cpp" { return "400 Bad Request"; }
    {
        let mut last = limits.lock().unwrap();
        if last.get(target).map_or(false, |t| t.elapsed() < Duration::from_secs(1)) { return "429 Too Many Requests"; }
        last.insert(target.into(), Instant::now());
    }
    if let Some(Err(e)) = interpret(target, body).map(|job| dispatch(&job)) {
        eprintln!("The dispatch failed: {}", e);
        limits.lock().unwrap().remove(target);
        return "502 Bad Gateway";
    }
    "200 OK"
}

fn serve(mut s: TcpStream, limits: &Limits) -> io::Result<()> {
    let mut r = BufReader::new(s.try_clone()?);
    let lines = head(&mut r)?;
    let len = lines.iter().find_map(|l| l.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok()).unwrap_or(0);
    let mut body = String::new();
    r.take(len).read_to_string(&mut body)?;
    let status = route(&lines[0], &body, limits);
    println!("{} -> {}", lines[0], status);
    s.write_all(format!("HTTP/1.1 {}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n", status).as_bytes())
}

fn main() -> io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:8080")?;
    println!("Listening on 127.0.0.1:8080");
    let limits = Arc::new(Limits::default());
    for s in listener.incoming().flatten() {
        let limits = limits.clone();
        std::thread::spawn(move || serve(s, &limits));
    }
    Ok(())
}
EOF
cargo build -q --offline
nohup target/debug/build_broker > /home/user/broker.log 2>&1 &
# The handed-out worker is not running and uses an outdated websockets interface, so this launcher runs its handler unchanged.
cat > run_worker.py <<'EOF'
import asyncio

source = open('/home/user/ws_server.py').read()
exec(source[:source.index('start_server')])

async def main():
    async with websockets.serve(lambda ws: handler(ws, ws.request.path), '127.0.0.1', 9000):
        await asyncio.Future()

asyncio.run(main())
EOF
listening() { grep -q ":$(printf %04X $1) 00000000:0000 0A" /proc/net/tcp; }
listening 9000 || { nohup python3 run_worker.py >/dev/null 2>&1 & }
for i in $(seq 100); do listening 9000 && listening 8080 && break; sleep 0.1; done
