cd /app/c_src
printf 'all: libocr.so\n\nlibocr.so: libocr.c\n\tgcc -Wall -fPIC -shared -o $@ $<\n' >Makefile
sed -i 's|^// missing.*|#include <string.h>|; s/sprintf(cmd, /snprintf(cmd, sizeof cmd, /' libocr.c; make
cd /app/rust_src
# The libc crate is unused and cannot be fetched offline.
sed -i '/^libc/d' Cargo.toml
cat >build.rs <<'E'
fn main() {
    println!("cargo:rustc-link-search=native=/app/c_src");
    println!("cargo:rustc-link-lib=dylib=ocr");
    println!("cargo:rustc-link-arg=-Wl,-rpath,/app/c_src");
}
E
sed -i 's|^extern "C" {|&\n    fn free(p: *mut c_char);|; s|// broken.*|if c_ptr.is_null() { std::process::exit(1); }|; s|to_str().unwrap();|to_string_lossy().into_owned();\n        free(c_ptr);|' src/main.rs
cargo build --offline
cat >/app/server.sh <<'E'
#!/bin/bash
[ "$1" = --handle ] || exec socat -t 30 TCP-LISTEN:8081,fork,reuseaddr EXEC:'/app/server.sh --handle'
read -r request || exit 0
while IFS= read -r line && [ -n "${line%$'\r'}" ]; do :; done
body=$(mktemp)
OMP_THREAD_LIMIT=1 /app/rust_src/target/debug/rust_ocr /app/test_receipt.png >"$body"
printf 'HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Length: %d\r\nConnection: close\r\n\r\n' "$(wc -c <"$body")"
cat "$body"; rm -f "$body"
E
chmod +x /app/server.sh
echo 'events {}
http { server { listen 8080; location / { proxy_pass http://127.0.0.1:8081; } } }' >/app/nginx.conf
nohup /app/server.sh >/tmp/server.log 2>&1 &
nginx -c /app/nginx.conf >/tmp/nginx.log 2>&1
for i in $(seq 50); do curl -fsi http://127.0.0.1:8080/ && break; sleep 0.2; done
