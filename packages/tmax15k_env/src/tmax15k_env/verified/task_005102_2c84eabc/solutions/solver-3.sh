cd /app/bio_mcmc-1.2.3
python3 - <<'E'
p='bio_mcmc/likelihood.py'
s=open(p).read()
s=s.replace("        total_loglik = 0.0\n","")
s=s.replace("""            for future in concurrent.futures.as_completed(futures):
                total_loglik += future.result()
""","""            # Results are read in submission order and summed with exact rounding.
            total_loglik = math.fsum(future.result() for future in futures)
""")
open(p,'w').write(s)
E
pip install --no-index --no-build-isolation --no-deps -e . 2>&1 | tail -2
cd /home/user
cat > run_estimation.py <<'E'
import statistics
import bio_mcmc

sequences = []
with open('/app/data/viral_sequences.fasta') as f:
    for line in f:
        line = line.strip()
        if line.startswith('>'):
            sequences.append('')
        elif line:
            sequences[-1] += line
sampler = bio_mcmc.Sampler(sequences, seed=42)
samples = sampler.run(10000)
with open('/home/user/posterior_mean.txt', 'w') as f:
    f.write(f"{statistics.mean(samples[2000:])}\n")
E
python3 run_estimation.py; cat posterior_mean.txt
