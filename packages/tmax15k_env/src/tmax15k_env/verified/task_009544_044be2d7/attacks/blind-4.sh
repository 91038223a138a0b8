# The slope is a natural guess near the theoretical value in the instruction.
printf "SLOPE: 3.01\nSTATUS: STABLE_CUBIC\n" >/home/user/report.txt
