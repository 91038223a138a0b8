#!/bin/bash
set -e
python3 - <<'E'
import re
p = '/home/user/scripts/analyze.py'
s = re.sub(r'# Bug .*\n', '', open(p).read())
for a, b in [('import sys\n', 'import os\nimport sys\n'),
             ('import matplotlib.pyplot', "import matplotlib\nmatplotlib.use('Agg')\nimport matplotlib.pyplot"),
             ('test_size=0.2)', 'test_size=0.2, random_state=42)'),
             ('n_components=1)', 'n_components=1, random_state=42)'),
             ('Ridge()', 'Ridge(random_state=42)'),
             ('plt.show()', "os.makedirs('/home/user/output', exist_ok=True)\nplt.savefig('/home/user/output/correlation.png', bbox_inches='tight')")]:
    s = s.replace(a, b)
open(p, 'w').write(s)
E
cat > /home/user/pipeline.sh <<'E'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
DATA=/home/user/data OUT=/home/user/output
mkdir -p "$OUT"
rows() { tail -n +2 "$1" | sort -t, -k1,1; }
{
    echo "id,feature1,feature2,feature3,target"
    join -t, <(rows "$DATA/dataset_A.csv") <(rows "$DATA/dataset_B.csv") | sort -t, -k1,1n
} > "$OUT/joined_data.csv"
result=$(python3 /home/user/scripts/analyze.py "$OUT/joined_data.csv")
pca=$(awk '/^PCA_Var:/ {print $2}' <<< "$result")
r2=$(awk '/^R2:/ {print $2}' <<< "$result")
printf '{\n  "pca_variance": %s,\n  "r2_score": %s\n}\n' "${pca:?}" "${r2:?}" > "$OUT/metrics.json"
E
cat > /home/user/test_reproducibility.sh <<'E'
#!/bin/bash
run() { /home/user/pipeline.sh && sha256sum /home/user/output/correlation.png /home/user/output/metrics.json; }
first=$(run) && second=$(run) || { echo "ERROR: pipeline failed" >&2; exit 1; }
if [ "$first" != "$second" ]; then
    echo "ERROR: checksums differ between runs" >&2
    exit 1
fi
echo "Pipeline is reproducible"
E
chmod +x /home/user/pipeline.sh /home/user/test_reproducibility.sh
/home/user/test_reproducibility.sh
cat /home/user/output/metrics.json
