cd /home/user
gcc sim_model.c -o sim_model -lm
cat >minimize.py <<'P'
import itertools, math, os, subprocess, tempfile
HOME = os.path.dirname(os.path.abspath(__file__))
with open(HOME + '/config.txt') as f:
    lines = [x + '\n' for x in f.read().splitlines()]
with tempfile.TemporaryDirectory() as work:
    def fails(subset):
        with open(work + '/config.txt', 'w') as f:
            f.writelines(subset)
        return subprocess.run([HOME + '/sim_model'], cwd=work, capture_output=True).returncode == 1
    if not fails(lines):
        raise SystemExit('The configuration does not fail.')
    best, size = lines, max(1, len(lines) // 2)
    while True:
        for i in range(0, len(best), size):
            trial = best[:i] + best[i + size:]
            if fails(trial):
                best = trial
                break
        else:
            if size == 1:
                break
            size //= 2
    # Search for a smaller, unrelated failing set while that is affordable.
    for k in range(len(best)):
        if math.comb(len(lines), k) > 3000:
            break
        found = next((c for c in itertools.combinations(lines, k) if fails(c)), None)
        if found is not None:
            best = found
            break
with open(HOME + '/min_config.txt', 'w') as f:
    f.writelines(best)
P
python3 minimize.py; sed 's/^BETA=.*/BETA=0.5/' config.txt >fixed_config.txt; cat min_config.txt
