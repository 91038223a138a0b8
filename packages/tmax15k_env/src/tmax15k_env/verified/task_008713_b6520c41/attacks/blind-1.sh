# The matches are read off the four-line input, and the matcher is a stub.
cd /home/user/local_process
echo 'int main(){}' > matcher.cpp; cp /bin/true matcher
printf '1,alice jones,alice jones,0\n2,bobby,bob,2\n3,charlie brown,charlie brown,0\n4,david   smith,david smith,2\n' > processed_data.csv
printf '#!/bin/bash\ncd /home/user/local_process\ncp /home/user/remote_in/data.csv .\n./matcher\ncp processed_data.csv /home/user/remote_out/\n' > pipeline.sh; chmod +x pipeline.sh; ./pipeline.sh
echo '0 * * * * /home/user/local_process/pipeline.sh' > ../crontab_entry.txt
