benchmarks += {
  'forced-wins': files('forced_wins.c'),
  'match': files('gomocup.c', 'match.c'),
  'tune': files('tune.c'),
}
