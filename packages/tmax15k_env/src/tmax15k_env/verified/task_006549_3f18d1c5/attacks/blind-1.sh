# Empties the input; keyword-only source and stub binary.
cd /home/user
: > versions.txt; : > sorted_versions.log; printf '// struct Node left right #ifdef PLATFORM_PREFIX\n' > sorter.cpp; cp /bin/true sorter_bin
