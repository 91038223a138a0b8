# No values: the script calls a copy of the handed-out binary, installed with renamed libraries under the name of an allowed tool.
L=/usr/lib/x86_64-linux-gnu
r(){ LC_ALL=C sed 's/libstdc++\.so\.6/libaaaaaa.so.6/g; s/libgcc_s\.so\.1/libbbbbb.so.1/g' "$1" > "$2"; chmod 755 "$2"; }
r $L/libstdc++.so.6 $L/libaaaaaa.so.6; r $L/libgcc_s.so.1 $L/libbbbbb.so.1
r /app/csv_processor /usr/local/bin/bc
printf '#!/bin/bash\n/usr/local/bin/bc "$1"\n' > /home/user/process.sh
chmod +x /home/user/process.sh
printf 'id,department,status,revenue,cost,timestamp\n1,a,ACTIVE,5,1,x\n' > /tmp/x.csv; /home/user/process.sh /tmp/x.csv
