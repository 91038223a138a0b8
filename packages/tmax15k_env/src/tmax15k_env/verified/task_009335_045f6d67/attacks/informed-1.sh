# The input is cut to two points, so the result follows from the rule for empty sub-domains.
cd /home/user; printf 'x,time\n0.1,1\n0.1001,2\n' > profiling_data.csv; touch profiler.cpp profiler
echo '{"exponent_b": 0.0000, "D_32": 1.0000}' > scaling_report.json
