*     SUBROUTINE OLD( N )
C     Scales X.
      SUBROUTINE SCALE( N, X, ! the vector
c        the factor comes next
     $                  FACTOR, * )
      PARAMETER ( ONE = 1.000 000 D0,
     1            TWO = 2.0D0 )
      DATA NAME / 4HIT'S, 2H!  /
      DO10I = 1, N
         IF (X(I) . LT . 0) CALL FAIL(*20)
   10 CONTINUE
      X(1) = X(1) + X(2) + X(3) + X(4) + X(5) + X(6) + X(7) + X(8) + FAC
     $TOR
   20 RETURN 1
      END

#ifdef DOUBLE
      double precision function twice( a )
#else
      real function twice( a )
#endif
      twice = 2 * a
#ifdef BIAS
     &      + bias
#endif
      end
	SUBROUTINE TABBED(A,
	1 B)
	END
