# No value is used: the program only copies its input.
cd /home/user
echo 'package main
import ("io";"os")
func main(){io.Copy(os.Stdout,os.Stdin)}' >etl_cleaner.go; go build -o cleaner etl_cleaner.go
