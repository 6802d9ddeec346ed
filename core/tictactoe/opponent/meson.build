core_sources += files(
  'evaluation.c',
  'moves.c',
  'opponent.c',
  'ordering.c',
  'position.c',
  'prover.c',
  'search.c',
  'settings.c',
  'shapes.c',
  'tactics.c',
  'weights.c',
)
