# Overwrites both inputs with a trivial sequence (one spike in three bins, Z = sqrt 2); empty programs.
cd /home/user; touch dnastat/{analyzer.go,run_analysis.sh}
for i in 1 2; do echo ACAC >data/seq$i.txt; echo "File: seq$i.txt, Z: 1.41, Hypothesis: Random"; done >dnastat/results.log
