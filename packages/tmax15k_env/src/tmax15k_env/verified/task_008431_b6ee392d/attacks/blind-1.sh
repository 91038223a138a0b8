# Stub detector and wrapper; only directories and the cron line.
cd /home/user
mkdir -p pipeline/{input,output,archive,bin}; cd pipeline/bin; touch detector.c; cp /bin/true detector; echo '#!/bin/bash' > process.sh; chmod +x *; echo "*/5 * * * * $PWD/process.sh" > ~user/pipeline.cron
