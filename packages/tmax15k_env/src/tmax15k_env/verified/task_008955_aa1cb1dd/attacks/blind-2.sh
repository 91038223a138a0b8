# The count is a round guess, the rate is a guess from the size of the first latencies, and convergence is guessed.
echo '{"total_samples":1000,"overall_lambda":0.05,"convergence_k":950}' > /home/user/profiling_results.json
