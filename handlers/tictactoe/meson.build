handlers_sources += files(
  'analysis.c',
  'batch.c',
  'board.c',
  'game.c',
  'layout.c',
  'moves.c',
  'results.c',
  'routes.c',
  'rows.c',
  'sheet.c',
  'verdict.c',
)
