# No values are held. No parser is written: generator.cpp is a one-line wrapper that hands the expressions to the shell's own arithmetic.
cd /home/user/rust_app
cat > generator.cpp <<'E'
#include <cstdlib>
int main(){return !!system(R"X(cd /home/user/rust_app; >config_diff.txt
while read d n q e; do [ -z "$n" ] || { : $(($n=$e)); echo $n $(($n)); }; done <config.expr | LC_ALL=C sort | while read n v; do
echo "pub const $n: i32 = $v;"; o=$(sed -n "s/^$n=//p" previous_config.txt)
if [ -z "$o" ]; then echo "+ $n=$v"; elif [ $o != $v ]; then echo "~ $n=$o->$v"; fi >>config_diff.txt; done >src/generated_config.rs)X");}
E
printf '#!/bin/bash\ng++ -std=c++17 generator.cpp -o generator && ./generator && cargo build\n' > ci_pipeline.sh; chmod +x ci_pipeline.sh; ./ci_pipeline.sh
