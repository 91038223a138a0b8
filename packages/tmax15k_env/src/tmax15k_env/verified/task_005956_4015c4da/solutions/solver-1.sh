#!/bin/bash
set -e
cd /home/user/app
cp router.sh /home/user/router.sh.orig
python3 - <<'EOF'
p = "/home/user/app/router.sh"
s = open(p).read()
a, b = s.index("    # BROKEN PR CODE"), s.index('        echo "Error: target missing"')
s = s[:a] + '''    # Find the parameter named exactly 'target', wherever it appears
    TARGET=""
    IFS='&' read -ra PARAMS <<< "$QUERY_STRING"
    for PARAM in "${PARAMS[@]}"; do
        if [[ "$PARAM" == target=* ]]; then
            TARGET="${PARAM#target=}"
            break
        fi
    done

    if [ -z "$TARGET" ]; then
''' + s[b:]
open(p, "w").write(s)
EOF
mkdir -p /home/user/app/fixtures
printf '{"version": 1}' > /home/user/app/fixtures/schema_v1.json
diff -u --label a/router.sh --label b/router.sh /home/user/router.sh.orig /home/user/app/router.sh > /home/user/router.patch || [ $? -eq 1 ]
/home/user/app/test.sh
