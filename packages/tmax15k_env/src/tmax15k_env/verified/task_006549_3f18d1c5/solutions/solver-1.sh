#!/bin/bash
set -e
cd /home/user
cat > sorter.cpp <<'E'
#include <cstdio>
#include <iostream>
#include <memory>
#include <string>
#include <tuple>

struct Node {
    std::string text;
    std::tuple<unsigned long, unsigned long, unsigned long> key;
    std::unique_ptr<Node> left, right;
};

class BST {
    std::unique_ptr<Node> root;
    static void print(const Node *n) {
        if (!n) return;
        print(n->left.get());
#ifdef PLATFORM_PREFIX
        std::cout << PLATFORM_PREFIX << ' ';
#endif
        std::cout << n->text << '\n';
        print(n->right.get());
    }
public:
    void insert(const std::string &v) {
        unsigned long a, b, c;
        if (std::sscanf(v.c_str(), "%lu.%lu.%lu", &a, &b, &c) != 3) return;
        auto key = std::make_tuple(a, b, c);
        auto *slot = &root;
        while (*slot) slot = key < (*slot)->key ? &(*slot)->left : &(*slot)->right;
        slot->reset(new Node{v, key, nullptr, nullptr});
    }
    void print() const { print(root.get()); }
};

int main() {
    BST tree;
    for (std::string v; std::cin >> v;) tree.insert(v);
    tree.print();
}
E
g++ -O2 -DPLATFORM_PREFIX='"ORG_SYS"' sorter.cpp -o sorter_bin
./sorter_bin < versions.txt > sorted_versions.log
