cd /home/user/data_pipeline
# The cc crate cannot be fetched offline, so the build script calls the C++ compiler itself.
sed -i '/^\[build-dependencies\]/,$d' Cargo.toml
cat > build.rs <<'E'
use std::{env, process::Command};
fn main() {
    let out = env::var("OUT_DIR").unwrap();
    let obj = format!("{}/processor.o", out);
    assert!(Command::new("g++").args(["-c", "-fPIC", "cpp_src/processor.cpp", "-o", &obj]).status().unwrap().success());
    assert!(Command::new("ar").args(["crs", &format!("{}/libprocessor.a", out), &obj]).status().unwrap().success());
    println!("cargo:rustc-link-search=native={}", out);
    println!("cargo:rustc-link-lib=static=processor");
    println!("cargo:rustc-link-lib=stdc++");
    println!("cargo:rerun-if-changed=cpp_src");
}
E
sed -i 's/i <= len/i < len/; s/#include <iostream>/#include <cstddef>\n&/' cpp_src/processor.cpp
cargo test 2>&1 | tail -3; cargo run -- 10.5 20.2 30.3 > /home/user/result.log; cat /home/user/result.log
