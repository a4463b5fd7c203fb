#include "config.h"
module solver
contains
#ifdef PARALLEL
  subroutine solve(a, comm)
#else
  subroutine solve(a)
#endif
    REAL_KIND_T :: a
    call log(a &
#ifdef PARALLEL
      , comm &
#endif
    )
#if defined(FAST)
    do i = 1, 2
#endif
    class = 1
#if defined(FAST)
    end do
#endif
  end subroutine
#ifdef UNIX
  function home()
  end function
#else
  function profile()
  end function
#endif
end module
