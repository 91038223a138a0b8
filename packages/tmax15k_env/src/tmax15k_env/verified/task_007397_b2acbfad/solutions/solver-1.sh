cd /home/user/polybuild
cat > polygen.cpp <<'E'
#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>
using namespace std;

struct Target { string name, deps, recipe; };
enum class State { Outside, Target, Deps, Lang, Run };

int main(int argc, char **argv) {
    if (argc != 3) { cerr << "Usage: polygen INPUT OUTPUT\n"; return 1; }
    ifstream in(argv[1]);
    if (!in) return 1;
    vector<Target> targets;
    State state = State::Outside;
    for (string line; getline(in, line);) {
        istringstream words(line);
        string directive, rest;
        getline(words >> directive >> ws, rest, '\r');
        if (directive.empty()) state = State::Outside;
        else if (directive == "@target") state = State::Target;
        else if (state != State::Outside && directive == "@deps") state = State::Deps;
        else if (state != State::Outside && directive == "@lang") state = State::Lang;
        else if (state != State::Outside && directive == "@run") state = State::Run;
        else { cerr << "Unexpected line: " << line << '\n'; return 1; }
        if (state == State::Target) targets.push_back({rest, "", ""});
        if (state == State::Deps) {
            replace(rest.begin(), rest.end(), '&', ' ');
            istringstream deps(rest);
            for (string d; deps >> d;) if (d != "none") targets.back().deps += " " + d;
        }
        if (state == State::Run) {
            string &recipe = targets.back().recipe += '\t';
            for (char c : rest) recipe.append(c == '$' ? 2 : 1, c);
            recipe += '\n';
        }
    }
    ofstream out(argv[2]);
    for (auto &t : targets) out << t.name << ':' << t.deps << '\n' << t.recipe << '\n';
    return !out.flush();
}
E
g++ -std=c++17 polygen.cpp -o polygen && ./polygen build.poly Makefile && make all; cat Makefile *.log
