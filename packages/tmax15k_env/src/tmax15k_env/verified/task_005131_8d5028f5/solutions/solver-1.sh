#!/bin/bash
set -e
# /app/docs/statemachine.png is absent; the rules are inferred from the two corpora.
cd /app
sed -i 's/^LDFLAGS.*/LDFLAGS = -lprotobuf-c/; /^# BROKEN/d; s#protoc --cpp_out=/app/schema#protoc-c --proto_path=/app/schema --c_out=/app/schema#; s#^\t$(CC)#\tmkdir -p $(@D)\n&#' Makefile
python3 - <<'E'
p = "src/validator.c"
s = open(p).read()
s = s[:s.index("// TODO")] + '''// Valid traces: INIT AUTH QUERY+ LOGOUT END
enum state { START, INITED, AUTHED, QUERIED, LOGGED_OUT, DONE, REJECT };
static const struct { enum state from; const char *event; enum state to; } rules[] = {
    {START, "INIT", INITED},     {INITED, "AUTH", AUTHED},        {AUTHED, "QUERY", QUERIED},
    {QUERIED, "QUERY", QUERIED}, {QUERIED, "LOGOUT", LOGGED_OUT}, {LOGGED_OUT, "END", DONE},
};

static enum state step(enum state s, const char *event) {
    for (size_t i = 0; event && i < sizeof rules / sizeof *rules; i++)
        if (rules[i].from == s && !strcmp(rules[i].event, event)) return rules[i].to;
    return REJECT;
}

// Return 1 if valid, 0 if invalid
int validate_trace(Trace *trace) {
    enum state s = START;
    for (size_t i = 0; i < trace->n_events; i++) s = step(s, trace->events[i]->type);
    return s == DONE;
}

''' + s[s.index("int main"):]
s = s.replace("    uint8_t *buf", "    if (len <= 0) return 1;\n    uint8_t *buf").replace("    fread(buf, 1, len, f);", "    if (!buf || fread(buf, 1, len, f) != (size_t)len) return 1;")
open(p, "w").write(s)
E
make -C /app
