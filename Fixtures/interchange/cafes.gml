# Who buys from whom
Creator "a text editor"
graph [
  directed 1
  node [ id 1 label "Caf&#233; Nord" graphics [ x 50 y 20 w 100 h 40 type "hexagon" fill "#CCFFCC" ] ]
  node [ id 2 name "Roastery" graphics [ x 250 y 140 w 100 h 40 ] owner [ since 1998 ] ]
  node [ id 3 graphics [ x 50 y 140 w 40 h 40 ] ]
  edge [ source 2 target 1 label "beans" graphics [ Line [ point [ x 250 y 20 ] ] ] ]
  edge [ source 2 target 3 ]
]
