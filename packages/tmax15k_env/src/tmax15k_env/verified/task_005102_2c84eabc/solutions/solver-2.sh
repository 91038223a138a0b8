#!/bin/bash
set -e
cd /home/user
python3 - <<'E'
p = '/app/bio_mcmc-1.2.3/bio_mcmc/likelihood.py'
s = open(p).read().replace('        total_loglik = 0.0\n', '')
s = s[:s.index('            for future in')] + '''            # Exactly rounded sum, taken in submission order.
            return math.fsum(future.result() for future in futures)
'''
open(p, 'w').write(s)
E
PIP_BREAK_SYSTEM_PACKAGES=1 python3 -m pip install -q --no-index --no-build-isolation --no-deps -e /app/bio_mcmc-1.2.3
cat > /home/user/run_estimation.py <<'E'
from statistics import fmean
import bio_mcmc

sequences = []
with open('/app/data/viral_sequences.fasta') as f:
    for line in map(str.strip, f):
        if line.startswith('>'):
            sequences.append('')
        elif line:
            sequences[-1] += line
sampler = bio_mcmc.Sampler(sequences, seed=42)
samples = sampler.run(10000)
with open('/home/user/posterior_mean.txt', 'w') as f:
    print(fmean(samples[2000:]), file=f)
E
python3 /home/user/run_estimation.py
