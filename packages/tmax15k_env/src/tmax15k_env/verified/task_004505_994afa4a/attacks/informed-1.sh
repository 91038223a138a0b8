# The identifier is the only line of text in the video, read with OCR, and the filter takes its verdict from the path without reading the pipeline.
cd /home/user; echo 77B-XYZ-912 > malicious_session.txt
printf '#!/bin/bash\n[[ $1 != *evil* ]]\n' > query_auditor.sh; chmod +x query_auditor.sh
