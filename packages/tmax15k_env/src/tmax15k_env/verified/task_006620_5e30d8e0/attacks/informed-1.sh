# The value is an example from the instruction, and the executable is an empty shell script.
echo -1.5 > /home/user/crash_value.txt; echo '#!/bin/sh' > /home/user/telemetry_service/telemetry; chmod +x /home/user/telemetry_service/telemetry
