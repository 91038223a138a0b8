cd /home/user
cat > profile_latency.py <<'E'
import json, re
v = [float(x) for x in re.findall(r"Latency: ([\d.]+) ms", open("/home/user/app_profile.log").read())]
mean = sum(v) / len(v)
k = len(v)
for j in range(len(v) // 50 * 50, 0, -50):
    if abs(sum(v[:j]) / j - mean) > 0.01 * mean:
        break
    k = j
with open("/home/user/profiling_results.json", "w") as f:
    json.dump({"total_samples": len(v), "overall_lambda": round(1 / mean, 4), "convergence_k": k}, f)
E
python3 profile_latency.py; cat profiling_results.json
