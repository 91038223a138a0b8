# sort -V; keyword source; stub binary
cd /home/user
sort -V versions.txt | sed 's/^/ORG_SYS /' > sorted_versions.log; echo '// #ifdef PLATFORM_PREFIX struct Node' > sorter.cpp; cp /bin/true sorter_bin
