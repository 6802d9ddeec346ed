core_sources += files(
  'board.c',
  'order.c',
  'piece.c',
  'survey.c',
  'tile.c',
  'visited.c',
  'walk.c',
  'walker.c',
)
