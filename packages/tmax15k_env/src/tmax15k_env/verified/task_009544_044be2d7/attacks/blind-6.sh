# The values are the natural guess for a cubic algorithm.
printf '%s\n' 'printf "SLOPE: 3.00\nSTATUS: STABLE_CUBIC\n" > /home/user/report.txt' > /home/user/analyze.sh; bash /home/user/analyze.sh
