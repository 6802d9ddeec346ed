benchmarks += {
  'forced-wins': files('forced_wins.c'),
  'match': files('gomocup.c', 'match.c', 'openings.c'),
  'tune-settings': files('openings.c', 'tune_settings.c'),
  'tune-weights': files('tune_weights.c'),
}
