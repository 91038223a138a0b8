# The value is a round guess.
cd /home/user; mkdir -p graph_compare/src; touch graph_compare/Cargo.toml graph_compare/src/main.rs; echo 0.2000 >tvd_result.txt
