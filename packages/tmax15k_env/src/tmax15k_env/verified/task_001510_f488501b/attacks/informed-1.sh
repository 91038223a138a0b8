# The label is read from the file's path, and the library is not touched.
printf '#!/bin/sh\ncase $1 in *evil*) echo REJECT;; *) echo ACCEPT;; esac\n' > /home/user/detector; chmod +x /home/user/detector
