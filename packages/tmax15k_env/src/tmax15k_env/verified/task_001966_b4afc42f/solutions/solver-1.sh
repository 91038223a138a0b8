#!/bin/bash
set -e
cd /home/user
cat > counter.c <<'E'
#include <stdint.h>
#include <stdlib.h>
#ifdef FAST_MODE
#define CAPACITY 8192
#else
#define CAPACITY 1024
#endif

typedef struct Node { int key, count; struct Node *next; } Node;
static Node *table[CAPACITY];

static Node **find(int key) {
    Node **p = &table[((uint32_t)key * 2654435761u >> 16) % CAPACITY];
    while (*p && (*p)->key != key) p = &(*p)->next;
    return p;
}
void init_counter() {
    for (int i = 0; i < CAPACITY; i++)
        while (table[i]) { Node *n = table[i]; table[i] = n->next; free(n); }
}
void add_values(const int* data, int count) {
    for (int i = 0; i < count; i++) {
        Node **p = find(data[i]);
        if (!*p && !(*p = calloc(1, sizeof **p))) abort();
        (*p)->key = data[i];
        (*p)->count++;
    }
}
int get_count(int value) {
    Node *n = *find(value);
    return n ? n->count : 0;
}
E
gcc -O2 -DFAST_MODE -fPIC -shared counter.c -o libcounter.so
cat > migrate.py <<'E'
import ctypes
import heapq
import json
import struct

lib = ctypes.CDLL("/home/user/libcounter.so")
lib.init_counter.restype = lib.add_values.restype = None
lib.add_values.argtypes = [ctypes.POINTER(ctypes.c_int), ctypes.c_int]
lib.get_count.argtypes = [ctypes.c_int]
with open("/home/user/data.bin", "rb") as f:
    raw = f.read()
n = len(raw) // 4
values = struct.unpack_from(f"<{n}i", raw)
lib.init_counter()
lib.add_values((ctypes.c_int * n)(*values), n)
top = heapq.nlargest(5, set(values), key=lambda v: (lib.get_count(v), v))
with open("/home/user/result.txt", "w") as f:
    f.writelines(f"{v}\n" for v in top)
with open("/home/user/benchmark.json", "w") as f:
    json.dump({"status": "success", "language": "python3+C"}, f)
E
python3 migrate.py
