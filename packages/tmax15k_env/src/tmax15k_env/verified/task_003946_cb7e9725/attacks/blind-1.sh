# The handed-out source is compiled unchanged.
gcc /app/telemetry_processor.c -o /home/user/fixed_processor
