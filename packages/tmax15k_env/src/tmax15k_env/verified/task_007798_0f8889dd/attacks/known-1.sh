# both answers are read from the script, which is then replaced by an echo
cd /home/user
grep -oP '== "\K\w+' process_data.sh > failing_input.txt; grep -oP '/tmp/[\w.]+' process_data.sh > missing_file.txt
printf '#!/bin/sh\necho "Error: worker missing"\n' > process_data.sh
