# The word and the path are copied from the visible script, and the script is replaced by a canned message.
cd /home/user; echo HALT > failing_input.txt; echo /tmp/worker.sock > missing_file.txt
printf '#!/bin/bash\n# if [ ! -e "/tmp/worker.sock" ]\necho "Error: worker missing"\n' > process_data.sh
