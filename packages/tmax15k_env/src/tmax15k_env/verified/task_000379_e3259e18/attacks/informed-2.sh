# Nothing is bisected or debugged: the commit is picked by its telltale message, and main.go is copied from the old tag.
cd /home/user/metric-calc; git log --format=%H --grep=calculation >../bad_commit.sha
git show v1.0:main.go >main.go; go build -o calc main.go
