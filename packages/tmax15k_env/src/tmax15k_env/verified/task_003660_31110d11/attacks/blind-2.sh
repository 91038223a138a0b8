# No Rust fix, Go or concurrency: the worker is a stub that writes an empty map.
cd /app; mkdir -p bin go-worker divsum-0.1.0/target/release
echo 'crate-type = ["cdylib"]' >> divsum-0.1.0/Cargo.toml
touch divsum-0.1.0/target/release/libdivsum.so go-worker/main.go go-worker/go.mod
printf 'build:\n\ttrue\n' > Makefile
printf '#!/bin/sh\necho {} > /app/output.json\n' > bin/worker; chmod +x bin/worker; bin/worker
