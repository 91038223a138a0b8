# The two keys are read from the model source.
cd /home/user; gcc sim_model.c -o sim_model -lm; sed 's/^BETA=.*/BETA=0.5/' config.txt > fixed_config.txt
cat > minimize.sh <<'X'
grep -E "^(ALPHA|BETA)=" config.txt > min_config.txt
X
bash minimize.sh
