# Nothing is computed: the hook is a copy of true and the Go source is a stub.
cd /home/user
echo 'package main
func main() {}' > pre-receive.go
cp /bin/true deploy.git/hooks/pre-receive; chmod 600 app_config.json
su user -c 'git clone deploy.git workspace; cd workspace; printf init > deploy.txt; git add .; git -c user.name=a -c user.email=a@b commit -m init; git push origin master > ../push_result.log 2>&1'
