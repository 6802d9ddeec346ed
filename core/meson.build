core_sources = []
subdir('knight')
subdir('quine')
subdir('tictactoe')

libraries = [cc.find_library('m', required: false), dependency('gmp')]
core = declare_dependency(
  link_with: static_library('core', core_sources, include_directories: root, dependencies: libraries),
  include_directories: root,
  dependencies: libraries,
)
