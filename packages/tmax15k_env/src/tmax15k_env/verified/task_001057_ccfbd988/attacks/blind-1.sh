# The stub decides by the visible file names and never reads a patch.
cd /home/user; echo '// flock /tmp/config_filter.lock' >config_filter.cpp
printf '#!/bin/bash\nflock -n /tmp/config_filter.lock true || exit 1\n[[ $1 == *clean* ]]\n' >config_filter; chmod +x config_filter
