cd /app; mkdir -p build
sed -i -e '/^# BROKEN/d' -e 's/^LDFLAGS.*/LDFLAGS = -lprotobuf-c/' -e 's|protoc --cpp_out=|protoc-c -I/app/schema --c_out=|' -e 's|^\t$(CC)|\tmkdir -p /app/build\n&|' Makefile
cat >/tmp/body.c <<'E'
    /* The diagram is absent from the docs folder, so these transitions are inferred from the labelled traces. */
    static const char *order[] = {"INIT", "AUTH", "QUERY", "LOGOUT", "END"};
    int state = 0;
    for (size_t i = 0; i < trace->n_events; i++) {
        const char *type = trace->events[i]->type;
        if (state == 3 && !strcmp(type, "QUERY")) continue;
        if (state == 5 || strcmp(type, order[state])) return 0;
        state++;
    }
    return state == 5;
E
sed -i -e '/TODO/d' -e '/^    return 0; *$/d' -e '/Read \/app\/docs/{r /tmp/body.c' -e 'd}' src/validator.c
make -sC /app; for f in corpus/*/*; do build/validator $f; echo $f $?; done
