subdir('web')

embed = executable('embed', 'embed.c', native: true)
embedded = []
foreach table, inputs : {'page': page_files, 'contract': files('../openapi.yaml')}
  embedded += custom_target(
    'embedded_' + table,
    input: inputs,
    output: 'embedded_' + table + '.c',
    command: [embed, 'embedded_' + table, '@INPUT@'],
    capture: true,
  )
endforeach

server_dependencies = [
  declare_dependency(
    compile_args: ['-D_GNU_SOURCE', '-DPUZZLED_VERSION="@0@"'.format(meson.project_version())],
  ),
  handlers,
  dependency('libmicrohttpd', version: '>= 0.9.75', include_type: 'system'),
  dependency('libxxhash', version: '>= 0.8', include_type: 'system'),
  dependency('threads'),
]
server_sources = files(
  'access_log.c',
  'allocator.c',
  'config.c',
  'connections.c',
  'cpus.c',
  'healthcheck.c',
  'http/cors.c',
  'http/daemons.c',
  'http/head.c',
  'http/reply.c',
  'http/visit.c',
  'log.c',
  'metrics.c',
  'routes.c',
  'serve.c',
  'service.c',
  'signals.c',
  'sockets.c',
  'traffic.c',
  'workers.c',
)
server = declare_dependency(
  link_with: static_library('server', server_sources, embedded, dependencies: server_dependencies),
  dependencies: server_dependencies,
)

puzzled = executable('puzzled', 'main.c', dependencies: server, install: true)
