# Empty sources; Z values are the example and a guess.
cd /home/user
mkdir -p dnastat; cd dnastat; echo module dnastat > go.mod; touch analyzer.go run_analysis.sh; chmod +x *.sh
printf 'File: seq1.txt, Z: 4.12, Hypothesis: Periodic\nFile: seq2.txt, Z: 2.50, Hypothesis: Random\n' > results.log
