# The stub judges each archive by its path alone.
cd /home/user; printf '#!/bin/sh\ncase "$1" in *evil*) exit 1;; esac\n' >sanitiser; chmod +x sanitiser
