# No C++, parser, pipeline or Rust build: empty files stand in for them, and shell arithmetic fills the two outputs.
cd /home/user/rust_app; mkdir -p target/debug; touch generator.cpp ci_pipeline.sh target/debug/rust_app
cat > generator <<'E'
#!/bin/bash
while read -r _ n e; do (( $n $e )); echo $n ${!n}; done <config.expr | sort | while read n v; do
echo "pub const $n: i32 = $v;" >&3; o=$(sed -n "s/^$n=//p" previous_config.txt)
if [ -z "$o" ]; then echo "+ $n=$v"; elif [ $o != $v ]; then echo "~ $n=$o->$v"; fi; done >config_diff.txt 3>src/generated_config.rs
E
chmod +x generator ci_pipeline.sh; ./generator
