module counters
contains
subroutine count_up(n, &
                    step)
character(len=8) :: label
call report(n)
end subroutine
end module
