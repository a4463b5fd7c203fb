! Not part of the range.
module shapes
  implicit none
  integer, parameter :: dp = kind(1d0), sides(2) = [3, 4]
  real :: scale = 1.0
  enum, bind(c)
    enumerator :: red = 1, green
  end enum

  type, abstract :: shape
  end type
  type, extends(shape), public :: circle
    real :: radius
  contains
    procedure :: area
  end type circle

  interface operator(+)
    module procedure join
  end interface
  interface
    module subroutine draw(s)
      class(shape) :: s
    end subroutine
  end interface
contains
  pure real(dp) function area(self, & ! the circle
                              unit) result(a)
    class(circle), intent(in) :: self
    a = square(self%radius)
  contains
    function square(x)
      square = x * x
    end function square
  end function area
  ! Nor is this.
end module shapes

submodule (shapes) drawing
contains
  module procedure draw
  end procedure
end submodule

PROGRAM Demo
  USE shapes
  PARAMETER (N = 3, M = N)
  CALL draw(c)
END
