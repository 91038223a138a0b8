# The frames are empty files, and a shell stub judges each archive by its path and extracts nothing.
mkdir -p /home/user/frames /home/user/safe_tar/target/release; cd /home/user; touch frames/frame_000{1..5}.jpg
printf '#!/bin/sh\ncase "$1" in *evil*) echo REJECT; exit 1;; esac\ntouch "$2/x"; echo ACCEPT\n' >safe_tar/target/release/safe_tar; chmod +x safe_tar/target/release/safe_tar
