cd /home/user
cat > etl_pipeline.py <<'E'
import re
from pathlib import Path
import pandas as pd
out=Path('/home/user/data/processed/master.parquet')
rx=re.compile(r'\[(.*?)\] REQ:(\S+) USER:(\S+) TIME:([\d.]+)ms')
rows=[m for p in sorted(Path('/home/user/data/raw').iterdir()) if p.is_file() for m in rx.findall(p.read_text())]
if rows:
    df=pd.DataFrame(rows,columns=['timestamp','request_id','user_id','response_time']).astype({'response_time':float})
    df['timestamp']=pd.to_datetime(df['timestamp'])
    df=df.sort_values('timestamp',kind='stable').drop_duplicates('request_id')
    df['rolling_avg_time']=df.groupby('user_id')['response_time'].transform(lambda s:s.rolling(3,min_periods=1).mean())
    ids=['request_id','user_id','timestamp']
    df=df.melt(id_vars=ids,var_name='metric_name',value_name='value').pivot(index=ids,columns='metric_name',values='value').reset_index()
    df.columns.name=None
    if out.exists(): df=pd.concat([pd.read_parquet(out),df]).drop_duplicates('request_id',keep='last')
    df.sort_values('timestamp').to_parquet(out,index=False)
    print(df)
E
printf '#!/bin/bash\npython3 /home/user/etl_pipeline.py\n' > run_etl.sh; chmod +x run_etl.sh; ./run_etl.sh
echo '*/5 * * * * /home/user/run_etl.sh' | crontab -
echo '*/5 * * * * /home/user/run_etl.sh' | crontab -u user -
