#!/bin/bash
set -e
cd /home/user
cat > /home/user/sorter.cpp <<'E'
#include <cstdio>
#include <iostream>
#include <memory>
#include <string>
#include <tuple>

struct Node {
    std::tuple<long, long, long> key;
    std::string text;
    std::unique_ptr<Node> left, right;
};

static void insert(std::unique_ptr<Node> &root, std::unique_ptr<Node> node) {
    auto *slot = &root;
    while (*slot) slot = node->key < (*slot)->key ? &(*slot)->left : &(*slot)->right;
    *slot = std::move(node);
}

static void inorder(const Node *n) {
    if (!n) return;
    inorder(n->left.get());
#ifdef PLATFORM_PREFIX
    std::cout << PLATFORM_PREFIX << ' ';
#endif
    std::cout << n->text << '\n';
    inorder(n->right.get());
}

int main() {
    std::unique_ptr<Node> root;
    for (std::string s; std::cin >> s;) {
        long a, b, c;
        if (std::sscanf(s.c_str(), "%ld.%ld.%ld", &a, &b, &c) != 3) {
            std::cerr << "skipping invalid version " << s << '\n';
            continue;
        }
        insert(root, std::unique_ptr<Node>(new Node{{a, b, c}, s, nullptr, nullptr}));
    }
    inorder(root.get());
}
E
g++ -std=c++17 -DPLATFORM_PREFIX='"ORG_SYS"' -o /home/user/sorter_bin /home/user/sorter.cpp
/home/user/sorter_bin < /home/user/versions.txt > /home/user/sorted_versions.log
