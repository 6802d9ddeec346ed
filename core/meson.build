core_sources = []
subdir('knight')
subdir('quine')
subdir('tictactoe')

libm = cc.find_library('m', required: false)
core = declare_dependency(
  link_with: static_library('core', core_sources, include_directories: root, dependencies: libm),
  include_directories: root,
  dependencies: libm,
)
