# The handed-out simulator is left unchanged.
true
