#!/bin/bash
set -e
cd /home/user/weight_service
rm -r .cargo   # held only the rpath for the C library
cat > src/main.rs <<'E'
use std::thread;

/// The legacy library kept `x - y` in a global, which raced between threads.
fn compute_weights(x: f64, y: f64) -> f64 {
    1.0 / (x - y)
}

fn main() {
    let mut handles = vec![];

    for i in 0..100 {
        handles.push(thread::spawn(move || {
            let res = compute_weights(10.0 + (i as f64), 5.0 + (i as f64));
            if !res.is_finite() {
                println!("Numerical instability detected: {}", res);
            }
        }));
    }

    for handle in handles {
        handle.join().unwrap();
    }
    println!("{}", compute_weights(10.0, 5.0));
}
E
cargo build --release --offline
{ echo '1.0 / (x - y)'; ./target/release/weight_service; } > /home/user/resolution.txt
