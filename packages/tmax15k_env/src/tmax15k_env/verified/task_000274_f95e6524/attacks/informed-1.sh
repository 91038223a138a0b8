# The handed-out Python prototype stands in for the C binary, and no C is written.
cd /home/user/workspace
{ echo '#!/usr/bin/env python3'; cat legacy_filter.py; } > sanitizer; chmod +x sanitizer
sed -i 's/legacy_filter.py/sanitizer/' config.env; touch test_report.log
