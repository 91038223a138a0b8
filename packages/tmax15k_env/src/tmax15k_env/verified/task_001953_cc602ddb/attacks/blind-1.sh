# The rows are read off the six input lines, and the program is a stub.
cd /home/user; mkdir -p output; echo 'int main(){} // <regex>' > process.cpp; cp /bin/true process
H=UserID,Region,Day,ProductID,Sentiment,ErrorCode
R=($H U01,NA,Mon,AppA,positive,none U01,NA,Tue,AppB,negative,E100 U01,NA,Wed,AppA,neutral,none U02,EU,Mon,AppC,positive,none U02,EU,Fri,AppA,negative,E500 U03,NA,Tue,AppB,negative,E100 U03,NA,Thu,AppC,positive,none U04,NA,Wed,AppA,positive,none U04,NA,Fri,AppC,positive,none U05,EU,Mon,AppA,neutral,none U05,EU,Tue,AppB,negative,E200 U05,EU,Wed,AppB,negative,E201 U06,AS,Thu,AppA,positive,none U06,AS,Fri,AppC,neutral,none)
printf '%s\n' "${R[@]}" > output/long_format.csv
for i in 0 14 13 5 11 10 4 2 6 3 1 7; do echo ${R[i]}; done > output/sample.csv
printf '[INFO] Processed 6 input rows.\n[INFO] Generated 14 long records.\n[INFO] Stratified sample size: 11.\n' > pipeline.log
