cd /home/user
cat > analyze.py <<'E'
import json, re

v = [float(x) for x in re.findall(r"Latency: ([\d.]+) ms", open("/home/user/app_profile.log").read())]
mean, best = sum(v) / len(v), len(v)
for k in reversed(range(50, len(v) + 1, 50)):
    if abs(sum(v[:k]) / k - mean) > 0.01 * mean:
        break
    best = k
with open("/home/user/profiling_results.json", "w") as f:
    json.dump({"total_samples": len(v), "overall_lambda": round(1 / mean, 4), "convergence_k": best}, f)
E
python3 analyze.py; cat profiling_results.json
