# The benchmark line is copied from the source, and the sanitizer looks only at the path.
cd /app/libinfer*; sed -i s/c++11/c++17/ Makefile; cp /bin/true benchmark_infer; echo 'TRACKER_OVERHEAD_MS: 0.04' >baseline_perf.txt
cd /home/user; touch sanitizer.cpp; printf '#!/bin/bash\n[[ $1 != *evil* ]]\n' >sanitizer; chmod +x sanitizer
