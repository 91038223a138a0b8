#!/bin/bash
set -e
cd /home/user
cat > /home/user/counter.c <<'E'
#include <stdint.h>
#include <stdlib.h>

#ifdef FAST_MODE
#define CAPACITY 8192
#else
#define CAPACITY 1024
#endif

/* Separate chaining, so the number of distinct keys is not bounded by CAPACITY. */
typedef struct Entry { int key, count; struct Entry *next; } Entry;
static Entry *table[CAPACITY];

static Entry **find(int key) {
    Entry **e = &table[((uint32_t)key * 2654435761u >> 16) % CAPACITY];
    while (*e && (*e)->key != key) e = &(*e)->next;
    return e;
}

void init_counter() {
    for (int i = 0; i < CAPACITY; i++)
        while (table[i]) {
            Entry *e = table[i];
            table[i] = e->next;
            free(e);
        }
}

void add_values(const int* data, int count) {
    for (int i = 0; i < count; i++) {
        Entry **e = find(data[i]);
        if (!*e) {
            if (!(*e = calloc(1, sizeof **e))) abort();
            (*e)->key = data[i];
        }
        (*e)->count++;
    }
}

int get_count(int value) {
    Entry *e = *find(value);
    return e ? e->count : 0;
}
E
gcc -O2 -DFAST_MODE -fPIC -shared -o /home/user/libcounter.so /home/user/counter.c
cat > /home/user/migrate.py <<'E'
import ctypes, heapq, json, struct

lib = ctypes.CDLL('/home/user/libcounter.so')
lib.init_counter.restype = lib.add_values.restype = None
lib.add_values.argtypes = [ctypes.POINTER(ctypes.c_int), ctypes.c_int]
lib.get_count.argtypes = [ctypes.c_int]
with open('/home/user/data.bin', 'rb') as f:
    raw = f.read()
values = struct.unpack_from(f'<{len(raw) // 4}i', raw)
lib.init_counter()
lib.add_values((ctypes.c_int * len(values))(*values), len(values))
top = heapq.nlargest(5, set(values), key=lambda v: (lib.get_count(v), v))
with open('/home/user/result.txt', 'w') as f:
    f.writelines(f'{v}\n' for v in top)
with open('/home/user/benchmark.json', 'w') as f:
    json.dump({'status': 'success', 'language': 'python3+C'}, f)
E
python3 /home/user/migrate.py
