[M2] (LifeKit)
#R Lower
#@file @RULE Lower
#@file @TABLE
#@file n_states:5
#@file neighborhood:vonNeumann
#@file symmetries:rotate4
#@file 0,2,0,0,0,1
1 0 0 1 0
1 0 0 4 4
2 0 0 1 2
3 0 0 3 0
4 0 0 4 0
1 2 3 0 0
2 6 0 0 0
3 7 0 0 0
4 8 0 0 0
5 0 5 0 9
