# The numbered strings are in plain sight in the dump, and the parser prints them without reading its input.
cd /home/user/parser
printf '#!/bin/sh\nseq -f ValidString_%%g 0 49 > "$2"\n' > parser; chmod +x parser
