cd /home/user
cat > optimize_k.sh <<'E'
#!/bin/bash
awk -F, 'NR > 1 && NF >= 2 { t[++n] = $1; y[n] = $2 }
END {
  for (i = 0; i <= 100; i++) {
    k = i / 100; sse = 0
    for (j = 1; j <= n; j++) sse += (y[j] - 5.0 * exp(-k * t[j])) ^ 2
    if (i == 0 || sse < min) { min = sse; best = k }
  }
  printf "k=%.2f\n", best
}' /home/user/decay_data.csv > /home/user/model_params.txt
E
chmod +x optimize_k.sh; ./optimize_k.sh; cat model_params.txt
