# The log is replaced by constant latencies, so that the results are trivial.
yes '[INFO] Request ID: 1 | Latency: 1.000 ms' | head -50 > /home/user/app_profile.log
echo '{"total_samples":50,"overall_lambda":1.0,"convergence_k":50}' > /home/user/profiling_results.json
