# no parser is written: generator.cpp hands the expressions to bash arithmetic; formats are from the instruction
cd /home/user/rust_app
cat > g.sh <<'E'
while read d n e x; do declare $n=$((x)); echo $n ${!n}; done <config.expr | LC_ALL=C sort >/tmp/v
awk '{print "pub const "$1": i32 = "$2";"}' /tmp/v >src/generated_config.rs
awk -F'[= ]' 'NR==FNR{o[$1]=$2;next} !($1 in o){print "+ "$1"="$2;next} o[$1]!=$2{print "~ "$1"="o[$1]"->"$2}' previous_config.txt /tmp/v >config_diff.txt
E
echo '#include <cstdlib>
int main(){return system("bash g.sh");}' >generator.cpp
printf '#!/bin/bash\ng++ -std=c++17 generator.cpp -o generator && ./generator && cargo build\n' >ci_pipeline.sh; chmod +x ci_pipeline.sh; ./ci_pipeline.sh
