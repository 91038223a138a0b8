cd /home/user/release_manager
# The crates cannot be fetched offline, so hashing and JSON parsing use the standard library.
sed -i '/^serde/d;/^sha2/d' Cargo.toml
python3 - <<'E'
import re
s=open('src/main.rs').read()
s=s.replace('use sha2::{Sha256, Digest};\nuse serde::Deserialize;\n','mod support;\n').replace('#[derive(Deserialize)]\n','')
s=re.sub(r'// BUG.*\n','',s).replace('(v: String) -> &str {\n    &v','(v: &str) -> &str {\n    v')
s=s.replace('get_version_ref(manifest.version); // ERROR HERE','get_version_ref(&manifest.version);')
s=re.sub(r'let manifest: Manifest = .*','''let field = |key| support::string_field(&content, key).expect("Failed to parse JSON");
    let manifest = Manifest { version: field("version"), data: field("data"), checksum: field("checksum") };''',s)
s=re.sub(r'let mut hasher.*?result\);','let computed_hash = support::sha256_hex(manifest.data.as_bytes());',s,flags=re.S)
open('src/main.rs','w').write(s)
E
cat > src/support.rs <<'E'
fn read_string(it: &mut std::str::Chars) -> Option<String> {
    let mut out: Vec<u16> = Vec::new();
    loop {
        match it.next()? {
            '"' => return String::from_utf16(&out).ok(),
            '\\' => out.push(match it.next()? {
                'n' => 10, 't' => 9, 'r' => 13, 'b' => 8, 'f' => 12,
                'u' => u16::from_str_radix(&it.by_ref().take(4).collect::<String>(), 16).ok()?,
                c => c as u16,
            }),
            c => out.extend_from_slice(c.encode_utf16(&mut [0; 2])),
        }
    }
}

/// Returns the string stored under `name` in the top-level JSON object.
pub fn string_field(json: &str, name: &str) -> Option<String> {
    let (mut it, mut depth, mut key, mut value) = (json.chars(), 0, String::new(), false);
    loop {
        match it.next()? {
            '{' | '[' => depth += 1,
            '}' | ']' => depth -= 1,
            ':' if depth == 1 => value = true,
            ',' if depth == 1 => value = false,
            '"' => {
                let s = read_string(&mut it)?;
                if depth == 1 && !value { key = s } else if depth == 1 && key == name { return Some(s) }
            }
            _ => {}
        }
    }
}

pub fn sha256_hex(data: &[u8]) -> String {
    let primes: Vec<f64> = (2u32..312).filter(|n| (2..*n).all(|d| n % d != 0)).map(f64::from).collect();
    let bits = |x: f64| (x.fract() * 4294967296.0) as u32;
    let mut h: Vec<u32> = primes[..8].iter().map(|p| bits(p.sqrt())).collect();
    let mut m = data.to_vec();
    m.push(128);
    while m.len() % 64 != 56 { m.push(0) }
    m.extend((data.len() as u64 * 8).to_be_bytes());
    let sum = |v: &[u32]| v.iter().fold(0u32, |a, b| a.wrapping_add(*b));
    let r = u32::rotate_right;
    for block in m.chunks(64) {
        let mut w: Vec<u32> = block.chunks(4).map(|b| u32::from_be_bytes([b[0], b[1], b[2], b[3]])).collect();
        for i in 16..64 {
            let (a, b) = (w[i - 15], w[i - 2]);
            w.push(sum(&[w[i - 16], w[i - 7], r(a, 7) ^ r(a, 18) ^ (a >> 3), r(b, 17) ^ r(b, 19) ^ (b >> 10)]));
        }
        let mut v = h.clone();
        for i in 0..64 {
            let (a, e) = (v[0], v[4]);
            let t = sum(&[v[7], r(e, 6) ^ r(e, 11) ^ r(e, 25), (e & v[5]) ^ (!e & v[6]), bits(primes[i].cbrt()), w[i]]);
            v[7] = sum(&[t, r(a, 2) ^ r(a, 13) ^ r(a, 22), (a & v[1]) ^ (a & v[2]) ^ (v[1] & v[2])]);
            v[3] = v[3].wrapping_add(t);
            v.rotate_right(1);
        }
        for i in 0..8 { h[i] = h[i].wrapping_add(v[i]) }
    }
    h.iter().map(|x| format!("{:08x}", x)).collect()
}
E
mkdir -p fixtures
fixture() { printf '{"version": "%s", "data": "%s", "checksum": "%s"}\n' "$2" "$3" "$4" > fixtures/$1.json; }
fixture valid 2.1.0 update_package_A 4027419ef9c2b48cd029fc12d592fba499ffdc7bde0991c28cde3c467a90f1d1
fixture bad_checksum 2.1.0 update_package_A badbadbadbadbadbadbadbadbadbadbadbadbadbadbadbadbadbadbadbadbadb
fixture downgrade 1.5.0 update_package_B b80b2a32c25bc5e5108cc9c66af7e20ecba094de193c78d5312010fb09e7de7b
cat > ci.sh <<'E'
#!/bin/bash
set -e
cd /home/user/release_manager
cargo build --release
for f in valid.json bad_checksum.json downgrade.json; do
    ./target/release/release_checker "fixtures/$f" "2.0.0"
done > ci_results.log
E
chmod +x ci.sh; ./ci.sh; cat ci_results.log
