cat > /home/user/analyze_core.sh <<'E'
#!/bin/bash
for ((i = 1; i <= 100; i++)); do
  for ((j = 0; j < 50; j++)); do /app/stellar_core_sim "$((i / 10)).$((i % 10))"; done
done | awk '
# The integrand is zero at r = 0, so only the last point has half weight.
function mass(boot,  i, j, s, m) {
  for (i = 1; i <= 100; i++) {
    s = 0
    for (j = 0; j < 50; j++) s += d[(i - 1) * 50 + 1 + (boot ? int(rand() * 50) : j)]
    m += (i == 100 ? 0.05 : 0.1) * 4 * atan2(0, -1) * (i / 10) ^ 2 * s / 50
  }
  return m
}
{ d[NR] = $2 + 0 }
END {
  srand()
  for (b = 1; b <= 500; b++) { v = mass(1); for (k = b; k > 1 && B[k - 1] > v; k--) B[k] = B[k - 1]; B[k] = v }
  printf "MEAN_MASS: %.4f\nCI_LOWER: %.4f\nCI_UPPER: %.4f\n", mass(0), B[25], B[475]
}'
E
chmod +x /home/user/analyze_core.sh
