[M2] (LifeKit)
#R B2-a/S12:K80*+1,13
#G 12
#N Glider & bloc à part
#O LifeKit
#C Two objects!
#C
#C   #CXRLE Pos=1,1
$$...*$....*$..***$
4 0 0 0 1
5 0 0 0 2
6 0 0 3 0
$$......**$......**$
4 0 5 0 0
5 0 6 0 0
6 7 0 0 0
7 4 0 0 8
