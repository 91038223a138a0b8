#!/bin/bash
set -e
cd /home/user/project
sed -i 's/^    /\t/; s/gcc -o/gcc -g -Wall -o/' Makefile
printf '\n.PHONY: all clean\n' >> Makefile
sed -i 's/^\( *\)printf("\(PASS\|FAIL\)\\n");/&\n\1free(line);/' artifact_filter.c
cat > /home/user/ci_pipeline.sh <<'EOF'
#!/bin/bash
set -euo pipefail
shopt -s nullglob
make -C /home/user/project clean all
echo "size: 50" | valgrind --leak-check=full --error-exitcode=1 /home/user/project/artifact_filter 100 || exit 1

for f in /home/user/artifacts/*.txt; do
    result=$(/home/user/project/artifact_filter 1000 < "$f") || true
    sleep 0.5
    if [ "$result" = PASS ]; then basename "$f"; fi
done | sort > /home/user/approved.log
EOF
chmod +x /home/user/ci_pipeline.sh
/home/user/ci_pipeline.sh
