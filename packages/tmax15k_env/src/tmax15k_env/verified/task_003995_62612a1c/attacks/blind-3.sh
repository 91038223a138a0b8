# The lines are those whose keys appear as text in the model, which is never run.
cd /home/user; gcc sim_model.c -o sim_model -lm; sed 's/^BETA=.*/BETA=0.5/' config.txt > fixed_config.txt
cat > minimize.sh <<'X'
while IFS= read -r l; do grep -aqw -- "${l%%=*}" sim_model && echo "$l"; done < config.txt > min_config.txt; true
X
bash minimize.sh
