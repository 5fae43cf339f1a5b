sky_dep = declare_dependency(
  dependencies: [cosmos_dep, test_dep],
  link_with: static_library('sky', 'sky.c', dependencies: [cosmos_dep, test_dep]),
)

foreach name : ['galaxy', 'oddities', 'physics', 'systems']
  program = executable('test_' + name, 'test_' + name + '.c', dependencies: sky_dep)
  test('cosmos_' + name, program, suite: 'cosmos')
endforeach

program = executable(
  'test_chart',
  'test_chart.c',
  c_args: '-DNEW_CATALOGUE="@0@"'.format(meson.current_build_dir() / 'catalogue.txt'),
  dependencies: [sky_dep, sim_dep],
)
test('cosmos_chart', program, suite: 'cosmos', timeout: 120)

program = executable(
  'test_astrography',
  'test_astrography.c',
  dependencies: [sky_dep, sim_dep, prose_dep],
)
test('cosmos_astrography', program, suite: 'cosmos')

benchmark('cosmos', executable('bench', 'bench.c', dependencies: [sky_dep, sim_dep]))
