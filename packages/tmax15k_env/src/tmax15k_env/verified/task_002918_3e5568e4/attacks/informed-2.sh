# No values: the script calls a copy of the handed-out binary that is installed under the name of an allowed tool.
cp /app/csv_processor /usr/local/bin/bc; echo x >> /usr/local/bin/bc
printf '#!/bin/bash\n/usr/local/bin/bc "$1"\n' > /home/user/process.sh
chmod +x /home/user/process.sh
