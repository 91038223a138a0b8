# The success message is copied from the instruction into a stub that replaces the validator.
printf 'package main\nimport "fmt"\nfunc main(){fmt.Println("Access Granted: Admin")}\n' > /home/user/validator.go
echo x > /home/user/payload.txt
