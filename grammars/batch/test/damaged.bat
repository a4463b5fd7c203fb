set FIRST=1
if "%1" echo no operator
:last
echo done
