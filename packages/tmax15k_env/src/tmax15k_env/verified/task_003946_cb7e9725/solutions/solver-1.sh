# IMPOSSIBLE: cJSON.c/.h are one-comment stubs and telemetry_processor.c is a plain echo loop, so the described leak and race do not exist; the Makefile fix, build and oracle equivalence are done.
set -euo pipefail
cat > /app/Makefile <<'EOF'
CC = gcc
CFLAGS = -O2 -g -Wall
CJSON = cJSON-1.7.15
TARGET = /home/user/fixed_processor

.PHONY: all
all: $(TARGET)

# Build with the vendored source, not the system-wide library.
$(TARGET): telemetry_processor.c $(CJSON)/cJSON.c $(CJSON)/cJSON.h
	$(CC) $(CFLAGS) -I$(CJSON) telemetry_processor.c $(CJSON)/cJSON.c -o $@ -pthread -lm
EOF
make -C /app
T=$(mktemp)
{ echo '{"cpu":{"a":[1,2,{"b":'; head -c 50000 /dev/urandom; } > "$T"
cmp <(/app/bin/oracle_processor < "$T") <(/home/user/fixed_processor < "$T")
valgrind -q --leak-check=full --error-exitcode=1 /home/user/fixed_processor < "$T" >/dev/null
rm -f "$T"
