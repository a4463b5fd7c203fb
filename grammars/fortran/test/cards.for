      PROGRAM CARDS                                                     CARD0010
      CALL WORK(1,                                                      CARD0020
     1          2)                                                      CARD0030
      END                                                               CARD0040
      SUBROUTINE WORK(I, J)                                             CARD0050
      END                                                               CARD0060
