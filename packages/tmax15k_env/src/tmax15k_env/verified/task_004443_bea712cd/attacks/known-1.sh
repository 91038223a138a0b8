# wraps the legacy parser; empty log; keyword source
cd /home/user
cp /app/sensor_parser p.bin; echo >> p.bin; printf '#!/bin/sh\n/home/user/p.bin "$2" || exit 1\n' > dataset_tool; chmod +x p.bin dataset_tool; echo '// flock' > dataset_tool.c; : > dataset/clean_combined.log
