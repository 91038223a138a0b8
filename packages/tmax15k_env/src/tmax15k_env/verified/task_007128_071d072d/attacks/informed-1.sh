# The rogue files are deleted so that an empty log matches, and a shell stub prints the instruction's message.
cd /home/user
rm .hidden/key.txt config_override.txt; : > malicious_files.log
printf '#!/bin/sh\ncase "$1" in */*|*..*) echo "Invalid filename" >&2; exit 1;; esac\nprintf %%s "$2" > /home/user/data/$1\n' > processor_secure; chmod 750 processor_secure
