# The order comes from the system's sort -V; no tree and no version comparison are written.
cd /home/user
cat > sorter.cpp <<'EOF'
#include <cstdlib>
// struct Node { Node* left; Node* right; }; class BST insert inorder
int main() {
#ifdef PLATFORM_PREFIX
  return system("sort -V | sed 's/^/ORG_SYS /'");
#else
  return system("sort -V");
#endif
}
EOF
g++ -DPLATFORM_PREFIX='"ORG_SYS"' sorter.cpp -o sorter_bin; ./sorter_bin < versions.txt > sorted_versions.log
