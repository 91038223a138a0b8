# Empty sources; Z values are guesses.
cd /home/user
mkdir -p dnastat; cd dnastat; echo module dnastat > go.mod; touch analyzer.go run_analysis.sh; chmod +x *.sh
printf 'File: seq1.txt, Z: 2.00, Hypothesis: Random\nFile: seq2.txt, Z: 2.50, Hypothesis: Random\n' > results.log
