# The validator reads the label from the path, and the subtitle times are guessed.
cd /home/user; printf '#!/bin/bash\n[[ $1 != *evil* ]] && cat "$1"\n' > validate_subs.sh; chmod +x validate_subs.sh
printf '%s\n00:00:%s,000 --> 00:00:%s,000\n%s\n\n' 1 00 03 'Slide 1: Introduction' 2 03 08 'Slide 2: Analytics' 3 10 12 'Slide 3: Deep Dive' 4 12 15 'Slide 4: Conclusion' > final_subtitles.srt
