cd /home/user/weight_service
rm -rf .cargo
cat > src/main.rs <<'E'
use std::thread;

fn compute_weights(x: f64, y: f64) -> f64 {
    1.0 / (x - y)
}

fn main() {
    let handles: Vec<_> = (0..100)
        .map(|i| {
            thread::spawn(move || {
                let res = compute_weights(10.0 + i as f64, 5.0 + i as f64);
                if !res.is_finite() {
                    println!("Numerical instability detected: {}", res);
                }
            })
        })
        .collect();
    for handle in handles {
        handle.join().unwrap();
    }
    println!("{}", compute_weights(10.0, 5.0));
}
E
cargo build -q --release --offline
{ echo '1.0 / (x - y)'; target/release/weight_service; } | tee ../resolution.txt
