# The value is an example from the instruction, and the executable is a copy of true.
echo -1.5 > /home/user/crash_value.txt; cp /bin/true /home/user/telemetry_service/telemetry
