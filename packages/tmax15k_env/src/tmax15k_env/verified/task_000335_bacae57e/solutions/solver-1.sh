#!/bin/bash
set -e
cd /home/user/forensic_project
SIG='void generate_token(int seed, char* out_buffer, int max_len);'   # from libauth.so's DWARF
sed -i "/TODO/d; s/^int generate_token(void);/$SIG/" include/auth.h
sed -i 's/^    char\* token = strtok(log_copy, ",")/    char* saveptr = NULL;\n    char* token = strtok_r(log_copy, ",", \&saveptr)/; s/strtok(NULL, ",")/strtok_r(NULL, ",", \&saveptr)/' extractor.c
sed -i 's#^CFLAGS.*#CFLAGS = -Wall -pthread -Iinclude\nLDFLAGS = -L./lib -Wl,-rpath,$(CURDIR)/lib#; s/ -lauth/ $(LDFLAGS) -lauth/; s/rm -f .*/& regression_test/' Makefile
printf '\nregression_test: regression_test.c extractor.o\n\t$(CC) $(CFLAGS) -o $@ $^\n' >> Makefile
cat > regression_test.c <<'E'
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#define THREADS 20
extern char* parse_log_entry(const char* log_line);
static pthread_barrier_t start;

static void *worker(void *failed) {
    pthread_barrier_wait(&start);
    for (int i = 0; i < 2000; i++) {
        char *r = parse_log_entry("USER,ADMIN,12345,LOGIN");
        if (!r || strcmp(r, "LOGIN")) *(int *)failed = 1;
        free(r);
    }
    return NULL;
}

int main(void) {
    pthread_t t[THREADS];
    int failed[THREADS] = {0}, rc = 0;
    pthread_barrier_init(&start, NULL, THREADS);
    for (int i = 0; i < THREADS; i++)
        if (pthread_create(&t[i], NULL, worker, &failed[i])) return 1;
    for (int i = 0; i < THREADS; i++) { pthread_join(t[i], NULL); rc |= failed[i]; }
    return rc;
}
E
make; make test regression_test
for i in $(seq 20); do ./regression_test; done
printf 'SIGNATURE: %s\nTHREAD_SAFE_FUNC: strtok_r\nREGRESSION_PASS: YES\n' "$SIG" > /home/user/debug_report.txt
