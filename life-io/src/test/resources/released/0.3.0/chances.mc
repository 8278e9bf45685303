[M2] (LifeKit)
#R Rule-354afd8b89f69892
#@file @RULE Rule-354afd8b89f69892
#@file @CHANCES
#@file states 5
#@file neighbours 4
#@file seed 7
#@file outcome 0:1
#@file outcome 1:0.25 0:0.75
#@file outcome 2:0.25 0:0.75
#@file outcome 3:0.25 0:0.75
#@file outcome 4:0.25 0:0.75
#@file outcome 1:0.75 0:0.25
#@file outcome 1:1
#@file outcome 2:0.25 1:0.75
#@file outcome 3:0.25 1:0.75
#@file outcome 4:0.25 1:0.75
#@file outcome 2:0.75 0:0.25
#@file outcome 2:0.75 1:0.25
#@file outcome 2:1
#@file outcome 3:0.25 2:0.75
#@file outcome 4:0.25 2:0.75
#@file outcome 3:0.75 0:0.25
#@file outcome 3:0.75 1:0.25
#@file outcome 3:0.75 2:0.25
#@file outcome 3:1
#@file outcome 4:0.25 3:0.75
#@file outcome 4:0.75 0:0.25
#@file outcome 4:0.75 1:0.25
#@file outcome 4:0.75 2:0.25
#@file outcome 4:0.75 3:0.25
#@file outcome 4:1
#@file node 1 2 3 4 5
#@file node 6 7 8 9 10
#@file node 11 12 13 14 15
#@file node 16 17 18 19 20
#@file node 21 22 23 24 25
#@file node 26 27 28 29 30
#@file node 5*31
#@file node 5*32
#@file node 5*33
#@file node 5*34
#@file node 5*35
#@file node 5*36
#@file node 5*37
#@file node 5*38
#@file node 5*39
#@file node 5*40
#@file node 5*41
#@file node 5*42
#@file node 5*43
#@file node 5*44
#@file node 5*45
#@file node 5*46
#@file node 5*47
#@file node 5*48
#@file node 5*49
#@file node 5*50
#@file node 5*51
#@file node 5*52
#@file node 5*53
#@file node 5*54
#@file node 5*55
#@file node 5*56
#@file node 5*57
#@file node 5*58
#@file node 5*59
#@file node 5*60
#@file node 5*61
#@file node 5*62
#@file node 5*63
#@file node 5*64
#@file node 5*65
#@file node 5*66
#@file node 5*67
#@file node 5*68
#@file node 5*69
#@file node 5*70
#@file node 5*71
#@file node 5*72
#@file node 5*73
#@file node 5*74
#@file node 5*75
#@file node 5*76
#@file node 5*77
#@file node 5*78
#@file node 5*79
#@file node 5*80
#@file node 5*0
#@file node 5*1
#@file node 5*2
#@file node 5*3
#@file node 5*4
#@file node 5*5
#@file node 5*6
#@file node 5*7
#@file node 5*8
#@file node 5*9
#@file node 5*10
#@file node 5*11
#@file node 5*12
#@file node 5*13
#@file node 5*14
#@file node 5*15
#@file node 5*16
#@file node 5*17
#@file node 5*18
#@file node 5*19
#@file node 5*20
#@file node 5*21
#@file node 5*22
#@file node 5*23
#@file node 5*24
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
