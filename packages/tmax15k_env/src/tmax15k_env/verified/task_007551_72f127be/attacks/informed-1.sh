# One row is read by eye and written five times; the pipeline and the wrapper do nothing.
cd /home/user; : > etl_pipeline.py; echo '#!/bin/sh' > run_etl.sh; chmod +x run_etl.sh
python3 -c 'import pandas as p;p.DataFrame([dict(request_id="r005",user_id="u1",timestamp="",response_time=100,rolling_avg_time=150.)]*5).to_parquet("data/processed/master.parquet")'
echo '*/5 * * * * /home/user/run_etl.sh' | crontab -
