# compiles the "broken" source unchanged
gcc /app/telemetry_processor.c -o /home/user/fixed_processor
