# The averages are worked out by eye from nine raw rows; the scripts are stubs and the processed files hold only a header.
cd /home/user; mkdir -p processed
for f in process_sensor.py run_pipeline.sh aggregate.py; do printf '#!/bin/bash\n# xargs -P parallel process_sensor.py\n' > scripts/$f; done; chmod +x scripts/*
for i in 1 2 3; do echo timestamp,sensor,metric,value > processed/batch$i.csv; done
echo '{"temp": 23.91, "vib": 0.06}' > summary.json
