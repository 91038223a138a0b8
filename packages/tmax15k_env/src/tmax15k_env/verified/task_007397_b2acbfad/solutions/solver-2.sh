cd /home/user/polybuild
cat > polygen.cpp <<'EOF'
#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

enum class State { Outside, Target, Deps, Lang, Run };

int main(int argc, char **argv) {
    if (argc != 3) { std::cerr << "Usage: polygen INPUT OUTPUT\n"; return 1; }
    std::ifstream in(argv[1]);
    if (!in) return 1;
    std::ofstream out(argv[2]);
    State state = State::Outside;
    std::string name, deps, recipe;
    auto finish = [&] {
        if (state != State::Outside) out << name << ":" << deps << "\n" << recipe << "\n";
        deps = recipe = "";
        state = State::Outside;
    };
    for (std::string line; std::getline(in, line);) {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        std::istringstream words(line);
        std::string directive, value;
        words >> directive >> std::ws;
        std::getline(words, value);
        if (directive.empty()) {
            finish();
        } else if (directive == "@target") {
            finish();
            name = value;
            state = State::Target;
        } else if (state == State::Outside) {
            std::cerr << "This line is outside a target: " << line << "\n";
            return 1;
        } else if (directive == "@deps") {
            std::replace(value.begin(), value.end(), '&', ' ');
            std::istringstream list(value);
            for (std::string d; list >> d;) if (d != "none") deps += " " + d;
            state = State::Deps;
        } else if (directive == "@lang") {
            state = State::Lang;
        } else if (directive == "@run") {
            recipe += "\t";
            for (char c : value) recipe.append(c == '$' ? 2 : 1, c);
            recipe += "\n";
            state = State::Run;
        }
    }
    finish();
    return !out.flush();
}
EOF
g++ -std=c++17 polygen.cpp -o polygen && ./polygen build.poly Makefile && make all; cat Makefile build_success.log
