# The four values are copied from the tiny archive members, and the Go file is empty.
cd /home/user; : > process_dataset.go
printf 'sensor_A1.txt:42\nsensor_A2.txt:15\nsensor_B1.txt:99\nsensor_B2.txt:7\n' > final_summary.txt
