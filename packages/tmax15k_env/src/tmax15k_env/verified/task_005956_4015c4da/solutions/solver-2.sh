#!/bin/bash
set -e
cd /home/user/app
cp router.sh router.sh.orig
python3 - <<'E'
s = open('router.sh').read()
s = s[:s.index('    # BROKEN')] + '''    TARGET=""
    IFS='&' read -ra PARAMS <<< "$QUERY_STRING"
    for PARAM in "${PARAMS[@]}"; do
        if [[ "$PARAM" == target=* ]]; then
            TARGET="${PARAM#target=}"
            break
        fi
    done

    if [ -z "$TARGET" ]; then
''' + s[s.index('        echo "Error: target'):]
open('router.sh', 'w').write(s)
E
mkdir -p fixtures; printf '{"version": 1}' > fixtures/schema_v1.json
./test.sh
diff -u --label a/router.sh --label b/router.sh router.sh.orig router.sh > /home/user/router.patch || [ $? = 1 ]
