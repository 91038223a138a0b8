#!/bin/bash
set -e
cat > /home/user/decay_simulator.py <<'E'
#!/usr/bin/env python3
"""Adaptive Euler integration of FASTA decay, as given in /app/specification.png."""
import math
import sys


def calculate_gc(sequence):
    gc_count = sequence.count('G') + sequence.count('C')
    return gc_count / len(sequence) if sequence else 0


def main():
    seq = "".join(l.strip() for l in sys.stdin.read().splitlines() if not l.startswith(">"))
    K = calculate_gc(seq)

    x, t, dt = 100.0, 0.0, 0.1
    while t < 5.0:
        dx = -K * x * dt
        x = x + dx
        t = t + dt
        dt = 0.1 * (1.0 + K)

    x_exact = 100.0 * math.exp(-K * 5.0)
    print(f"{x:.4f} {x_exact:.4f}")


if __name__ == "__main__":
    main()
E
chmod +x /home/user/decay_simulator.py
printf '>s\nACGT\n' | python3 /home/user/decay_simulator.py
