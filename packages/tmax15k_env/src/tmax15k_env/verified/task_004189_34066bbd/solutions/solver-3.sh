cd /home/user
sed -i 's/^    /\t/; s/gcc -o/gcc -g -o/' project/Makefile
sed -i 's/^\( *\)printf("\(PASS\|FAIL\)/\1free(line);\n&/' project/artifact_filter.c
cat > ci_pipeline.sh <<'E'
#!/bin/bash
make -C /home/user/project clean all || exit 1
echo 'size: 50' | valgrind --leak-check=full --error-exitcode=1 /home/user/project/artifact_filter 100 || exit 1
shopt -s nullglob
for f in /home/user/artifacts/*.txt; do
  r=$(/home/user/project/artifact_filter 1000 < "$f")
  sleep 0.5
  if [ "$r" = PASS ]; then basename "$f"; fi
done | sort > /home/user/approved.log
E
chmod +x ci_pipeline.sh; ./ci_pipeline.sh 2>&1|tail -4; cat approved.log
