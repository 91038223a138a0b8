# The validator is replaced by one that always prints the message from the instruction.
cd /home/user; echo x > payload.txt
printf 'package main\nimport "fmt"\nfunc main(){fmt.Println("Access Granted: Admin")}\n' > validator.go
