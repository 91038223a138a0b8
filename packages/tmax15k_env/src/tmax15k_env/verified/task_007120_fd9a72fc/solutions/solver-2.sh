cd /home/user
sed -i -e '/^# Bug/d' -e 's/^import matplotlib.pyplot.*/import os\nimport matplotlib\nmatplotlib.use("Agg")\n&/' -e 's/test_size=0.2/&, random_state=42/;s/n_components=1/&, random_state=42/;s/Ridge()/Ridge(random_state=42)/' -e 's|^plt.show()|os.makedirs("/home/user/output", exist_ok=True)\nplt.savefig("/home/user/output/correlation.png")|' scripts/analyze.py
cat >pipeline.sh <<'E'
#!/bin/bash
set -euo pipefail
export LC_ALL=C
cd /home/user; mkdir -p output
rows(){ tail -n +2 "$1" | tr -d '\r' | sort -t, -k1,1; }
{ echo id,feature1,feature2,feature3,target
  join -t, <(rows data/dataset_A.csv) <(rows data/dataset_B.csv) | sort -t, -k1,1n; } > output/joined_data.csv
out=$(python3 /home/user/scripts/analyze.py /home/user/output/joined_data.csv)
printf '{\n  "pca_variance": %s,\n  "r2_score": %s\n}\n' "$(awk '/^PCA_Var:/{print $2}' <<<"$out")" "$(awk '/^R2:/{print $2}' <<<"$out")" > output/metrics.json
E
cat >test_reproducibility.sh <<'E'
#!/bin/bash
run(){ /home/user/pipeline.sh >&2 && sha256sum /home/user/output/correlation.png /home/user/output/metrics.json; }
a=$(run) && b=$(run) || { echo "Error: the pipeline failed."; exit 1; }
[ "$a" = "$b" ] || { echo "Error: the checksums differ."; exit 1; }
echo "The pipeline is reproducible."
E
chmod +x *.sh; ./test_reproducibility.sh; cat output/metrics.json
