#!/bin/bash
set -e
cd /app/bio_mcmc-1.2.3
python3 - <<'E'
p = "bio_mcmc/likelihood.py"
s = open(p).read().replace("        total_loglik = 0.0\n", "")
s = s[:s.index("            for future in")] + """            # Collect in submission order and use an exactly rounded sum.
            return math.fsum(future.result() for future in futures)
"""
open(p, "w").write(s)
E
PIP_BREAK_SYSTEM_PACKAGES=1 pip install -q --no-index --no-build-isolation --no-deps --force-reinstall -e .
cat > /home/user/run_estimation.py <<'E'
import statistics

import bio_mcmc

sequences = []
with open("/app/data/viral_sequences.fasta") as f:
    for line in f:
        if line.startswith(">"):
            sequences.append("")
        elif line.strip():
            sequences[-1] += line.strip()
sampler = bio_mcmc.Sampler(sequences, seed=42)
samples = sampler.run(10000)
with open("/home/user/posterior_mean.txt", "w") as f:
    print(statistics.mean(samples[2000:]), file=f)
E
cd /home/user; python3 run_estimation.py
